#pragma once

#include "referee-app/umpire/umpire.h"

/// The dialogs in which the umpire has the last word.
namespace estafette {

/// Puts right a battle's losses, or who held its field. `battle` is the one to start with, if any.
void askAmendedResult(Umpire& umpire, const BattleId& battle, QWidget* parent);

/// Plays the turn on a copy, shows it, and offers to release it. `rolls` are real dice.
void previewTurn(Umpire& umpire, const Node& rolls, QWidget* parent);

/// Takes back any number of steps, or starts a new campaign from before them.
void askHistory(Umpire& umpire, QWidget* parent);

/// One seat's entry in the `seats` of a preview, as lines of text.
[[nodiscard]] QString linesOf(const Node& list);

}  // namespace estafette
