#pragma once

#include <QTableView>

#include "player-app/kit/widgets/widgets.h"
#include "referee-app/editor/workbench.h"

namespace estafette::editor {

/// By Column.
[[nodiscard]] QStringList forceHeadings();
[[nodiscard]] ui::Choices pawnChoicesOf(const workshop::Draft& draft);
[[nodiscard]] ui::Choices typeChoicesOf(const Workbench& bench);

/// The order of battle, one unit a row.
class ForcesPage : public QWidget {
    Q_OBJECT

public:
    explicit ForcesPage(Workbench& bench);

    void showUnit(std::size_t row);

private:
    void addUnit();
    void removeUnits();
    void importFile(const QString& path);
    void exportTo(const QString& path);

    Workbench& bench_;
    QTableView* table_;
};

}  // namespace estafette::editor
