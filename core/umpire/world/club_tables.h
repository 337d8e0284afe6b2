#pragma once

#include "core/umpire/world/world.h"

/// Which fighting the club does with figures, during a long turn.
namespace estafette {

/// It has a table or a player, and has not been given over to quick settlement.
[[nodiscard]] bool isForTheClub(const World& world, const Battle& battle, const Sector& sector);

/// The pawn's own sector, if that is for the club and is behind the map.
[[nodiscard]] const Sector* tableAwaitedFor(const World& world, const Battle& battle, const PawnId& pawn);

/// It is on a table that has yet to be fought up to the map's hour. The table alone says what it does
/// meanwhile, so nothing on the map moves it, changes its orders or takes it out of that battle.
[[nodiscard]] bool standsOnATable(const World& world, const PawnId& pawn);

/// It stands on a table of that battle, or is marching on to one whose printed sheets have it.
[[nodiscard]] bool isKeptByItsTable(const World& world, const Battle& battle, const PawnId& pawn);

/// None of its tables holds the pawn any more, or sends for it.
void release(Battle& draft, const PawnId& pawn);

}  // namespace estafette
