#pragma once

#include "core/umpire/debrief/chronicle.h"

namespace estafette::debrief {

/// A word on the map, at a spot.
struct Callout {
    Point at;
    std::string text;
};

/// One moment of a chronicle, ready for the map's painter.
struct Tableau {
    View view;
    std::vector<Line> errors;  ///< From where a general thought a pawn was to where it was.
    std::vector<Callout> callouts;
};

/// That seat's map or, with none, all that the edition knows. Each pawn trails its march since `since`, if given.
[[nodiscard]] Tableau tableauOf(const Chronicle& chronicle, int moment, const GeneralId& seat = {},
                                std::optional<int> since = {});

/// Battles and turning points, in order of time.
[[nodiscard]] std::vector<Highlight> highlightsOf(const Chronicle& chronicle);

/// What the HTML report's replay is drawn from.
[[nodiscard]] std::string replayJson(const Chronicle& chronicle);

}  // namespace estafette::debrief
