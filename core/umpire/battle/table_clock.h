#pragma once

#include "core/umpire/battle/tabletop.h"

/// How the tables' clocks follow the map's.
namespace estafette {

/// Moves a sector's clock on once Nach Paris has ended its turn. A night rallies everyone, and brings up the caissons.
void endTurn(const Rules& rules, Battle& draft, Sector& sector, Time to);
/// The same, from wherever its turn had got to.
void setClock(const Rules& rules, Battle& draft, Sector& sector, Time to);
/// The same, with those who are still to come marching on meanwhile, as their timetable says.
void playClockTo(const Rules& rules, Battle& draft, Sector& sector, Time to);

/// The start of the turn after this one, the night passed over, but no later than the tables may play.
[[nodiscard]] Time nextTurn(const World& world, const Rules& rules, Time time);
/// Of daylight, from then on.
[[nodiscard]] Ticks ticksLeft(const Clock& clock, Time time);
/// Refuses a sector that has caught up with the map.
void requireTurnToPlay(const World& world, const Rules& rules, const Sector& sector);

/// As the map starts a TT: a battle in which nobody fights keeps time by itself, and the others fall behind.
void keepTableTime(Play& play);

/// Nothing more happens in it up to the map's clock.
void waiveBattle(Play& play, const Battle& battle, const SectorNumbers& sectors);

}  // namespace estafette
