#pragma once

#include <QTableWidget>

#include "core/umpire/editor/grids.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {
class Umpire;
}

namespace estafette::editor {

/// Every table of the rules and the charts, with what differs from the bundled ones marked.
class RulesGrid : public QWidget {
    Q_OBJECT

public:
    using Files = workshop::RuleBook::Files;

    RulesGrid(Files files, Files bundled);

    [[nodiscard]] const Files& files() const { return book_.files(); }
    void showFiles(Files files);
    /// The row that is on that line of that file.
    void showLine(const std::string& file, int line);

signals:
    void changed();

private:
    [[nodiscard]] const workshop::Grid* grid() const;
    void change(const std::function<void(const workshop::Grid&)>& deed);
    void askNewRow();
    void listGrids();
    void showGrid();

    Files bundled_;
    workshop::RuleBook book_;
    std::vector<workshop::Grid> grids_;
    ui::List* list_;
    QLabel* help_;
    QTableWidget* table_;
    QPushButton* add_;
    QPushButton* remove_;
};

/// For a campaign that is under way.
void askHouseRules(Umpire& umpire, QWidget* parent);

}  // namespace estafette::editor
