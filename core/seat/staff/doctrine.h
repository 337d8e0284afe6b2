#pragma once

#include "core/common/base/geometry.h"
#include "core/common/base/time.h"

/// The automated generals' rules of thumb, whatever their tempers. They are no part of any rules: a player may think
/// otherwise.
namespace estafette::doctrine {

/// A pawn this near where it is wanted is left there.
constexpr Km nearEnough = 3.5;
/// Troops this near a fight count in it.
constexpr Km fieldOfBattle = 7;
/// A contact this near a place threatens it.
constexpr Km threat = 9;
/// Troops this near can come to each other's help.
constexpr Km support = 12;
/// Between the columns of a corps on the march.
constexpr Km abreast = 4;
/// A side road is taken if it is no more than this much longer than the best.
constexpr double detour = 1.25;
/// As the crow flies, in a day.
constexpr Km daysMarch = 27;
/// On the last day, a goal this near is worth a forced march even in the face of the enemy.
constexpr Km lastLap = 5;
/// Older sightings and news are not counted in a fight.
constexpr int freshMinutes = 180;
/// No attack is begun with less daylight left.
constexpr int attackMinutes = 210;

/// In divisions of infantry: a black disc has no size, so each is taken for an average pawn.
constexpr double averagePawn = 0.7;
constexpr double horseOrGuns = 0.3;
constexpr double menInADivision = 10'000;
/// Of the odds that a temper asks for: on the last day, to reach a goal; and to attack an enemy who is not in the way.
constexpr double lastChance = 0.65;
constexpr double overwhelming = 1.5;
/// And across a river, or against fieldworks.
constexpr double strongGround = 2;
/// A fight at such odds needs no more help.
constexpr double ample = 3;
/// With less than this share of its BP a pawn is a wreck or, if fatigue is the cause, must rest.
constexpr double worn = 0.6;
/// Nor does it attack with so many of its men strayed, or so little of its ammunition left.
constexpr double shaken = 0.08;
constexpr double lowAmmunition = 0.4;
/// Fieldworks that one pawn makes where it stands.
constexpr int works = 2;

}  // namespace estafette::doctrine
