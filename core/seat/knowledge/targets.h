#pragma once

#include "core/common/formats/field.h"
#include "core/common/map/map.h"
#include "core/seat/knowledge/order.h"

namespace estafette {

/// The places in a command.

[[nodiscard]] Target readTarget(const Field& field, const Map& map);
/// Of a list that may be missing.
[[nodiscard]] std::vector<Target> readTargets(const Field& holder, const char* key, const Map& map);
/// Refuses a place that has no station.
[[nodiscard]] Target readStation(const Field& field, const Map& map);

[[nodiscard]] Node toNode(const Target& target);
[[nodiscard]] Node toNode(const std::vector<Target>& targets);

}  // namespace estafette
