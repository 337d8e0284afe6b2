#pragma once

#include "core/common/formats/field.h"
#include "core/umpire/world/world.h"

/// The club's tables and figures.
namespace estafette {

class Play;

/// From the keys of the `club` command.
[[nodiscard]] Club readClub(const Field& command, const Charts& charts);
void equipClub(Play& play, const Field& command);

/// Of other rules, at full strength.
[[nodiscard]] int fullStandsOf(const Rules& rules, const Unit& unit);
/// Of the rules that the sector is fought by. Those of other rules are lost with the unit's BP.
[[nodiscard]] int standsOf(const Rules& rules, const Unit& unit, Method method);
/// "French: 13 infantry stands, 2 artillery stands", for each army.
[[nodiscard]] std::vector<Message> describe(const Charts& charts, const Stands& stands);

/// What the battles now being fought need and the club has not got.
[[nodiscard]] std::vector<Message> shortages(const World& world, const Rules& rules);

}  // namespace estafette
