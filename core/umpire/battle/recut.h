#pragma once

#include "core/umpire/world/world.h"

namespace estafette {

/// Why a sector no longer fits its table or the club's figures, unless it does, or the umpire has chosen to keep it.
[[nodiscard]] std::optional<Message> outgrown(const World& world, const Rules& rules, const Battle& battle,
                                              const Sector& sector);

}  // namespace estafette
