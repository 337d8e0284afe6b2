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

void loseToPursuit(Game& game, Troop& troop, int bp, Deed deed) {
    const int before = troop.menLost;
    troop.lose(bp, game.charts.losses.stragglers);
    troop.prisoners += troop.menLost - before;
    game.tell(troop, deed);
}

int prisonersOf(const Game& game) {
    int prisoners = 0;
    for (const Troop& troop : game.troops) prisoners += troop.prisoners;
    return prisoners;
}

/// Rearguards and strays are not rounded up for nothing: it falls on the winner's cavalry, and on his troops that have
/// fought.
void payForPrisoners(Game& game, const SideId& winner, int prisoners) {
    constexpr double takenForEachLost = 6;
    double men = 0;
    const auto pays = [&](const Troop& troop) {
        return troop.side == winner && troop.isSteady() &&
               (troop.menLost > 0 || game.profile(troop).arm == Arm::cavalry);
    };
    for (const Troop& troop : game.troops) men += pays(troop) ? troop.fullMen() : 0;
    for (Troop& troop : game.troops) {
        if (pays(troop)) troop.bleed(std::min(game.charts.losses.leftBehind * 2, prisoners / takenForEachLost / men));
    }
}

}  // namespace

void pursue(Game& game, const SideId& winner, Ticks toNightfall, const std::set<PawnId>& cutOff,
            const std::set<PawnId>& outOfReach) {
    const Charts::Losses& rules = game.charts.losses;
    constexpr double foundInTheDark = 0.5;
    const bool daylight = toNightfall >= rules.daylightTicks;
    const int takenBefore = prisonersOf(game);
    int unmatched = 0;
    bool hasHorse = false;
    std::vector<Troop*> quarry;
    for (Troop& troop : game.troops) {
        const bool horse = game.profile(troop).arm == Arm::cavalry;
        if (horse && troop.isSteady() && troop.bp >= troop.fullBp * rules.freshShare) {
            unmatched += troop.side == winner ? 1 : -1;
            hasHorse = hasHorse || troop.side == winner;
        }
        if (troop.side == winner || outOfReach.contains(troop.pawn)) continue;
        troop.scatter(std::min(rules.leftBehind, 1.0 * troop.menLost / troop.fullMen()));
        troop.giveUp(static_cast<int>(troop.stragglers * rules.stragglersTaken * (daylight ? 1 : foundInTheDark)));
        if (troop.bp > 0) quarry.push_back(&troop);
    }
    // Each regiment finds a quarry of its own: the broken first, and then the weakest on foot.
    std::ranges::stable_sort(quarry, {}, [&](const Troop* troop) {
        return std::tuple(troop->isSteady(), game.profile(*troop).arm == Arm::cavalry, troop->bp);
    });
    const bool pursued = hasHorse && daylight;
    for (Troop* troop : quarry) {
        const int lost = (unmatched-- > 0 ? rules.pursuitBp : 0) + (straggles(game, *troop) ? rules.stragglerBp : 0);
        if (pursued && lost > 0) loseToPursuit(game, *troop, lost, Deed::isHarried);
        if (cutOff.contains(troop->pawn) && troop->bp > 0 && rules.cutOffBp > 0)
            loseToPursuit(game, *troop, rules.cutOffBp, Deed::isCutOff);
    }
    payForPrisoners(game, winner, prisonersOf(game) - takenBefore);
}

}  // namespace estafette::nach_paris
