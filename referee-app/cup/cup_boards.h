#pragma once

#include <QWidget>

#include "referee-app/umpire/umpire.h"

/// The tabs beside the cup. Each keeps itself up to date.
namespace estafette {

[[nodiscard]] QWidget* dueBoard(Umpire& umpire);
/// In which units are marked battleworn, broken or escaped.
[[nodiscard]] QWidget* rosterBoard(Umpire& umpire);
[[nodiscard]] QWidget* placeBoard(Umpire& umpire);
/// The scenario's rules and, if the game has one, the check on stacking.
[[nodiscard]] QWidget* rulesBoard(Umpire& umpire);
/// With the chits in the cup, for an umpire who draws from a real one.
[[nodiscard]] QWidget* secretsBoard(Umpire& umpire, const std::function<void(const Node&)>& give);
/// Under the map: a card's choices, secrets, arrivals and conditions.
[[nodiscard]] QWidget* goalsBoard(Umpire& umpire);

/// Sets a track, moves an arrival, or adds a chit.
void askAmendment(Umpire& umpire, QWidget* parent);

}  // namespace estafette
