#pragma once

#include "core/umpire/operations/marches.h"

namespace estafette {

/// An objective passes to a side that has had a pawn near it in this TT, when no other has.
void takeObjectives(Play& play, const Tracks& tracks);

/// Who would win, and why, if the campaign ended now.
[[nodiscard]] Verdict verdictOn(const World& world, const Rules& rules);

/// Ends it now, and tells everyone the verdict.
void endCampaign(Play& play);

/// For good, whatever the cause.
[[nodiscard]] int bpLostBy(const World& world, const SideId& side);

}  // namespace estafette
