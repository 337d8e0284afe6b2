#pragma once

#include "core/seat/knowledge/view.h"
#include "core/umpire/world/world.h"

namespace estafette {

/// Every seat's own pawns, contacts, letters and sheet, with the battles and the couriers as they truly are.
[[nodiscard]] View umpireView(const World& world, const Map& map, const Rules& rules, Told told = {});

}  // namespace estafette
