#pragma once

#include <QWidget>

#include "referee-app/chair/chair.h"

/// The tabs beside the cup. Each keeps itself up to date.
namespace estafette {

[[nodiscard]] QWidget* dueBoard(Chair& chair);
/// In which units are marked battleworn, broken or escaped.
[[nodiscard]] QWidget* rosterBoard(Chair& chair);
[[nodiscard]] QWidget* placeBoard(Chair& chair);
/// The scenario's rules and, if the game has one, the check on stacking.
[[nodiscard]] QWidget* rulesBoard(Chair& chair);
/// With the chits in the cup, for an umpire who draws from a real one.
[[nodiscard]] QWidget* secretsBoard(Chair& chair, const std::function<void(const Node&)>& give);
/// Under the map: a card's choices, secrets, arrivals and conditions.
[[nodiscard]] QWidget* goalsBoard(Chair& chair);

/// Sets a track, moves an arrival, or adds a chit.
void askAmendment(Chair& chair, QWidget* parent);

}  // namespace estafette
