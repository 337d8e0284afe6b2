#pragma once

#include <string>

#include "core/umpire/world/play.h"

namespace estafette {

/// For every region, as a turn starts.
void rollWeather(Play& play);

}  // namespace estafette
