#pragma once

#include "core/umpire/world/play.h"

namespace estafette {

/// During a long turn, a player's staff decide for each engaged pawn whose order does not say what to do on contact.
/// They go by what it was ordered to do, and tell him.
void actInTheSpiritOfOrders(Play& play);

}  // namespace estafette
