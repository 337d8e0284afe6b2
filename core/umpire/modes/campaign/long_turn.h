#pragma once

#include "core/umpire/world/play.h"

/// A whole day played at one go, which stops only for a battle that the club is to fight.
namespace estafette {

/// Before the staff write the next day's orders.
void endLongTurnIfDue(Play& play);

/// The map follows a table that is being played, an hour ahead of it. So nobody can be told what comes after the battle
/// until it has been fought.
void keepAheadOfTheTables(Play& play);

}  // namespace estafette
