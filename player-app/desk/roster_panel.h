#pragma once

#include <QMenu>

#include "player-app/connection/connection.h"
#include "player-app/desk/roster_list.h"

namespace estafette {

/// The seat's pawns, down to regiments and batteries. Dragging regroups them, and moves generals between them.
class RosterPanel : public QWidget {
    Q_OBJECT

public:
    explicit RosterPanel(Connection& connection);

private:
    void listUnits();
    void addPawn(const PawnView& pawn);
    void listDestinations(QMenu& menu);
    /// Moves what is selected to that pawn or, if there is none, splits it off.
    void moveSelection(const PawnId& into);
    void give(const Node& command);

    Connection& connection_;
    RosterList* units_;
    QLabel* hint_;
    QLabel* trouble_;
};

}  // namespace estafette
