#pragma once

#include "core/seat/planning/orders.h"
#include "core/umpire/world/play.h"

namespace estafette {

/// Engaged pawns act on their standing orders, and cavalry alone gives way to attacking infantry.
void settleStances(Play& play);

}  // namespace estafette
