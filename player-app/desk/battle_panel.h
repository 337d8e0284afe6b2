#pragma once

#include <set>

#include "player-app/connection/connection.h"
#include "player-app/desk/table_controls.h"
#include "player-app/kit/sheets/plan_widget.h"
#include "player-app/kit/sheets/troop_list.h"
#include "player-app/kit/widgets/page.h"

namespace estafette {

/// A seat's combat sheet: his roster and supply, the timetable, and what has befallen his troops.
class BattlePanel : public QWidget {
    Q_OBJECT

public:
    BattlePanel(Connection& connection, PlanWidget& plan);

    [[nodiscard]] bool hasSheet() const { return sheet() != nullptr; }
    [[nodiscard]] bool hasPlan() const { return sheet() && sheet()->frame; }

signals:
    /// He is in a battle that he was not in, or has been handed its sheet.
    void called();
    void changed();

private:
    [[nodiscard]] const SectorView* sheet() const;
    void listSheets();
    void showSheet();
    void showPawn();
    void drawArrow(std::optional<Point> to, bool onward);
    void give(const Node& command);
    void print();

    Connection& connection_;
    PlanWidget& plan_;
    QComboBox* sheets_;
    QLabel* title_;
    QLabel* clock_;
    QLabel* notices_;
    TroopList* troops_;
    std::map<Stance, QPushButton*> stances_;
    QPushButton* rubOut_;
    QPushButton* print_;
    QLabel* hint_;
    ui::Page* words_;
    ui::Page* story_;
    ui::Page* calls_;

    TableControls* controls_;
    std::set<std::pair<BattleId, bool>> known_;
};

}  // namespace estafette
