#pragma once

#include "core/seat/knowledge/view.h"
#include "core/umpire/world/world.h"

namespace estafette {

/// The umpire's battles with their tables, who is waiting for whom, what the club is short of, and past battles.
void addTacticalRoom(const World& world, const Map& map, const Rules& rules, View& view);

}  // namespace estafette
