#pragma once

#include "core/seat/knowledge/battle_view.h"
#include "core/umpire/battle/tabletop.h"

namespace estafette {

/// A pawn's units in those sectors, for a reader who may know all about them. Without the sector that is `laid` out
/// for him, it says nothing of where they stand.
[[nodiscard]] ContingentView contingentView(const World& world, const Map& map, const Rules& rules,
                                            const Battle& battle, const Pawn& pawn, const SectorNumbers& sectors,
                                            const Sector* laid);

}  // namespace estafette
