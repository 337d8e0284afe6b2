#pragma once

#include "core/umpire/world/play.h"

namespace estafette {

/// Starts the deep reconnaissances and hunts that are due, and ends the missions that are over.
void updateMission(Play& play, const Pawn& pawn);

/// As a TT starts: scouts turn off their road toward an enemy that it would not bring them to.
void steerScouts(Play& play);

/// Scouts who have closed with the enemy count him, skirmish, and turn back.
void fightSkirmishes(Play& play);

/// The nearest enemy in range that scouts can close with.
[[nodiscard]] const Pawn* enemyToProbe(const Play& play, const Pawn& scouts);

}  // namespace estafette
