#pragma once

#include "core/umpire/world/play.h"

namespace estafette {

/// After a TT of daylight: seats within earshot of a battle that is being fought learn its bearing.
void soundGuns(Play& play);

}  // namespace estafette
