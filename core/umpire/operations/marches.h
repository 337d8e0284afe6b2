#pragma once

#include <map>

#include "core/umpire/operations/steps.h"

namespace estafette {

/// The ground that each pawn's head covered in a TT.
using Tracks = std::map<PawnId, Line>;

/// Hunters move after the columns that they follow.
enum class Marchers : std::uint8_t { columns, hunters };

/// Plays one TT of marching and resting, for all these pawns at once. The clock is not moved.
[[nodiscard]] Tracks playMarches(Play& play, Marchers who);

}  // namespace estafette
