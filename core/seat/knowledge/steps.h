#pragma once

#include "core/common/formats/field.h"
#include "core/common/map/map.h"
#include "core/common/rules/rules.h"
#include "core/seat/knowledge/order.h"

/// Reading the places and steps of a command.
namespace estafette {

/// What a command's names and times are read against. None of it is secret.
struct Gazetteer {
    const Map& map;
    const Rules& rules;
    Time now;
};

[[nodiscard]] Target readTarget(const Field& field, const Map& map);
/// Of a list that may be missing.
[[nodiscard]] std::vector<Target> readTargets(const Field& holder, const char* key, const Map& map);
/// Refuses a place that has no station.
[[nodiscard]] Target readStation(const Field& field, const Map& map);
[[nodiscard]] Step readStep(const Field& field, const Gazetteer& gazetteer);

}  // namespace estafette
