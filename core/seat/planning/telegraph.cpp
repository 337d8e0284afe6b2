#include "core/seat/planning/telegraph.h"

namespace estafette {

bool isWired(const Map& map, const Rules& rules, Point from, Point to,
             const std::function<std::pair<Overlay, std::vector<Line>>()>& war) {
    const CourierRules& figures = rules.couriers;
    if (figures.telegraphKm == 0) return false;
    const auto stationsNear = [&](Point point) {
        auto places = map.placesWithin(point, figures.telegraphKm + hair);
        std::erase_if(places, [&](std::size_t place) { return !map.places[place].station; });
        return places;
    };
    const auto here = stationsNear(from);
    const auto there = stationsNear(to);
    if (here.empty() || there.empty()) return false;
    auto [overlay, enemies] = war();
    for (const Line& column : enemies) {
        for (const Point part : sampled(column, figures.telegraphClearKm / 10))
            overlay.closed.push_back({part, figures.telegraphClearKm + 2 * hair});
    }
    for (const std::size_t one : here) {
        for (const std::size_t other : there) {
            if (one != other && findRoute(map, overlay, {}, Travel::rail, map.places[one].at, map.places[other].at))
                return true;
        }
    }
    return false;
}

bool seemsWired(const Picture& picture, Point from, Point to) {
    return isWired(picture.map, picture.rules, from, to, [&] {
        std::vector<Line> enemies;
        enemies.reserve(picture.knowledge.contacts.size());
        for (const auto& entry : picture.knowledge.contacts) enemies.push_back({entry.second.at});
        return std::pair(picture.overlayFor({}), enemies);
    });
}

}  // namespace estafette
