#pragma once

#include <string>
#include <vector>

#include "core/seat/planning/orders.h"
#include "core/umpire/world/play.h"

namespace estafette {

/// Takes these units out of `parent`, into a new pawn that stands with it and has no orders.
[[nodiscard]] Pawn detach(Pawn& parent, const std::vector<std::string>& units, std::string name);

/// The whole of one pawn joins another, with the generals who ride with it.
void mergePawns(Play& play, const PawnId& gone, const PawnId& into, Message cause);

}  // namespace estafette
