#pragma once

#include "core/seat/knowledge/commands.h"
#include "core/umpire/world/play.h"

namespace estafette {

/// The seat tells an engaged pawn to attack, hold or withdraw. He is at the table with it, so no courier is needed.
void takeStance(Play& play, const GeneralId& seat, const TakeStance& command);

/// Engaged pawns act on their standing orders, and cavalry alone gives way to attacking infantry.
void settleStances(Play& play);

}  // namespace estafette
