#pragma once

#include "core/umpire/cups/game.h"

namespace estafette::cup {

/// If the game ends here and now.
[[nodiscard]] std::optional<Verdict> suddenVerdict(const Terms& terms, const State& state, const Board& board);
/// As it stands, with today's goal counted.
[[nodiscard]] Verdict verdictOn(const Terms& terms, const State& state, const Board& board, Time now);

/// That side's formations that are depleted or shattered, by their weights.
[[nodiscard]] double beatenOf(const Terms& terms, const Board& board, const SideId& side);
/// The counted places that it holds, and any that the enemy's losses are worth.
[[nodiscard]] Score placesOf(const Terms& terms, const Open& open, const SideId& side);

}  // namespace estafette::cup
