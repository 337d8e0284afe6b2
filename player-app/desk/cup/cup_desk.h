#pragma once

#include <QWidget>

#include "player-app/connection/connection.h"

/// A seat's panels for a cup. Each keeps itself up to date.
namespace estafette {

/// All of a game that is played on the players' own board.
[[nodiscard]] QWidget* cupDesk(Connection& connection);
/// On the map: the card's choices, who is due, and how the campaign is won.
[[nodiscard]] QWidget* goalsPanel(Connection& connection);

}  // namespace estafette
