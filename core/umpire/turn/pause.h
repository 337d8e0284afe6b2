#pragma once

#include "core/umpire/world/play.h"

/// When play pauses within a turn because somebody has news, a clock that stopped there would tell everybody. So the
/// other seats, and the public display, are held back: they are shown the hour at which they last were, until the turn
/// ends or they have news of their own.
namespace estafette {

/// After the clock has been moved on from `start`. Seats that were held back already stay so, whatever stopped it.
void holdBackOthers(Play& play, Time start, bool pausedForNews, const std::set<GeneralId>& concerned);

/// After any other command: seats for which it has brought a letter or a line of the journal, or which have a sheet
/// in the battle that it named, are brought up to the clock.
void releaseConcerned(Play& play, const World& before, const BattleId& battle);

}  // namespace estafette
