#pragma once

#include "core/umpire/battle/tabletop.h"
#include "core/umpire/tactics/nach_paris/fire.h"

/// What the phase in hand has for each unit.
namespace estafette {

/// Whether it is the phase for this unit's weapon, and nothing that its figures show keeps it from firing.
[[nodiscard]] bool isToFire(const nach_paris::Game& game, const Troop& troop);

/// Its last shot, with the range and the cover as they now stand. None if that cannot be fired again.
[[nodiscard]] std::optional<nach_paris::Shot> shotAgain(const nach_paris::Game& game, const Battle& battle,
                                                        const Combatant& firer);

}  // namespace estafette
