#pragma once

#include "core/umpire/world/play.h"

namespace estafette {

/// For each side that the program plays: the choices that are awaited and, with `whims`, some others.
void chooseForStaffs(Play& play, bool whims);

}  // namespace estafette
