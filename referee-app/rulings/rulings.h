#pragma once

#include "referee-app/umpire/umpire.h"

/// The dialogs in which the umpire has the last word.
namespace estafette {

/// `pawn` is the one to start with, if any.
void askRelocation(Umpire& umpire, const PawnId& pawn, QWidget* parent);
void askUnitChange(Umpire& umpire, const PawnId& pawn, QWidget* parent);

void askNewUnit(Umpire& umpire, const PawnId& pawn, QWidget* parent);
void askNewPawn(Umpire& umpire, QWidget* parent);
/// Brings back a unit or a pawn that was destroyed.
void askRestoration(Umpire& umpire, QWidget* parent);
/// Puts right a battle's losses, or who held its field. `battle` is the one to start with, if any.
void askAmendedResult(Umpire& umpire, const BattleId& battle, QWidget* parent);

void askNewContact(Umpire& umpire, QWidget* parent);
/// Describes one, or takes it off its seat's map.
void askDescription(Umpire& umpire, QWidget* parent);

/// Delays, loses, rewrites or rolls again for a courier on the road. `number` is the one to start with.
void askCourier(Umpire& umpire, int number, QWidget* parent);
void askForgery(Umpire& umpire, QWidget* parent);
/// A word from the umpire to one seat.
void askNote(Umpire& umpire, const GeneralId& seat, QWidget* parent);

/// Plays the turn on a copy, shows it, and offers to release it. `rolls` are real dice.
void previewTurn(Umpire& umpire, const Node& rolls, QWidget* parent);

/// Takes back any number of steps, or starts a new campaign from before them.
void askHistory(Umpire& umpire, QWidget* parent);

}  // namespace estafette
