#pragma once

#include "core/umpire/cups/game.h"

/// The campaigns' daily goals, and their VP.
namespace estafette::cup {

struct DayScore {
    std::string goal;
    double points = 0;
    std::vector<Message> reasons;
};

/// What today's goal has earned so far, and is not yet on the track. `day` names it.
[[nodiscard]] DayScore scoreOfDay(const Terms& terms, const State& state, const Board& board, Time day);
[[nodiscard]] double pointsBanked(const Open& open);

}  // namespace estafette::cup
