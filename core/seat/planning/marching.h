#pragma once

#include "core/common/base/result.h"
#include "core/seat/knowledge/picture.h"

/// The arithmetic of a march, shared by previews and by play so that the two cannot disagree.
namespace estafette {

/// The route of one step from that point, on the map as the seat believes it to be.
[[nodiscard]] Result<Route> planRoute(const Picture& picture, const Pawn& pawn, const Step& step, Point from);

[[nodiscard]] Result<Route> planRoute(const Picture& picture, const Overlay& overlay, const Step& step, Point from);

/// Whether one more TT of marching would break the day's limit or the run's.
[[nodiscard]] bool isAtLimit(const MarchRules& rules, const Tally& tally, const Weather& weather);
[[nodiscard]] Tally afterMarching(const MarchRules& rules, Tally tally, const Weather& weather);
[[nodiscard]] Tally afterHalting(const MarchRules& rules, Tally tally);
/// Whether the TT between these two tallies is one that costs BP.
[[nodiscard]] bool costsBp(const MarchRules& rules, const Tally& before, const Tally& after);

/// How far along the route troops get in the time that would take them `roadKm` on a dry road.
[[nodiscard]] Km advanceAlong(const MarchRules& rules, const Weather& weather, const Route& route, Km along, Km roadKm);

}  // namespace estafette
