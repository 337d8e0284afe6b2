#pragma once

#include <QStackedWidget>
#include <QTabWidget>

#include "player-app/desk/battle_panel.h"
#include "player-app/desk/letters_panel.h"
#include "player-app/desk/news_desk.h"
#include "player-app/desk/orders_panel.h"
#include "player-app/desk/staff_panel.h"
#include "player-app/kit/widgets/clock_bar.h"

namespace estafette {

/// All that one general sees and does. The link must have a view and a map, and must outlive it.
class Desk : public QWidget {
    Q_OBJECT

public:
    explicit Desk(Connection& connection);

    /// For someone who is new to the seat: opens the briefing, which starts with where things stand.
    void showCatchUp();

private:
    [[nodiscard]] QPushButton* staffHelp();
    void handToStaff(bool automated);
    void addTabs();
    void showView();
    void showReadiness();
    void showRefusal();
    void showBriefing();
    void showBattle();
    void goToBattle();
    void declareReady();

    Connection& connection_;
    ClockBar* clock_;
    QLabel* general_;
    QPushButton* ready_;
    QLabel* news_;
    MapWidget* map_;
    PlanWidget* plan_;
    QStackedWidget* ground_;
    QTabWidget* tabs_;
    BattlePanel* battle_;
    OrdersPanel* orders_;
    LettersPanel* letters_;
    StaffPanel* staff_;
    ui::Page* briefing_;
    ui::Page* journal_;
    NewsDesk newsDesk_;
    std::optional<Time> retracted_;  ///< When Ready was taken back for him, until his view shows it.
};

}  // namespace estafette
