#include "core/umpire/operations/obstacles.h"

#include <algorithm>

#include "core/common/map/routing.h"
#include "core/umpire/world/proximity.h"

namespace estafette {
namespace {

/// A train pulls up this far short of a break, and feels its way toward the enemy by as much.
constexpr Km railGrain = 0.1;

}  // namespace

std::optional<Obstacle> obstacleBefore(const Play& play, const Train& train, Km wanted) {
    std::optional<Obstacle> found;
    if (const auto cut = play.firstBreak({}, train.route, train.run.along); cut && *cut - railGrain < wanted) {
        wanted = std::max(train.run.along, *cut - railGrain);
        found = {wanted, false};
    }
    const Km range = play.rules.engagement.rangeKm;
    auto enemies = play.proximity()->enemiesWithin(train.side, train.route.part(train.run.along, wanted).line(), range);
    std::erase_if(enemies, [&](const Pawn* enemy) { return isSheltered(play.world(), enemy->side, enemy->at()); });
    for (Km along = train.run.along; along < wanted && !enemies.empty(); along += railGrain) {
        const Point next = train.route.pointAt(along + railGrain);
        const auto closesWith = [&](const Pawn* enemy) {
            const Km gap = nearestOn(enemy->column, next).gap;
            return gap <= range && gap < nearestOn(enemy->column, train.route.pointAt(along)).gap;
        };
        if (!isSheltered(play.world(), train.side, next) && std::ranges::any_of(enemies, closesWith))
            return Obstacle{std::min(along + railGrain, wanted), true};
    }
    return found;
}

Message tellOfObstacle(Play& play, const GeneralId& seat, const std::string& train, Point at, bool enemy) {
    Message news = msg(enemy ? "rail.enemy-ahead" : "rail.line-cut", train, play.map.describe(at));
    play.alert(seat, news);
    for (const Site* site : standing(Effect::breach, play.world().sites)) {
        if (distance(site->at, at) < 3 * railGrain) play.emit(SeatInformed{seat, {.sites = {*site}}});
    }
    return news;
}

}  // namespace estafette
