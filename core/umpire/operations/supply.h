#pragma once

#include "core/umpire/world/play.h"

namespace estafette {

/// Pawns that have rested long enough draw rations and ammunition, if a clear road leads to a depot.
void refill(Play& play);

/// At dawn each unit eats a day's rations, or goes hungry.
void eatRations(Play& play);

}  // namespace estafette
