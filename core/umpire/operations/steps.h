#pragma once

#include "core/umpire/world/play.h"

/// A pawn's way through its order.
namespace estafette {

/// It is not on a train or a club's table, nor waiting for its formation's hour.
[[nodiscard]] bool mayMove(const Play& play, const Pawn& pawn);

/// The step that the pawn may be working at now, if any.
[[nodiscard]] const Step* dueStep(const Play& play, const Pawn& pawn);

/// Gives a route to each pawn that is about to march, and a new one to each whose general knows its route is broken.
void planMarch(Play& play, const Pawn& pawn);

/// The pawn goes on by this route from where it stands, and remembers the way that it came.
void reroute(Play& play, const Pawn& pawn, const Route& onward);

/// As a TT starts: each pawn takes up the steps that are due, such as works.
void beginSteps(Play& play);
/// Once the clock has moved: ends the marches and rests that are done.
void finishSteps(Play& play);

/// Drops what is left of the pawn's order, without making one that is on its way to it out of date.
void replaceSteps(Play& play, const Pawn& pawn, std::vector<Step> steps);

/// The pawn cannot do its step. It halts, and its general is told why.
void giveUp(Play& play, const Pawn& pawn, const Message& why);

/// Takes BP from every unit of the pawn, but never its last.
void wearDown(Play& play, const Pawn& pawn, int forGood, int forTheDay, const Message& cause);

}  // namespace estafette
