#include "core/seat/planning/marching.h"

#include <algorithm>

namespace estafette {
namespace {

double paceOn(const MarchRules& rules, const Weather& weather, Surface ground) {
    if (ground == Surface::road) return weather.road;
    return weather.offRoad * (ground == Surface::wood ? rules.woodsPace : rules.offRoadPace);
}

}  // namespace

Result<Route> planRoute(const Picture& picture, const Pawn& pawn, const Step& step, Point from) {
    return planRoute(picture, picture.overlayFor(pawn), step, from);
}

Result<Route> planRoute(const Picture& picture, const Overlay& overlay, const Step& step, Point from) {
    const Going going{picture.rules.march.offRoadPace, picture.rules.march.woodsPace};
    std::vector<Target> stops = step.via;
    stops.push_back(step.target);
    Route route{from, {}};
    for (const Target& stop : stops) {
        const auto leg =
            findRoute(picture.map, overlay, going, step.offRoad ? Travel::offRoad : Travel::road, route.end(), stop.at);
        if (!leg) return leg;
        route.append(*leg);
    }
    return route;
}

bool isAtLimit(const MarchRules& rules, const Tally& tally, const Weather& weather) {
    return tally.today + weather.fatigue > rules.perDay || tally.inARow >= rules.inARow;
}

Tally afterMarching(const MarchRules& rules, Tally tally, const Weather& weather) {
    const Ticks past = isAtLimit(rules, tally, weather) ? 1 : 0;
    return {tally.today + weather.fatigue, tally.inARow + 1, 0, tally.pastLimit + past};
}

Tally afterHalting(const MarchRules& rules, Tally tally) {
    if (tally.inARow > 0 && ++tally.halted >= rules.toEndARun) tally.inARow = tally.halted = 0;
    return tally;
}

bool costsBp(const MarchRules& rules, const Tally& before, const Tally& after) {
    return after.pastLimit > before.pastLimit && before.pastLimit % rules.forcedEvery == 0;
}

Km advanceAlong(const MarchRules& rules, const Weather& weather, const Route& route, Km along, Km roadKm) {
    Km end = 0;
    for (const Stretch& stretch : route.stretches) {
        end += stretch.km;
        if (end <= along + hair) continue;
        const double pace = paceOn(rules, weather, stretch.ground);
        if (roadKm * pace < end - along - hair) return along + std::max(0.0, roadKm * pace);
        roadKm -= (end - along) / pace;
        along = end;
    }
    return end;
}

}  // namespace estafette
