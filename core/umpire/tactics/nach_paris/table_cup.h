#pragma once

#include "core/umpire/tactics/nach_paris/game.h"
#include "core/umpire/world/play.h"

namespace estafette {

/// At a table that has a cup in place of initiative, each pawn that has come on has a chit, and moves as it is drawn.
/// Draws the next, or goes on to the artillery when none is left. False if the phase is not one for the cup.
bool moveByCup(const Play& play, const Battle& battle, const Sector& sector, nach_paris::Game& game);

}  // namespace estafette
