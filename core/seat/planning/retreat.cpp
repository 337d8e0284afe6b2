#include "core/seat/planning/retreat.h"

#include <algorithm>

#include "core/seat/planning/marching.h"

namespace estafette {
namespace {

/// Where its column has come from or, if it is drawn up on the spot, the rest of its general's command.
Point rearOf(const Picture& picture, const Pawn& pawn) {
    if (distance(pawn.column.back(), pawn.at()) > retreatSlack) return pawn.column.back();
    Point sum;
    int count = 0;
    for (const Pawn* other : picture.pawns) {
        if (other->engaged || other->id == pawn.id) continue;
        sum = sum + other->at();
        ++count;
    }
    return count > 0 ? sum * (1.0 / count) : picture.self.at;
}

/// The nearest of its side's depots or, failing that, its rear.
Point homeOf(const Picture& picture, const Pawn& pawn) {
    Nearest home{rearOf(picture, pawn)};
    for (const Landmark* one : picture.landmarks) {
        const Km km = distance(one->at, pawn.at());
        if (one->feeds() && one->side == pawn.side && km < home.gap) home = {one->at, 0, km};
    }
    return home.point;
}

/// The villages round about, those on the way home first; then open country, fanning out from straight away.
std::vector<Step> refuges(const Picture& picture, const Pawn& pawn, const Enemies& enemies) {
    const Km clear = picture.rules.engagement.fallBackKm;
    std::vector<Step> steps;
    for (const std::size_t i : picture.map.placesWithin(pawn.at(), 2 * clear)) {
        const Place& place = picture.map.places[i];
        steps.push_back({.kind = marchStep, .target = {place.name, place.at}, .forced = true});
    }
    const Point home = homeOf(picture, pawn);
    std::ranges::stable_sort(steps, {}, [&](const Step& step) {
        return distance(step.target.at, pawn.at()) + 0.9 * distance(step.target.at, home);
    });

    const Point nearest = *std::ranges::min_element(enemies, {}, [&](Point at) { return distance(at, pawn.at()); });
    const Point away = heading(nearest, pawn.at());
    const Km justEnough = std::max(0.0, clear - distance(nearest, pawn.at())) + retreatSlack;
    for (const double aside : {0.0, 0.5, -0.5, 1.0, -1.0, 3.0, -3.0}) {
        const Point direction = heading({}, away + Point{-away.y, away.x} * aside);
        for (const Km length : {justEnough, clear + retreatSlack, 2 * clear}) {
            const Target target{{}, rounded(pawn.at() + direction * length)};
            steps.push_back({.kind = marchStep, .target = target, .forced = true});
            steps.push_back({.kind = marchStep, .target = target, .forced = true, .offRoad = true});
        }
    }
    return steps;
}

/// The head of the column is clear, and is as good as there already, so this would leave its tail in the fight.
bool movesNothing(const Picture& picture, const Pawn& pawn, const Step& step, const Enemies& enemies) {
    return gapTo(enemies, {pawn.at()}) > picture.rules.engagement.rangeKm + hair &&
           distance(step.target.at, pawn.at()) < retreatSlack;
}

bool keepsClear(const Route& route, const Enemies& enemies) {
    // Half the slack, so that a route that passes here is not stopped on the ground by a rounding error.
    return gapTo(enemies, route.line()) >= gapTo(enemies, {route.from}) - retreatSlack / 2;
}

}  // namespace

Enemies enemiesInSight(const Picture& picture) {
    Enemies enemies;
    for (const auto& [id, contact] : picture.knowledge.contacts) {
        if (contact.seen == picture.almanac.now) enemies.push_back(contact.at);
    }
    return enemies;
}

Km gapTo(const Enemies& enemies, const Line& line) {
    Km gap = farAway;
    for (const Point enemy : enemies) gap = std::min(gap, nearestOn(line, enemy).gap);
    return gap;
}

bool leadsAway(const Picture& picture, const Pawn& pawn, const Step& step, const Enemies& enemies) {
    if (gapTo(enemies, {step.target.at}) <= gapTo(enemies, {pawn.at()}) || movesNothing(picture, pawn, step, enemies))
        return false;
    const auto route = planRoute(picture, pawn, step, pawn.at());
    return route && keepsClear(*route, enemies);
}

std::optional<Step> planRetreat(const Picture& picture, const Pawn& pawn, const Enemies& enemies, bool desperate) {
    if (enemies.empty()) return std::nullopt;
    const Km clear = picture.rules.engagement.fallBackKm;
    for (const Step& step : refuges(picture, pawn, enemies)) {
        if (gapTo(enemies, {step.target.at}) < clear || movesNothing(picture, pawn, step, enemies)) continue;
        const auto route = planRoute(picture, pawn, step, pawn.at());
        if (route && (desperate || (route->length() <= 3 * clear && keepsClear(*route, enemies)))) return step;
    }
    return std::nullopt;
}

}  // namespace estafette
