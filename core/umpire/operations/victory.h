#pragma once

#include "core/umpire/operations/marches.h"

namespace estafette {

/// An objective passes to a side that has had a pawn near it in this TT, when no other has.
void takeObjectives(Play& play, const Tracks& tracks);

[[nodiscard]] Verdict verdictByPoints(const World& world);

/// For good, whatever the cause.
[[nodiscard]] int bpLostBy(const World& world, const SideId& side);

}  // namespace estafette
