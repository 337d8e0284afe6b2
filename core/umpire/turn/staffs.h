#pragma once

#include "core/umpire/world/play.h"

namespace estafette {

/// Each automated seat that is not ready thinks, gives its commands, and is ready. None uses the umpire's real dice.
void runGeneralsStaffs(Play& play);
/// Seats that have had news, but for the one that caused it, are no longer ready.
void unreadyAlerted(Play& play, const GeneralId& except);

}  // namespace estafette
