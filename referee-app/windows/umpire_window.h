#pragma once

#include <QMainWindow>
#include <QStackedWidget>

#include "player-app/kit/map/map_widget.h"
#include "referee-app/cup/cup_room.h"
#include "referee-app/tables/tactical_room.h"
#include "referee-app/windows/generals_panel.h"
#include "referee-app/windows/turn_bar.h"

namespace estafette {

/// One campaign, as the umpire runs it.
class UmpireWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Refuses a file that cannot be opened.
    UmpireWindow(const Path& file, const Door& door);
    ~UmpireWindow() override;

    [[nodiscard]] Umpire& umpire() { return umpire_; }

signals:
    void wantsAnother();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    [[nodiscard]] QWidget* coach();
    void openMap();
    void openPost();
    [[nodiscard]] QWidget* trueMap();
    void addMenus();
    QAction* addDialog(QMenu* menu, const QString& text, void (*ask)(Umpire&, QWidget*));
    void addCampaignMenu();
    void addHallMenu();
    void addTurnMenu();
    void addCupMenu();
    void addRulingsMenu();
    void addTablesMenu();
    void addHelpMenu();
    void settleAll();
    void shareScreen();
    void visit(const BattleId& battle, int sector);
    void seeAs(const GeneralId& seat);
    void seeAll();

    Umpire umpire_;
    std::shared_ptr<const Ground> ground_;
    GeneralsPanel* generals_;
    QStackedWidget* pages_;
    QWidget* strip_ = nullptr;  ///< Above the pages.
    QWidget* door_ = nullptr;   ///< Beneath them.
    CupRoom* cup_ = nullptr;    ///< In a cup game, which has none of the next three.
    TurnBar* turn_ = nullptr;
    MapWidget* map_ = nullptr;
    TacticalRoom* room_ = nullptr;
    QWidget* post_ = nullptr;              ///< Only in a campaign on the map.
    std::map<GeneralId, QWidget*> desks_;  ///< Kept once opened, with whatever was being written at them.
};

}  // namespace estafette
