#pragma once

#include "core/umpire/battle/terrain.h"

namespace estafette {

/// What a quick settlement is asked to fight.
struct Settlement {
    SectorNumbers sectors;
    SideId attacker;  ///< None: each pawn does as it is ordered.
    Time until;
};

/// From the keys `sector`, `attacker` and `tt`.
[[nodiscard]] Settlement readSettlement(const World& world, const Rules& rules, const Battle& battle,
                                        const Field& command);

/// Plays Nach Paris in the draft, turn by turn. Gives the side that has won the field, if one has. If it is
/// played `inEarnest`, and not for the odds, its story is written and its dice are noted.
[[nodiscard]] SideId fightOut(const World& world, const Rules& rules, Battlefield& ground, Battle& draft,
                              const Settlement& settlement, std::string_view seed, Play* inEarnest);

void settleBattle(Play& play, const Field& command);

}  // namespace estafette
