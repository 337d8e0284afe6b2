#include "core/seat/planning/obedience.h"

#include <set>

#include "core/seat/knowledge/wording.h"

namespace estafette {
namespace {

/// A corps needs room: a pawn this near its goal is there.
constexpr Km thereabouts = 4;
constexpr Km beside = 1;

void checkRoads(const Picture& picture, const Pawn& pawn, const Directive& directive, Point end,
                const std::vector<std::string>& passes, std::vector<Message>& found) {
    for (const Target& road : directive.roads) {
        const Place& place = picture.map.nearestPlace(road.at);
        // One that is behind the pawn, or beyond the end of its march, is not at issue.
        const Km whole = distance(pawn.at(), end);
        const bool onTheWay = distance(place.at, end) < whole && distance(pawn.at(), place.at) < whole;
        if (onTheWay && std::ranges::count(passes, place.name) == 0)
            found.push_back(msg("conflict.road", pawn.name, place.name));
    }
}

}  // namespace

std::vector<std::string> placesPassed(const Map& map, const Line& route) {
    std::set<std::string> names;
    for (const Point point : route.empty() ? route : sampled(route, beside / 2)) {
        for (const std::size_t i : map.placesWithin(point, beside)) names.insert(map.places[i].name);
    }
    return {names.begin(), names.end()};
}

std::vector<Message> conflictsOf(const Picture& picture, const Pawn& pawn, const Order& order,
                                 const std::vector<std::string>& passes) {
    std::vector<Message> found;
    const Delivery* letter = picture.knowledge.directive();
    if (!letter || !letter->dispatch.directive) return found;
    const Directive& directive = *letter->dispatch.directive;
    const bool aggressive = directive.attitude == Attitude::aggressive;
    const Stance stance = pawn.stance == Stance::withdraw ? pawn.stance : order.onContact;
    if (stance == (aggressive ? Stance::withdraw : Stance::attack))
        found.push_back(msg(aggressive ? "conflict.timid" : "conflict.rash", pawn.name));

    // Fighting and reconnaissance are a corps general's own business.

    if (pawn.engaged || pawn.mission != Mission::none || std::ranges::any_of(order.steps, &Step::isMission))
        return found;
    std::optional<Point> end;
    for (const Step& step : order.steps) {
        if (step.goesSomewhere()) end = step.target.at;
    }
    const auto toGo = [&](Point from) { return directive.goal ? distance(from, directive.goal->at) : farAway; };
    if (!end) {
        if (directive.task == Task::march && toGo(pawn.at()) > thereabouts)
            found.push_back(msg("conflict.idle", pawn.name));
    } else if (directive.task == Task::rest && !directive.goal) {
        found.push_back(msg("conflict.restless", pawn.name));
    } else if (directive.goal && toGo(*end) > std::max(thereabouts, toGo(pawn.at()) + beside)) {
        found.push_back(msg("conflict.astray", pawn.name, describe(picture.map, *directive.goal)));
    } else {
        checkRoads(picture, pawn, directive, *end, passes, found);
    }
    return found;
}

std::vector<Message> conflictsOf(const Picture& picture, const Pawn& pawn) {
    const Dispatch* dispatch = picture.knowledge.lastOrderFor(pawn.id);
    const Delivery* directive = picture.knowledge.directive();
    if (!directive) return {};
    if (dispatch && dispatch->order && dispatch->order->isLaterThan(pawn.order))
        return conflictsOf(picture, pawn, *dispatch->order, dispatch->passes);
    // A march that was ordered under this directive, and is done, is no idleness.
    if (!pawn.step() && pawn.progress.step > 0 && pawn.order.written >= directive->received &&
        !directive->dispatch.directive->goal)
        return {};
    Order left = pawn.order;
    left.steps.erase(left.steps.begin(), left.steps.begin() + pawn.progress.step);
    return conflictsOf(picture, pawn, left, dispatch ? dispatch->passes : std::vector<std::string>{});
}

}  // namespace estafette
