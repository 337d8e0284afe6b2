#pragma once

#include "core/umpire/world/play.h"

namespace estafette {

/// Puts on the map the pawns whose time has come.
void bringOnArrivals(Play& play);

}  // namespace estafette
