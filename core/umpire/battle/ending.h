#pragma once

#include "core/umpire/battle/tabletop.h"

/// The end of a battle, or of some of its sectors.
namespace estafette {

struct Decision {
    SectorNumbers sectors;
    SideId holds;  ///< None in a draw, after which every side draws off.
    bool pursuit = true;
    bool trappedSurrender = false;  ///< Otherwise a pawn with no way out is refused, for the umpire to rule on.
    bool fromATable = false;        ///< It then speaks only for the troops that were on the table.
};

/// The losers are pursued and fall back, the objectives on the field pass to its holder, and the sectors are closed.
/// With the last of them the battle is over. Generals are told what they have lost since `before`.
void giveField(Play& play, const Battle& before, const Decision& decision);

/// It has no more orders, and is no longer engaged.
void standDown(Play& play, const Pawn& pawn);

}  // namespace estafette
