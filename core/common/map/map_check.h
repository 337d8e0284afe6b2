#pragma once

#include "core/common/formats/problems.h"
#include "core/common/map/map.h"

namespace estafette {

/// Warns of what is allowed but is probably a slip: places that cannot be reached, and roads that make no sense.
void checkSense(const Map& map, Problems& problems);

}  // namespace estafette
