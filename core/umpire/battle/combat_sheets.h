#pragma once

#include "core/seat/knowledge/battle_view.h"
#include "core/umpire/world/world.h"

/// The second door between the truth and a seat, after pictureOf: a combat sheet starts empty, and is given its
/// reader's own units and what the figures on his table show.
namespace estafette {

/// A whole side's, for the umpire to print, whether or not it has been handed out.
[[nodiscard]] SectorView sideSheet(const World& world, const Map& map, const Rules& rules, const Battle& battle,
                                   const Sector& sector, const SideId& side);
[[nodiscard]] SectorView umpiresSheet(const World& world, const Map& map, const Rules& rules, const Battle& battle,
                                      const Sector& sector);

/// Adds the sheets to a seat's battles, and the battles in which he is lent a pawn or is commander-in-chief.
void addCombatSheets(const World& world, const Map& map, const Rules& rules, const GeneralId& seat,
                     std::vector<BattleView>& battles);

}  // namespace estafette
