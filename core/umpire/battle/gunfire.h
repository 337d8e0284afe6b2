#pragma once

#include "core/umpire/world/play.h"

namespace estafette {

/// After a TT of daylight: seats within earshot of a battle that is being fought learn its bearing.
void soundGuns(Play& play);

/// The bearing of the nearest, to the nearest of eight points, if one can be heard there.
[[nodiscard]] std::optional<Point> gunsHeardAt(const Play& play, Point at);

}  // namespace estafette
