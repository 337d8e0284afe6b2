#pragma once

#include "core/seat/planning/orders.h"
#include "core/umpire/world/play.h"

namespace estafette {

/// The dispatch has reached its addressee.
void carryOutTransfer(Play& play, const Dispatch& dispatch);

}  // namespace estafette
