#pragma once

#include "core/umpire/operations/sight.h"

namespace estafette {

/// After a TT: each pawn that has met a condition of its order takes that condition's steps, with no courier.
void followConditions(Play& play, const Tracks& tracks);

}  // namespace estafette
