#pragma once

#include "core/seat/planning/orders.h"
#include "core/umpire/world/play.h"

namespace estafette {

/// Books trains for pawns whose next step is by rail, and brings the timetable of waiting loads up to date.
void planTrain(Play& play, const Pawn& pawn);
/// Gives each waiting load its hour, in turn.
void timeTrains(Play& play);

/// One TT of loading and running. The clock is not moved.
void runTrains(Play& play);

/// Once the clock has moved: troops whose train is unloaded join those who came before them.
void unloadTrains(Play& play);

}  // namespace estafette
