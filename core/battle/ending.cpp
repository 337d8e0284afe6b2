#include "core/battle/ending.h"

#include "core/battle/account.h"
#include "core/battle/hand_back.h"
#include "core/battle/layout.h"
#include "core/battle/one_off.h"
#include "core/battle/table_clock.h"
#include "core/nach_paris/aftermath.h"
#include "core/operations/proximity.h"
#include "core/planning/marching.h"
#include "core/planning/retreat.h"

namespace estafette {
namespace {

struct WayBack {
    std::optional<Point> to;  ///< None if it is trapped.
    bool cut = false;         ///< It must pass close to the enemy.
};

/// Along its line of retreat, until it is well out of range of those that it fought.
WayBack wayBack(const Play& play, const Pawn& pawn, const Battle& battle) {
    const Picture picture = play.picture(pawn);
    Enemies enemies;
    for (const PawnId& id : battle.pawns) {
        if (play.pawn(id).side == pawn.side) continue;
        const Line parts = sampled(play.pawn(id).column, retreatSlack / 2);
        enemies.insert(enemies.end(), parts.begin(), parts.end());
    }
    const Km clear = play.rules.engagement.rangeKm + retreatSlack;
    if (gapTo(enemies, {pawn.at()}) >= clear) return {pawn.at()};
    auto step = planRetreat(picture, pawn, enemies, false);
    const bool detour = !step;
    if (!step) step = planRetreat(picture, pawn, enemies, true);
    if (!step) return {std::nullopt, true};
    Route route = planRoute(picture, pawn, *step, pawn.at()).value();
    const auto broken = firstBreak(play.map, play.trueOverlay(pawn.side, pawn), route, 0);
    if (broken) route = route.part(0, *broken - retreatSlack / 5);
    const Line path = sampled(route.line(), retreatSlack / 5);
    const auto safe = std::ranges::find_if(path, [&](Point point) {
        return gapTo(enemies, {point}) >= clear || isSheltered(play.world(), pawn.side, point);
    });
    const bool runsTheGauntlet = detour && gapTo(enemies, route.line()) < play.rules.engagement.pursuitKm;
    return {safe == path.end() ? route.end() : *safe, runsTheGauntlet || safe == path.end()};
}

void harry(Play& play, const BattleId& id, const Decision& decision, const std::map<PawnId, WayBack>& ways) {
    Battle draft = play.world().battles.at(id);
    const Sector& sector = draft.sector(*decision.sectors.begin());
    std::set<PawnId> cutOff;
    std::set<PawnId> clear;
    for (const auto& [pawn, way] : ways) {
        if (!way.to && !decision.trappedSurrender) refuse("battle.trapped", play.pawn(pawn).name);
        if (way.cut) cutOff.insert(pawn);
        if (!way.cut && way.to == play.pawn(pawn).at()) clear.insert(pawn);
    }
    auto game = gameOf(play.world(), play.rules, draft, sector, decision.sectors, sector.time, play.world().seed);
    if (decision.pursuit)
        nach_paris::pursue(game, decision.holds, ticksLeft(play.rules.clock, sector.time), cutOff, clear);
    putBack(draft, game);
    noteTales(play.world(), draft, game, sector);
    for (auto& [name, one] : draft.troops) {
        if (!ways.contains(one.troop.pawn) || ways.at(one.troop.pawn).to || one.sector == 0) continue;
        one.troop.lose(one.troop.bp, 1);
        one.troop.menLost = one.troop.men;
    }
    for (const auto& [pawn, way] : ways) {
        if (!way.to)
            draft.account.push_back({sector.time, sector.number, pawn, msg("story.surrenders", play.pawn(pawn).name)});
    }
    record(play, draft);
}

void standDown(Play& play, const Pawn& pawn) {
    play.emit(OrderTaken{pawn.id, {{}, Stance::none, pawn.order.written, pawn.order.serial}, OrderSource::own});
    play.emit(EngagementChanged{pawn.id, false});
}

void fallBack(Play& play, const std::map<PawnId, WayBack>& ways) {
    for (const auto& [id, way] : ways) {
        if (!play.world().pawns.contains(id) || !way.to) continue;
        standDown(play, play.pawn(id));
        if (way.to == play.pawn(id).at()) continue;
        play.emit(PawnFellBack{id, *way.to});
        play.alert(play.pawn(id), msg("log.fell-back", play.pawn(id).name, play.map.describe(*way.to)));
    }
}

/// The rest of the battle goes on. Those who have won here march to it.
void closeSectors(Play& play, const BattleId& id, const Decision& decision) {
    Battle draft = play.world().battles.at(id);
    const Sector& first = draft.sector(*decision.sectors.begin());
    const Message cause =
        msg("sector.decided", sectorName(play.map, draft, first), play.world().almanac.nameOf(decision.holds));
    draft.account.push_back({first.time, first.number, {}, cause});
    std::set<PawnId> staying;
    for (const PawnId& pawn : draft.pawns) {
        if (play.pawn(pawn).side == decision.holds || !decision.sectors.contains(draft.sectorOf(pawn)))
            staying.insert(pawn);
    }
    for (const int number : decision.sectors) dissolve(draft, number);
    record(play, draft, {cause});
    play.emit(BattleChanged{id, staying});
}

}  // namespace

void giveField(Play& play, const Battle& before, const Decision& decision) {
    const World& world = play.world();
    const Battle& battle = world.battles.at(before.id);
    placePawns(play, battle.id, decision.sectors);
    std::map<PawnId, WayBack> ways;
    for (const PawnId& id : battle.pawns) {
        const Pawn& pawn = play.pawn(id);
        if (pawn.side != decision.holds && decision.sectors.contains(battle.sectorOf(id)) && lastingBpOf(pawn) > 0 &&
            !world.almanac.oneOff)
            ways[id] = wayBack(play, pawn, battle);
    }
    harry(play, battle.id, decision, ways);
    tellStories(play, before);
    reportLosses(play, before);
    removeTheDead(play, battle.id);
    if (decision.sectors.size() < battle.sectors.size()) {
        closeSectors(play, battle.id, decision);
    } else if (world.almanac.oneOff) {
        endOneOff(play, battle.id, decision.holds);
    } else {
        const std::set<PawnId> pawns = battle.pawns;
        play.emit(BattleClosed{battle.id, BattleEnd::decided, decision.holds});
        for (const PawnId& id : pawns) {
            if (play.pawn(id).side != decision.holds) continue;
            standDown(play, play.pawn(id));
            play.alert(play.pawn(id), msg("journal.holds-field", play.pawn(id).name));
        }
    }
    fallBack(play, ways);
}

}  // namespace estafette
