#pragma once

#include "core/umpire/tactics/nach_paris/game.h"

namespace estafette::nach_paris {

/// Ends the phase in hand: the initiative by rolling for it, and the melee phase by fighting what is left of it.
/// `seconds` is how long the first side took to move. True if that was the end of the turn.
bool endPhase(Game& game, int seconds = 0);

/// Forgets what was done in the turn, as its end does.
void clearTurn(Game& game);

}  // namespace estafette::nach_paris
