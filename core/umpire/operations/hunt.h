#pragma once

#include "core/umpire/operations/marches.h"

namespace estafette {

/// Hunters who have no quarry pick one up, if they can see it.
void findQuarries(Play& play);

/// Once the other pawns have moved: gives each hunter the ride that keeps it at its distance.
void steerHunters(Play& play);

/// Hunters send off what they have seen in this TT, and earlier sightings reach their seats.
void reportHunts(Play& play, const Tracks& tracks);

}  // namespace estafette
