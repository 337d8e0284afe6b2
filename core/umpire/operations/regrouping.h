#pragma once

#include <string>
#include <vector>

#include "core/seat/knowledge/commands.h"
#include "core/umpire/world/play.h"

namespace estafette {

/// Splits, merges or swaps units, before the first TT of a TO.
void regroup(Play& play, const GeneralId& seat, const Regroup& command);

/// Takes these units out of `parent`, into a new pawn that stands with it and has no orders.
[[nodiscard]] Pawn detach(Pawn& parent, const std::vector<std::string>& units, std::string name);

/// The whole of one pawn joins another, with the generals who ride with it.
void mergePawns(Play& play, const PawnId& gone, const PawnId& into, Message cause);

}  // namespace estafette
