#pragma once

#include <memory>

#include "core/common/formats/files.h"
#include "core/common/formats/problems.h"
#include "core/common/map/map.h"

namespace estafette {

/// Reads `map.toml` and every GeoJSON file. Gives nothing if no usable map is left once the problems are set aside.
[[nodiscard]] std::shared_ptr<const Map> readMap(const Folder& folder, Problems& problems);

/// What can be read of it, even if that is nothing.
[[nodiscard]] Features readFeatures(const Folder& folder, Problems& problems);

/// As the first, for a map that was checked before it was stored or sent: any error is refused.
[[nodiscard]] std::shared_ptr<const Map> readMap(const Folder& folder);

}  // namespace estafette
