#pragma once

#include <set>
#include "player-app/desk/order_editor.h"
#include "player-app/kit/map/map_widget.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

/// The seat's pawns, and what the chosen one is doing and may be told.
class OrdersPanel : public QWidget {
    Q_OBJECT

public:
    OrdersPanel(Connection& connection, MapWidget& map);

    void choose(const PawnId& pawn);
    /// Adds it to those that are to have the order in hand, or takes it out again.
    void chooseToo(const PawnId& pawn);
    void aim(const Target& target, bool onTheWay);
    /// Not those whose orders are on their way.
    [[nodiscard]] QStringList pawnsWithUnsentOrders() const;
    [[nodiscard]] bool hasOrdersWaiting() const;
    void discardUnsentOrders();

signals:
    void statesChanged();

private:
    [[nodiscard]] bool isUnsent(const PawnId& pawn) const;
    void listPawns();
    void showPawn();
    void showCompanions();
    void takeStance(Stance stance);

    Connection& connection_;
    MapWidget& map_;
    PawnId pawn_;
    std::set<PawnId> companions_;
    ui::List* pawns_;
    QLabel* about_;
    std::map<Stance, QPushButton*> stances_;
    QWidget* engaged_;
    OrderEditor* editor_;
};

}  // namespace estafette
