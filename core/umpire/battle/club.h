#pragma once

#include "core/common/formats/field.h"
#include "core/umpire/world/world.h"

/// The club's tables and figures.
namespace estafette {

class Play;

/// From the keys of the `club` command.
[[nodiscard]] Club readClub(const Field& command, const Charts& charts);

/// At one to a battalion or battery, as a result may count them: at full strength.
[[nodiscard]] int fullStandsOf(const Rules& rules, const Unit& unit);
/// Those that it has left, which are lost with its BP.
[[nodiscard]] int standsLeftOf(const Rules& rules, const Unit& unit);
/// "French: 13 infantry stands, 2 artillery stands", for each army.
[[nodiscard]] std::vector<Message> describe(const Charts& charts, const Stands& stands);

/// Adds the stands of one unit, unless it is in reserve.
void addNeeds(const World& world, const Rules& rules, const Battle& battle, const Combatant& one, Stands& needed);
[[nodiscard]] std::vector<Message> figuresShort(const Club& club, const Charts& charts, Stands needed);

/// What the battles now being fought need and the club has not got.
[[nodiscard]] std::vector<Message> shortages(const World& world, const Rules& rules);

}  // namespace estafette
