#pragma once

#include <vector>

#include "core/umpire/operations/marches.h"
#include "core/umpire/world/play.h"

namespace estafette {

/// These seats learn what their pawns see: everything within engagement range, and what their squares have swept.
void lookAround(Play& play, const std::vector<GeneralId>& seats, const Tracks& tracks);

/// Those with a pawn, or a lone general, that has it in sight now.
[[nodiscard]] std::vector<GeneralId> seatsThatSee(const Play& play, const Pawn& pawn);

/// The enemies that one pawn sees, each with its nearest part, in an order that owes nothing to their ids.
[[nodiscard]] std::vector<std::pair<const Pawn*, Point>> enemiesSeenBy(const Play& play, const Pawn& pawn,
                                                                       const Tracks& tracks);

}  // namespace estafette
