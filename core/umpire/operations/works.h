#pragma once

#include "core/umpire/world/play.h"

namespace estafette {

/// As a TT starts: companies take up the works that are due, and charges are fired.
void beginWorks(Play& play);

/// Once the clock has moved: a TT of work is counted, or the work is given up because its pawn has gone.
void goOnWorking(Play& play);

}  // namespace estafette
