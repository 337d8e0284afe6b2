#pragma once

#include <optional>

#include "core/umpire/world/world.h"

namespace estafette {

struct Event;

/// The umpire's log line for an event that is about to be applied, with its rule and its roll. Routine has none.
[[nodiscard]] std::optional<Message> narrate(const World& world, const Map& map, const Rules& rules,
                                             const Event& event);

/// "7", or "7 (a real die)".
[[nodiscard]] Message describe(const Roll& roll);

[[nodiscard]] Message battleName(const Map& map, const Battle& battle);
/// As those who fight at that spot know it. Battles that touch become one, whose name would tell of a distant field.
[[nodiscard]] Message battleName(const Map& map, const Battle& battle, Point from);

}  // namespace estafette
