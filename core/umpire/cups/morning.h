#pragma once

#include "core/umpire/cups/game.h"

namespace estafette::cup {

/// On the map, on the morning when formations start one an hour: when this one may. Nothing if it is not held back.
[[nodiscard]] std::optional<Time> startOf(const Sight& sight, const std::string& formation);

}  // namespace estafette::cup
