#pragma once

#include "core/umpire/world/play.h"

namespace estafette {

/// House rule, for the end of a day: no unit keeps more BP than its share of living men is worth, rounded up.
void countHeads(Play& play);

}  // namespace estafette
