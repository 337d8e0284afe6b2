#pragma once

#include "core/common/map/map.h"
#include "core/umpire/world/world.h"

namespace estafette {

/// All that a result, or a ruling on one, does in going from one world to the other: a sentence each. `ofTheMap` adds
/// what an assistant may not know: places, objectives and generals.
[[nodiscard]] std::vector<Message> consequencesOf(const World& before, const World& after, const Map& map,
                                                  const BattleId& battle, bool ofTheMap);

}  // namespace estafette
