#pragma once

#include <string>

#include "core/umpire/world/play.h"

namespace estafette {

/// For every region, as a turn starts.
void rollWeather(Play& play);

/// Replaces this turn's roll with the umpire's own, in one region or, if none is named, in all.
void replaceWeather(Play& play, int face, const std::string& region);

}  // namespace estafette
