#pragma once

#include "core/seat/planning/orders.h"
#include "core/umpire/world/play.h"

/// Empty trains that an army general sends to another station. No troops of his are aboard, so he knows only their
/// timetable, until a courier could have come from wherever they were stopped.
namespace estafette {

/// As they run on to `wanted` by the timetable: notes whether they are really stopped.
void traceEmpties(Play& play, const Train& train, Km wanted);

/// They are due at their station.
void shuntEmpties(Play& play, const Train& train);

/// Tells each general of those that were stopped, once word has come. They are then back at the station that they left.
void hearOfEmpties(Play& play);

}  // namespace estafette
