#pragma once

#include "core/seat/planning/orders.h"
#include "core/umpire/world/play.h"

namespace estafette {

/// Engaged pawns act on their standing orders, and cavalry alone gives way to attacking infantry.
void settleStances(Play& play);

/// Rolls for those that have just been told to withdraw, as they set out. Until then their generals may think again.
void pursueThoseWhoWithdraw(Play& play);

}  // namespace estafette
