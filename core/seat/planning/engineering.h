#pragma once

#include <vector>

#include "core/common/base/result.h"
#include "core/seat/knowledge/picture.h"

namespace estafette {

/// What a work step would make, for a pawn that stands at that point, among the sites that are known or foreseen.
[[nodiscard]] Result<Site> planSite(const Picture& picture, const std::vector<Site>& known, const Pawn& pawn,
                                    const Step& step, Point at);

/// Whether the pawn has a company for each of these at once.
[[nodiscard]] bool hasHandsFor(const Rules& rules, const Pawn& pawn, const std::vector<Effect>& works);

/// Its own side's charges that the seat knows to be within reach of that point.
[[nodiscard]] std::vector<const Site*> chargesNear(const Picture& picture, Point at);

/// "10% by 06:30, 40% by 07:30..." for a work that has gone on so long at `now`, given that it is not yet done.
[[nodiscard]] Message oddsOf(const Rules& rules, const WorkKind& kind, Ticks worked, Time now, Time today);

/// When so many more TT of work have been done, the night aside.
[[nodiscard]] Time afterWorking(const Clock& clock, Time now, Ticks ticks);

/// "heavy bridge at Corny"
[[nodiscard]] Message describe(const Map& map, const Rules& rules, const Site& site);

}  // namespace estafette
