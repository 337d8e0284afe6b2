#pragma once

#include "core/seat/knowledge/cup_view.h"
#include "core/umpire/cups/game.h"

namespace estafette::cup {

[[nodiscard]] CupView viewFor(const Sight& sight);
/// For one who has no choices to make: only the rules and, at a table, what anyone there can see.
[[nodiscard]] CupView onlookersView(const Terms& terms, const Open& open, Time now);
[[nodiscard]] CupView umpiresView(const Terms& terms, const State& state, const Board& board, Time now);

}  // namespace estafette::cup
