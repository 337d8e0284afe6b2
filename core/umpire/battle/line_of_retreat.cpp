#include "core/umpire/battle/line_of_retreat.h"

#include <cmath>

#include "core/seat/planning/marching.h"
#include "core/seat/planning/retreat.h"

namespace estafette {
namespace {

Line offItsOwnEdge(const Pawn& pawn, const Frame& frame) {
    const Point at = frame.toTable(pawn.at());
    return {pawn.at(), rounded(frame.toMap({at.x, at.y + std::copysign(frame.depth, at.y)}))};
}

}  // namespace

Line chooseRetreat(const Picture& picture, const Pawn& pawn, const Frame& frame) {
    const auto step = planRetreat(picture, pawn, enemiesInSight(picture), false);
    if (!step) return offItsOwnEdge(pawn, frame);
    const auto route = planRoute(picture, pawn, *step, pawn.at());
    return route ? route->line() : offItsOwnEdge(pawn, frame);
}

Line lineOfRetreat(const World& world, const Map& map, const Rules& rules, const Battle& battle, const Pawn& pawn,
                   const Sector& sector) {
    if (!sector.handedOut)
        return chooseRetreat(pictureOf(world, map, rules, world.commanderOf(pawn)), pawn, sector.frame);
    const Contingent& contingent = battle.contingents.at(pawn.id);
    if (!contingent.retreat.empty()) return contingent.retreat;
    const Line& came = contingent.approach;
    const Point centre = sector.frame.centre;
    if (came.size() > 1 && distance(came.front(), centre) > distance(came.back(), centre))
        return {came.rbegin(), came.rend()};
    return offItsOwnEdge(pawn, sector.frame);
}

}  // namespace estafette
