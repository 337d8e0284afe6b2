#pragma once

#include <QScrollArea>

#include "player-app/kit/widgets/widgets.h"
#include "referee-app/editor/canvas.h"

namespace estafette::editor {

/// The scenario editor: sides, the chain of command and all that stands on the map, as a tree, a form and the map.
class ScenarioPage : public QWidget {
    Q_OBJECT

public:
    explicit ScenarioPage(Workbench& bench);

    void showRecord(const workshop::RecordRef& record);

private:
    [[nodiscard]] QWidget* buttons();
    [[nodiscard]] bool standsOnTheMap() const;
    void add(const std::string& list);
    void put(Point at);
    void listRecords();
    void showForm();
    void showMap();

    Workbench& bench_;
    workshop::RecordRef record_;
    ui::List* tree_;
    QScrollArea* form_;
    QLabel* advice_;
    Canvas* canvas_;
};

/// "Frossard", or "Depot at Metz".
[[nodiscard]] QString captionOf(const workshop::Draft& draft, const workshop::RecordRef& record);

}  // namespace estafette::editor
