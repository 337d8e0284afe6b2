#pragma once

#include "core/seat/knowledge/commands.h"
#include "core/umpire/world/play.h"

namespace estafette {

/// Hands a seat's command to its rule, whether a player or his staff gave it.
void carryOutFor(Play& play, const GeneralId& seat, const SeatCommand& command);

/// Each automated seat that is not ready thinks, gives its commands, and is ready. None uses the umpire's real dice.
void runStaffs(Play& play);

}  // namespace estafette
