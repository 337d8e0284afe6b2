#pragma once

#include "core/umpire/world/play.h"

/// A battle without a campaign: every pawn is in it from the start, and the clock follows the tables.
namespace estafette {

void openOneOff(Play& play);

/// Brings the clock, and the battle's weather, up to date.
void followTables(Play& play);

[[nodiscard]] Verdict verdictOnBattle(const World& world, const Battle& battle);

/// With nobody holding the field, it is a draw.
void endOneOff(Play& play, const BattleId& battle, const SideId& holds);

}  // namespace estafette
