#pragma once

#include "core/umpire/world/club_tables.h"

/// The battles that a long turn waits for.
namespace estafette {

class Play;

/// Those with a sector for the club that is behind the map.
[[nodiscard]] std::vector<const Battle*> clubBattles(const World& world, const Rules& rules);

/// The first hour at which the fighting in that sector, or in all, can be said to have ended. It is the map's own,
/// unless the map has been played ahead of the table in a long turn.
[[nodiscard]] Time earliestEnd(const World& world, const Rules& rules, const Battle& battle, std::optional<int> sector);

/// As a TT starts: notes which pawns are in place at the tables that the map is leaving behind.
void setOutTheTables(Play& play);

/// Sheets that have been printed for the whole day may be in use, so a pawn that is on them comes at its hour, even if
/// a result elsewhere has since turned it aside.
void bringOnThosePromised(Play& play);

/// By the umpire's ruling, no table holds it or sends for it.
void releaseFromItsTable(Play& play, const PawnId& pawn);

/// It stands on a table, or has its orders for such a battle, and what it does next is for the table to decide.
[[nodiscard]] bool isLeftToTheTable(const World& world, const PawnId& pawn);

}  // namespace estafette
