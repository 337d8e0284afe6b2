#pragma once

#include "referee-app/chair/chair.h"

/// The dialogs in which the umpire has the last word.
namespace estafette {

/// `pawn` is the one to start with, if any.
void askRelocation(Chair& chair, const PawnId& pawn, QWidget* parent);
void askUnitChange(Chair& chair, const PawnId& pawn, QWidget* parent);

void askNewUnit(Chair& chair, const PawnId& pawn, QWidget* parent);
void askNewPawn(Chair& chair, QWidget* parent);
/// Brings back a unit or a pawn that was destroyed.
void askRestoration(Chair& chair, QWidget* parent);
/// Puts right a battle's losses, or who held its field. `battle` is the one to start with, if any.
void askAmendedResult(Chair& chair, const BattleId& battle, QWidget* parent);

void askNewContact(Chair& chair, QWidget* parent);
/// Describes one, or takes it off its seat's map.
void askDescription(Chair& chair, QWidget* parent);

/// Delays, loses, rewrites or rolls again for a courier on the road. `number` is the one to start with.
void askCourier(Chair& chair, int number, QWidget* parent);
void askForgery(Chair& chair, QWidget* parent);
/// A word from the umpire to one seat.
void askNote(Chair& chair, const GeneralId& seat, QWidget* parent);

/// Plays the turn on a copy, shows it, and offers to release it. `rolls` are real dice.
void previewTurn(Chair& chair, const Node& rolls, QWidget* parent);

/// Takes back any number of steps, or starts a new campaign from before them.
void askHistory(Chair& chair, QWidget* parent);

}  // namespace estafette
