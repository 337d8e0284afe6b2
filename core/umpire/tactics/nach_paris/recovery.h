#pragma once

#include "core/umpire/tactics/nach_paris/game.h"

/// The rally phase.
namespace estafette::nach_paris {

/// Its commander has reached a unit that is running or routed.
void rally(Game& game, Troop& troop);

/// The key of the reason that the unit cannot try to rebuild, or null. Whether it is out of range is for the caller.
[[nodiscard]] const char* barToRebuild(const Game& game, const Troop& troop);
void rebuild(Game& game, Troop& troop);

/// A caisson has reached it.
void resupply(Game& game, Troop& troop);

}  // namespace estafette::nach_paris
