#pragma once

#include "core/umpire/battle/tabletop.h"

namespace estafette {

/// The way that its own general would take it back; failing that, straight off its own edge of the table.
[[nodiscard]] Line chooseRetreat(const Picture& picture, const Pawn& pawn, const Frame& frame);

/// For its sheet: the line chosen when that was handed out, or the one that would be. A latecomer goes back as it came,
/// unless that leads into the fighting.
[[nodiscard]] Line lineOfRetreat(const World& world, const Map& map, const Rules& rules, const Battle& battle,
                                 const Pawn& pawn, const Sector& sector);

}  // namespace estafette
