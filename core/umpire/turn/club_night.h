#pragma once

#include "core/umpire/world/world.h"

/// Which fighting the club does with figures, during a long turn.
namespace estafette {

/// It has a table or a player, and has not been given over to quick settlement.
[[nodiscard]] bool isForTheClub(const World& world, const Battle& battle, const Sector& sector);

/// Those with such a sector that is behind the map.
[[nodiscard]] std::vector<const Battle*> clubBattles(const World& world, const Rules& rules);

/// The first hour at which the fighting in that sector, or in all, can be said to have ended. It is the map's own,
/// unless the map has been played ahead of the table in a long turn.
[[nodiscard]] Time earliestEnd(const World& world, const Rules& rules, const Battle& battle, std::optional<int> sector);

/// It has its orders for such a battle, and what it does next is for the table to decide.
[[nodiscard]] bool isLeftToTheTable(const World& world, const PawnId& pawn);

}  // namespace estafette
