#include "core/umpire/tactics/nach_paris/aftermath.h"

#include <algorithm>

namespace estafette::nach_paris {

namespace {

bool straggles(const Game& game, const Troop& troop) {
    return !troop.isSteady() || troop.bp <= troop.startBp * game.charts.quick.spentShare ||
           std::ranges::any_of(game.troops, [&](const Troop& enemy) {
               return enemy.side != troop.side && enemy.isSteady() &&
                      game.inchesBetween(troop, enemy) <= game.charts.losses.contact;
           });
}

}  // namespace

SideId holderOf(const Charts& charts, const std::vector<const Troop*>& troops, bool nightfall) {
    struct Strength {
        double atStart = 0;
        double inHand = 0;
    };
    const Charts::Quick& quick = charts.quick;
    std::map<SideId, Strength> sides;
    for (const Troop* troop : troops) {
        Strength& side = sides[troop->side];
        side.atStart += troop->fullMen() * troop->startBp;
        if (troop->isSteady() && troop->bp > troop->startBp * quick.spentShare)
            side.inHand += troop->fullMen() * troop->bp;
    }
    const auto best = std::ranges::max_element(sides, {}, [](const auto& entry) { return entry.second.inHand; });
    if (best == sides.end() || best->second.inHand == 0) return {};
    const bool allGiveWay = std::ranges::all_of(sides, [&](const auto& entry) {
        const Strength& side = entry.second;
        return entry.first == best->first ||
               (side.inHand < side.atStart * (nightfall ? quick.duskShare : quick.breakShare) &&
                side.inHand * quick.breakOdds <= best->second.inHand);
    });
    return allGiveWay ? best->first : SideId{};
}

void pursue(Game& game, const SideId& winner, Ticks toNightfall, const std::set<PawnId>& cutOff,
            const std::set<PawnId>& outOfReach) {
    const Charts::Losses& rules = game.charts.losses;
    int unmatched = 0;
    bool hasHorse = false;
    std::vector<Troop*> quarry;
    for (Troop& troop : game.troops) {
        const bool horse = game.profile(troop).arm == Arm::cavalry;
        if (horse && troop.isSteady() && troop.bp >= troop.fullBp * rules.freshShare) {
            unmatched += troop.side == winner ? 1 : -1;
            hasHorse = hasHorse || troop.side == winner;
        }
        if (troop.side != winner && troop.bp > 0 && !outOfReach.contains(troop.pawn)) quarry.push_back(&troop);
    }
    // Each regiment finds a quarry of its own: the broken first, and then the weakest on foot.
    std::ranges::stable_sort(quarry, {}, [&](const Troop* troop) {
        return std::tuple(troop->isSteady(), game.profile(*troop).arm == Arm::cavalry, troop->bp);
    });
    const bool pursued = hasHorse && toNightfall >= rules.daylightTicks;
    for (Troop* troop : quarry) {
        const int lost = (unmatched-- > 0 ? rules.pursuitBp : 0) + (straggles(game, *troop) ? rules.stragglerBp : 0);
        if (pursued && lost > 0) {
            game.lose(*troop, lost);
            game.tell(*troop, Deed::isHarried);
        }
        if (cutOff.contains(troop->pawn) && troop->bp > 0 && rules.cutOffBp > 0) {
            game.lose(*troop, rules.cutOffBp);
            game.tell(*troop, Deed::isCutOff);
        }
    }
}

}  // namespace estafette::nach_paris
