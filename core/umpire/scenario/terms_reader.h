#pragma once

#include "core/umpire/scenario/reading.h"
#include "core/umpire/world/world.h"

namespace estafette {

/// Reads trains, fieldworks, depots, fortresses, objectives, exits and the terms of victory, once the armies are known.
void readTerms(const Field& root, const Reading& reading, World& world);

}  // namespace estafette
