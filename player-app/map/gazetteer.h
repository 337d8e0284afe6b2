#pragma once

#include "core/base/node.h"
#include "core/map/map.h"

namespace estafette {

/// What a browser needs in order to letter a picture of that part of the ground.
[[nodiscard]] Node gazetteerOf(const Map& map, const Box& bounds);

}  // namespace estafette
