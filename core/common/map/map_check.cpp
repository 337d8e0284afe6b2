#include "core/common/map/map_check.h"

// In this order, and before the graph headers, or disjoint_sets does not find the right get().
#include <boost/property_map/property_map.hpp>

#include <boost/pending/disjoint_sets.hpp>

#include <algorithm>
#include <set>

namespace estafette {
namespace {

void warn(Problems& problems, const Source& source, Message what) {
    problems.warn(source.file, source.line, std::move(what));
}

void checkPlaces(const Map& map, Problems& problems) {
    const std::size_t count = map.places.size();
    boost::disjoint_sets_with_storage<> joinedUp(count);
    std::vector<bool> hasRail(count);
    for (const Way& way : map.ways) {
        if (way.isRail()) {
            hasRail[way.from] = hasRail[way.to] = true;
        } else {
            joinedUp.union_set(way.from, way.to);
        }
    }
    std::vector<std::size_t> sizes(count);
    for (std::size_t i = 0; i < count; ++i) ++sizes[joinedUp.find_set(i)];
    const auto mainland = static_cast<std::size_t>(std::ranges::max_element(sizes) - sizes.begin());
    for (std::size_t i = 0; i < count; ++i) {
        const Place& place = map.places[i];
        const std::size_t group = joinedUp.find_set(i);
        if (group != mainland && !map.isNeutral(place.at)) {
            warn(problems, place.source,
                 msg(sizes[group] == 1 ? "sense.no-road" : "sense.cut-off", place.name, map.places[mainland].name));
        }
        if (place.station && !hasRail[i]) warn(problems, place.source, msg("sense.no-railway", place.name));
        for (const std::size_t other : map.placesWithin(place.at, 0.05)) {
            if (other < i) warn(problems, place.source, msg("sense.same-spot", place.name, map.places[other].name));
        }
    }
}

void checkWays(const Map& map, Problems& problems) {
    constexpr double winding = 3;
    constexpr Km adrift = 1;
    constexpr int mostBridges = 3;
    std::map<std::pair<std::size_t, std::size_t>, int> bridges;
    for (const Bridge& bridge : map.bridges()) {
        if (++bridges[{bridge.way, bridge.crossing.river}] != mostBridges + 1) continue;
        const Way& way = map.ways[bridge.way];
        warn(problems, way.source,
             msg("sense.weaves", map.places[way.from].name, map.places[way.to].name,
                 map.rivers[bridge.crossing.river].name));
    }
    std::set<std::tuple<std::size_t, std::size_t, bool, long>> seen;
    for (const Way& way : map.ways) {
        const Km straight = distance(way.line.front(), way.line.back());
        const auto flag = [&](const char* key, Km km) {
            warn(problems, way.source, msg(key, map.places[way.from].name, map.places[way.to].name, km, straight));
        };
        if (way.adrift > adrift) flag("sense.adrift", way.adrift);
        if (way.length < straight * 0.9) flag("sense.too-short", way.length);
        if (way.length > winding * straight + 1) flag("sense.too-long", way.length);
        if (!seen.emplace(std::min(way.from, way.to), std::max(way.from, way.to), way.isRail(),
                          std::lround(way.drawn * 100))
                 .second)
            flag("sense.twice", 0);
    }
}

}  // namespace

void checkSense(const Map& map, Problems& problems) {
    checkPlaces(map, problems);
    checkWays(map, problems);
}

}  // namespace estafette
