#pragma once

#include <functional>

#include "core/umpire/world/play.h"

/// A whole day played at one go, which stops only for a battle that the club is to fight.
namespace estafette {

[[nodiscard]] bool isDaylight(const Play& play);

/// Plays TT after TT, for as long as they are `wanted`. It settles whatever the club will not fight.
void playWhile(Play& play, const std::function<bool()>& wanted);

/// Before the staff write the next day's orders.
void endLongTurnIfDue(Play& play);

/// The map follows a table that is being played, an hour ahead of it. So nobody can be told what comes after the battle
/// until it has been fought.
void keepAheadOfTheTables(Play& play);

}  // namespace estafette
