#pragma once

#include "core/umpire/cups/game.h"

namespace estafette::cup {

[[nodiscard]] Coming comingOf(const Open& open, const Group& group);
/// It has yet to enter, and its turn has come.
[[nodiscard]] bool isDue(const Sight& sight, const Group& group);
/// Its place among the roads, as its own side knows.
[[nodiscard]] int roadOf(const Sight& sight, const Group& group);
/// Where it is to enter, as far as its own side has decided.
[[nodiscard]] Message entryOf(const Sight& sight, const Group& group);

/// The names of its units. None if it is a whole formation, or is made of pawns.
[[nodiscard]] std::vector<std::string> partOf(const Terms& terms, const Group& group);

/// One unit's roll as it enters, if its group has been hurried or shifted.
[[nodiscard]] Fatigue fatigueOf(Game& game, const Group& group, const Message& unit);

}  // namespace estafette::cup
