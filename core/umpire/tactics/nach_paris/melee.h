#pragma once

#include "core/umpire/tactics/nach_paris/game.h"

namespace estafette::nach_paris {

/// The key of the reason that this charge can never be made, or null.
[[nodiscard]] const char* barToCharge(const Game& game, const Troop& charger, const Troop& target);

/// Pins the target. Charging an enemy who is already in a melee joins it.
void charge(Game& game, Troop& charger, Troop& target, bool flank);

/// Fire has hit this unit. A charge of its own is stopped, and a melee that has lost its point is over.
void stopCharge(Game& game, const Troop& hit);

/// One round of the melee that this unit is in. Cavalry that wins and is kept in hand pursues only if it is `eager`.
void fightMelee(Game& game, const Troop& one, bool eager);

/// Every melee that has not had its round in this turn.
void fightMelees(Game& game);

}  // namespace estafette::nach_paris
