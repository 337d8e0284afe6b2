#pragma once

#include "core/common/formats/node.h"
#include "core/common/map/map.h"

namespace estafette {

/// What a browser needs in order to letter a picture of that part of the ground.
[[nodiscard]] Node gazetteerOf(const Map& map, const Box& bounds);

}  // namespace estafette
