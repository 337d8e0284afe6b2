#include "core/common/formats/geojson.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <locale>

namespace estafette {
namespace {

/// Shapefiles, and so maps made from them, have their property names in capitals.
void lowerPropertyNames(Node& feature) {
    if (!feature.find("properties")) return;
    Node& properties = feature.at("properties");
    for (std::string& key : properties.keys) {
        std::string lower = key;
        for (char& letter : lower) letter = std::tolower(letter, std::locale::classic());
        if (!properties.find(lower)) key = lower;
    }
}

}  // namespace

GeoJson::GeoJson(std::string_view text, Point farthest) {
    // A list has no use for its `number`, which is made its place in `lines_`.
    root_ = parseJson(text, [&](Node& outer, const Node& list) {
        if (!isPosition(list, farthest)) return false;
        if (outer.number == 0) {
            outer.number = static_cast<double>(lines_.size());
            lines_.emplace_back();
        }
        lines_[static_cast<std::size_t>(outer.number)].push_back({list.items[0].number, list.items[1].number});
        return true;
    });
    if (!root_.find("features")) return;
    for (Node& feature : root_.at("features").items) lowerPropertyNames(feature);
}

const Line& GeoJson::positionsIn(const Node& list) const {
    return lines_.at(list.kind == Node::Kind::list ? static_cast<std::size_t>(list.number) : 0);
}

bool isPosition(const Node& node, Point farthest) {
    const auto within = [&](std::size_t i, double most) {
        return node.items[i].kind == Node::Kind::number && std::abs(node.items[i].number) <= most;
    };
    return node.kind == Node::Kind::list && node.items.size() >= 2 && within(0, farthest.x) && within(1, farthest.y);
}

Line joinedEndToEnd(std::vector<Line> parts) {
    std::deque<Point> whole(parts.front().begin(), parts.front().end());
    parts.erase(parts.begin());
    while (!parts.empty()) {
        const auto gapTo = [](Point end, const Line& part) {
            return std::min(distance(end, part.front()), distance(end, part.back()));
        };
        const auto next = std::ranges::min_element(parts, {}, [&](const Line& part) {
            return std::min(gapTo(whole.back(), part), gapTo(whole.front(), part));
        });
        const bool after = gapTo(whole.back(), *next) <= gapTo(whole.front(), *next);
        const Point end = after ? whole.back() : whole.front();
        if (distance(end, next->back()) < distance(end, next->front())) std::ranges::reverse(*next);
        for (const Point point : *next) after ? whole.push_back(point) : whole.push_front(point);
        parts.erase(next);
    }
    return {whole.begin(), whole.end()};
}

}  // namespace estafette
