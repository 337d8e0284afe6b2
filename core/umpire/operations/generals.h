#pragma once

#include "core/seat/planning/orders.h"
#include "core/umpire/world/play.h"

namespace estafette {

/// One TT of riding, for generals who are alone and going somewhere.
void rideGenerals(Play& play);

/// A general with no seat who finds himself with another command's pawn stays where he is, alone.
void leaveOtherCommands(Play& play);

/// A general who is alone and too near the enemy makes for the nearest friendly pawn, and may be taken.
void endangerLoneGenerals(Play& play);

/// Takes a pawn off the map; the generals who rode with it flee.
void destroyPawn(Play& play, const PawnId& id);

}  // namespace estafette
