#pragma once

#include <vector>

#include "core/umpire/world/world.h"

namespace estafette {

class Play;

/// Works out who is engaged now, and opens, joins and closes battles to match. A new battle dates from `since`.
/// Gives the commanders of the pawns that have just become engaged.
std::vector<GeneralId> updateEngagements(Play& play, Time since);

/// Opens one battle with every pawn in it, however far apart they stand.
void engageEveryone(Play& play);

/// Those in which there is fighting, and not only watching or withdrawing.
[[nodiscard]] std::vector<const Battle*> battlesRaging(const World& world, const Rules& rules);

/// Those, and any whose tables have an earlier attack, or a turn, to finish.
[[nodiscard]] std::vector<const Battle*> battlesToFight(const World& world, const Rules& rules);

}  // namespace estafette
