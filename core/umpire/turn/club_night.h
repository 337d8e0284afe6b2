#pragma once

#include "core/umpire/world/world.h"

/// Which fighting the club does with figures, during a long turn.
namespace estafette {

/// It has a table or a player, and has not been given over to quick settlement.
[[nodiscard]] bool isForTheClub(const World& world, const Battle& battle, const Sector& sector);

/// Those with such a sector that is behind the map.
[[nodiscard]] std::vector<const Battle*> clubBattles(const World& world, const Rules& rules);

/// It has its orders for such a battle, and what it does next is for the table to decide.
[[nodiscard]] bool isLeftToTheTable(const World& world, const PawnId& pawn);

}  // namespace estafette
