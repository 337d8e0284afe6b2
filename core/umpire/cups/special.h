#pragma once

#include "core/umpire/cups/game.h"

namespace estafette::cup {

/// A rule that a ruleset or a scenario names in `special`: what it does at each point of a turn.
struct Special {
    const char* name = "";
    void (*setUp)(Game&) = nullptr;
    void (*begin)(Game&) = nullptr;
    void (*plan)(Game&) = nullptr;  ///< The dice that follow the first choices.
    void (*fill)(Game&) = nullptr;
    void (*drawn)(Game&, const Chit&) = nullptr;
    void (*close)(Game&) = nullptr;
    void (*ask)(const Sight&, Questions&) = nullptr;
    /// On the operational map, at the end of each TT. No other but `setUp` and `ask` is called there.
    void (*tick)(Game&) = nullptr;
};

/// In the order that they act, whatever order they are named in.
[[nodiscard]] const std::vector<Special>& specials();

Special arrivalsRule();
Special activationsRule();
Special openingRule();
Special lastMarkerRule();
Special eventChitsRule();
Special commandersRule();
Special fortunesRule();
Special commandTracksRule();
Special hurryRule();
Special forcedMarchRule();
Special offMapRule();
Special morningQueueRule();
Special bivouacRule();
Special escapeRule();
Special dailyGoalsRule();
Special ordersRule();
Special combinedMarkersRule();
Special nightRule();
Special initiativeRule();
Special snowstormRule();

}  // namespace estafette::cup
