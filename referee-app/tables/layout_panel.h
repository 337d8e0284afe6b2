#pragma once

#include <QSpinBox>

#include "player-app/kit/sheets/plan_widget.h"
#include "player-app/kit/widgets/page.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/tables/table.h"

namespace estafette {

/// Where the umpire places a table's frame on the map, hands out the sheets, and looks at each side's.
class LayoutPanel : public QWidget {
    Q_OBJECT

public:
    explicit LayoutPanel(Table table);

    void refresh();

private:
    void adjust(const char* key, const Node& value);
    void offerChoices(const SectorView& sector);
    [[nodiscard]] SectorView sheetOf(const SideId& side) const;
    void print();

    Table table_;
    PlanWidget* plan_;
    QComboBox* method_;
    QComboBox* sequence_;
    QComboBox* runBy_;
    QComboBox* furniture_;
    QSpinBox* degrees_;
    QComboBox* grip_;
    QComboBox* reader_;
    QPushButton* handOut_;
    ui::Page* words_;
    PawnId selected_;
};

}  // namespace estafette
