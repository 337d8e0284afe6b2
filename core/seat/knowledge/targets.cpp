#include "core/seat/knowledge/targets.h"

#include "core/common/base/limits.h"

namespace estafette {

Target readTarget(const Field& field, const Map& map) {
    if (field.is(Node::Kind::text)) {
        const Place& place = map.place(field.word());
        return {place.name, place.at};
    }
    if (!field.is(Node::Kind::list) || field.node().items.size() != 2) field.fail("order.wants-place", field.name());
    const auto pair = field.items();
    const auto km = [&](std::size_t i) { return pair[i].number(-limits::farthestKm, limits::farthestKm); };
    return {{}, {km(0), km(1)}};
}

std::vector<Target> readTargets(const Field& holder, const char* key, const Map& map) {
    const auto items = holder.itemsOf(key);
    if (items.size() > limits::waypoints) holder.fail("limit.items", key, limits::waypoints);
    std::vector<Target> targets;
    targets.reserve(items.size());
    for (const Field& item : items) targets.push_back(readTarget(item, map));
    return targets;
}

Target readStation(const Field& field, const Map& map) {
    const Place& place = map.place(field.word());
    if (!place.station) field.fail("rail.no-station", place.name);
    return {place.name, place.at};
}

Node toNode(const Target& target) {
    return target.place.empty() ? Node::list({target.at.x, target.at.y}) : Node(target.place);
}

Node toNode(const std::vector<Target>& targets) {
    Node list = Node::list();
    for (const Target& target : targets) list.items.push_back(toNode(target));
    return list;
}

}  // namespace estafette
