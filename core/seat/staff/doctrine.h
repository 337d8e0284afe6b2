#pragma once

#include "core/common/base/geometry.h"

/// The automated generals' rules of thumb. They are no part of any rules: a player may think otherwise.
namespace estafette::doctrine {

/// A pawn this near where it is wanted is left there.
constexpr Km nearEnough = 3.5;
/// Troops this near a fight count in it.
constexpr Km fieldOfBattle = 6;
/// A contact this near a place threatens it.
constexpr Km threat = 9;
/// A general's own idle pawns come this far to a fight.
constexpr Km support = 12;
/// Between the columns of a corps on the march.
constexpr Km abreast = 4;
/// A side road is taken if it is no more than this much longer than the best.
constexpr double detour = 1.25;
/// As the crow flies, in a day.
constexpr Km daysMarch = 27;
/// Older sightings and news are not counted in a fight.
constexpr int freshMinutes = 180;

/// Own strength over the enemy's, as guessed.
constexpr double boldAttack = 1.6;

constexpr double lastChance = 0.9;
constexpr double resolve = 0.7;
constexpr double hopeless = 0.5;
/// A pawn with less than this share of its BP, or of its ammunition, is rested.
constexpr double worn = 0.5;

}  // namespace estafette::doctrine
