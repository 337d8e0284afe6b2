#include "core/umpire/battle/ending.h"

#include <cmath>
#include <ranges>

#include "core/seat/planning/marching.h"
#include "core/seat/planning/retreat.h"
#include "core/umpire/battle/absentees.h"
#include "core/umpire/battle/account.h"
#include "core/umpire/battle/hand_back.h"
#include "core/umpire/battle/layout.h"
#include "core/umpire/battle/players.h"
#include "core/umpire/battle/table_clock.h"
#include "core/umpire/battle/tactical_system.h"
#include "core/umpire/operations/couriers.h"
#include "core/umpire/operations/regrouping.h"
#include "core/umpire/operations/reports.h"
#include "core/umpire/world/club_tables.h"
#include "core/umpire/world/narration.h"
#include "core/umpire/world/proximity.h"

namespace estafette {
namespace {

struct WayBack {
    std::optional<Point> to;  ///< None if it is trapped.
    bool cut = false;         ///< It must pass close to the enemy.
    bool inRange = false;     ///< Of the enemy, as it starts.
    bool closesUp = false;    ///< Its head stays where it is, but its tail is still in range.
};

using Prizes = std::map<std::string, Point>;

/// The objectives that lie on these tables, or beside the winner's troops.
Prizes prizesOf(const Play& play, const Battle& battle, const Decision& decision) {
    Prizes prizes;
    for (const Landmark& one : play.world().landmarks) {
        const auto isOn = [&](int sector) { return battle.findSector(sector)->frame.holds(one.at); };
        const auto isBeside = [&](const PawnId& id) {
            return play.world().almanac.areFriends(play.pawn(id).side, decision.holds) &&
                   decision.sectors.contains(battle.sectorOf(id)) &&
                   isWithin(play.pawn(id).column, one.at, play.rules.objectiveHeldKm + hair);
        };
        const auto isElsewhere = [&](const Sector& other) {
            return !decision.sectors.contains(other.number) && other.frame.holds(one.at);
        };
        const auto shelters = [&](const Side& side) {
            return !play.world().almanac.areFriends(side.id, decision.holds) &&
                   isSheltered(play.world(), side.id, one.at);
        };
        if (one.kind == LandmarkKind::objective &&
            (std::ranges::any_of(decision.sectors, isOn) || std::ranges::any_of(battle.pawns, isBeside)) &&
            std::ranges::none_of(battle.sectors, isElsewhere) &&
            std::ranges::none_of(play.world().almanac.sides, shelters))
            prizes[one.place] = one.at;
    }
    return prizes;
}

/// Along its line of retreat, until it is well out of range of those that it fought, and clear of what they have won.
/// `gone` are those that have fallen back already. If the enemy is to draw off too, it goes only `share` of the way.
/// One that is `routed` from a club's table goes as far as a withdrawal does, so that the evening's result stands.
WayBack wayBack(const Play& play, const Pawn& pawn, const Battle& battle, const Prizes& prizes,
                const std::map<PawnId, WayBack>& gone, double share, bool routed) {
    const Picture picture = play.picture(pawn);
    Enemies enemies;
    for (const PawnId& id : battle.pawns) {
        if (play.world().almanac.areFriends(play.pawn(id).side, pawn.side)) continue;
        const bool moved = gone.contains(id) && gone.at(id).to && gone.at(id).to != play.pawn(id).at();
        const Line parts = moved ? Line{*gone.at(id).to} : sampled(play.pawn(id).column, retreatSlack / 2);
        enemies.insert(enemies.end(), parts.begin(), parts.end());
    }
    const Km wholeWay = play.rules.engagement.rangeKm + retreatSlack;
    const Km clear = std::lerp(std::min(wholeWay, gapTo(enemies, {pawn.at()})), wholeWay, share);
    const auto isSafe = [&](Point point) {
        const auto isNear = [&](Point prize) { return distance(prize, point) <= play.rules.objectiveHeldKm + hair; };
        return gapTo(enemies, {point}) >= clear && std::ranges::none_of(prizes | std::views::values, isNear);
    };
    if (isSafe(pawn.at()))
        return {.to = pawn.at(), .closesUp = gapTo(enemies, sampled(pawn.column, retreatSlack / 2)) < clear};
    const bool inRange = gapTo(enemies, {pawn.at()}) < clear;
    auto step = planRetreat(picture, pawn, enemies, false);
    const bool detour = !step;
    if (!step) step = planRetreat(picture, pawn, enemies, true);
    if (!step) return inRange ? WayBack{std::nullopt, true} : WayBack{pawn.at()};
    Route route = planRoute(picture, pawn, *step, pawn.at()).value();
    const auto broken = play.firstBreak(pawn, route, 0);
    if (broken) route = route.part(0, *broken - retreatSlack / 5);
    const Line path = sampled(route.line(), retreatSlack / 5);
    const auto safe = std::ranges::find_if(
        path, [&](Point point) { return isSafe(point) || isSheltered(play.world(), pawn.side, point); });
    const bool runsTheGauntlet = detour && gapTo(enemies, route.line()) < play.rules.engagement.pursuitKm;
    const auto farOff = std::find_if(routed && inRange ? safe : path.end(), path.end(), [&](Point point) {
        return isSheltered(play.world(), pawn.side, point) ||
               (isSafe(point) && (point == path.back() || gapTo(enemies, {point}) >= play.rules.engagement.fallBackKm));
    });
    const Point to = farOff != path.end() ? *farOff : safe == path.end() ? route.end() : *safe;
    return {to, inRange && (runsTheGauntlet || (safe == path.end() && gapTo(enemies, {to}) < clear)), inRange};
}

void tellTheCaptors(Play& play, const Battle& battle, const Decision& decision, int prisoners) {
    std::map<GeneralId, Point> seats;
    for (const PawnId& id : battle.pawns) {
        if (play.world().almanac.areFriends(play.pawn(id).side, decision.holds) &&
            decision.sectors.contains(battle.sectorOf(id)))
            seats.try_emplace(play.world().commanderOf(play.pawn(id)), play.pawn(id).at());
    }
    for (const auto& [seat, at] : seats)
        play.emit(
            SeatNotified{seat, msg("journal.prisoners", battleName(play.map, battle, at), inThousands(prisoners))});
}

void harry(Play& play, const BattleId& id, const Decision& decision, const std::map<PawnId, WayBack>& ways,
           const Absentees& absent) {
    Battle draft = play.world().battles.at(id);
    const Sector& sector = draft.sector(*decision.sectors.begin());
    std::set<PawnId> cutOff;
    std::set<PawnId> clear;
    for (const auto& [pawn, way] : ways) {
        if (!way.to && !decision.trappedSurrender) refuse("battle.trapped", play.pawn(pawn).name);
        if (way.cut) cutOff.insert(pawn);
        if (!way.cut && !way.inRange) clear.insert(pawn);
    }

    const auto beforePursuit = lossesOf(play.world(), draft);
    if (decision.pursuit)
        systemOf(sector.method)
            .pursue(play.world(), play.rules, draft, {decision.sectors, decision.holds, cutOff, clear, absent.all()});
    int taken = 0;
    for (std::size_t i = 0; const LossView& loss : lossesOf(play.world(), draft)) {
        const LossView& before = beforePursuit.at(i++);
        taken += loss.prisoners - before.prisoners;
        if (const int men = loss.men - before.men; men > 0)
            draft.account.push_back(
                {sector.time, sector.number, {}, msg("story.pursuit-costs", loss.name, inThousands(men))});
    }
    if (taken > 0) tellTheCaptors(play, draft, decision, taken);
    for (auto& [name, one] : draft.troops) {
        if (!ways.contains(one.troop.pawn) || ways.at(one.troop.pawn).to || one.sector == 0) continue;
        one.troop.lose(one.troop.bp, 0);
        one.troop.giveUp(one.troop.men);
    }
    for (const auto& [pawn, way] : ways) {
        if (!way.to)
            draft.account.push_back({sector.time, sector.number, pawn, msg("story.surrenders", play.pawn(pawn).name)});
    }
    record(play, draft);
}

/// The units of a beaten pawn that are on these tables become a pawn of their own, if it has others elsewhere.
void detachTheBeaten(Play& play, const BattleId& id, const Decision& decision) {
    const Battle& battle = play.world().battles.at(id);
    for (const PawnId& pawn : std::set(battle.pawns)) {
        Pawn parent = play.pawn(pawn);
        std::vector<std::string> here;
        bool elsewhere = false;
        for (const Unit& unit : parent.units) {
            if (unit.lastingBp == 0) continue;
            decision.sectors.contains(battle.troops.at(unit.key()).sector) ? here.push_back(unit.name)
                                                                           : void(elsewhere = true);
        }
        if (play.world().almanac.areFriends(parent.side, decision.holds) || here.empty() || !elsewhere) continue;
        Pawn part = detach(parent, here, english(msg("regroup.detachment", parent.name, parent.offspring + 1)));
        part.engaged = parent.engaged;
        const Message news = msg("regroup.split", parent.name, listOf(here), part.name);
        play.emit(PawnsRegrouped{{parent, part}, {}, {}, news});
        play.tell(parent, news);
        BattleChanged joined{id, battle.pawns};
        joined.pawns.insert(part.id);
        play.emit(std::move(joined));

        Battle draft = battle;
        draft.contingents[part.id] = draft.contingents.at(pawn);
        for (const std::string& name : here) draft.troops.at(name).troop.pawn = part.id;
        for (auto& [name, one] : draft.troops)
            one.shifted = one.shifted || one.troop.pawn == pawn || one.troop.pawn == part.id;
        placePawn(play, draft, pawn);
        placePawn(play, draft, part.id);
        record(play, draft);
    }
}

std::map<PawnId, WayBack> waysBack(const Play& play, const Battle& battle, const Decision& decision,
                                   const Prizes& prizes, const Absentees& absent) {
    std::map<PawnId, WayBack> ways;
    if (!play.rules.has(Capability::marches)) return ways;
    for (const PawnId& id : inRosterOrder(play.world(), battle.pawns)) {
        const Pawn& pawn = play.pawn(id);
        const bool beaten = std::ranges::any_of(pawn.units, [&](const Unit& unit) {
            return unit.lastingBp > 0 && decision.sectors.contains(battle.troops.at(unit.key()).sector);
        });
        if (play.world().almanac.areFriends(pawn.side, decision.holds) || !beaten || absent.victors.contains(id))
            continue;
        const bool halfWay = !decision.holds && std::ranges::all_of(ways, [&](const auto& entry) {
            return play.world().almanac.areFriends(play.pawn(entry.first).side, pawn.side);
        });
        ways[id] = wayBack(play, pawn, battle, prizes, ways, halfWay ? 0.5 : 1,
                           decision.holds && decision.fromATable && play.world().longTurn);
    }
    return ways;
}

/// Gives who held each before.
std::map<std::string, SideId> award(Play& play, const Prizes& prizes, const SideId& holds) {
    const World& world = play.world();
    std::map<std::string, SideId> before;
    for (const auto& [place, at] : prizes) {
        before[place] = world.holders.contains(place) ? world.holders.at(place) : SideId{};
        if (holds && before[place] != holds)
            play.emit(ObjectiveTaken{place, holds, msg("victory.taken", world.almanac.nameOf(holds), place)});
    }
    return before;
}

void fallBack(Play& play, const std::map<PawnId, WayBack>& ways) {
    for (const auto& [id, way] : ways) {
        if (!play.world().pawns.contains(id) || !way.to) continue;
        standDown(play, play.pawn(id));
        dropOrdersOvertaken(play, play.pawn(id));
        if (way.to == play.pawn(id).at() && !way.closesUp) continue;
        play.emit(PawnFellBack{id, *way.to});
        play.alert(play.pawn(id), msg("log.fell-back", play.pawn(id).name, play.map.describe(*way.to)));
    }
}

/// The mode tells a pawn's commander of the whole battle. This is for a part of it, and for those who only borrowed.
void tellThePlayers(Play& play, const Battle& battle, const Decision& decision, bool inPart) {
    for (const int number : decision.sectors) {
        const Sector& sector = *battle.findSector(number);
        std::set<GeneralId> seats;
        for (const PawnId& pawn : pawnsAt(battle, sector)) {
            if (inPart) seats.insert(play.world().commanderOf(play.pawn(pawn)));
            if (const GeneralId& borrower = battle.contingents.at(pawn).lentTo) seats.insert(borrower);
        }
        const Message name =
            sector.handedOut ? sectorName(play.map, battle, sector) : battleName(play.map, battle, sector.frame.centre);
        const Message words = decision.holds ? msg("sector.ends-held", name,
                                                   play.world().almanac.nameAmong(decision.holds, battle.sides()))
                                             : msg("sector.drawn", name);
        for (const GeneralId& seat : seats) play.emit(SeatNotified{seat, words});
    }
}

/// The rest of the battle goes on. Those who have won here march to it.
void closeSectors(Play& play, const BattleId& id, const Decision& decision, const std::map<PawnId, WayBack>& ways,
                  const Absentees& absent) {
    Battle draft = play.world().battles.at(id);
    const Sector& first = draft.sector(*decision.sectors.begin());
    const Message name = sectorName(play.map, draft, first);
    const Message cause =
        decision.holds ? msg("sector.decided", name, play.world().almanac.nameAmong(decision.holds, draft.sides()))
                       : msg("sector.drawn", name);
    draft.account.push_back({first.time, first.number, {}, cause});
    std::set<PawnId> staying;
    for (const PawnId& pawn : draft.pawns) {
        const bool beaten = !play.rules.has(Capability::marches)
                                ? !play.world().almanac.areFriends(play.pawn(pawn).side, decision.holds) &&
                                      decision.sectors.contains(draft.sectorOf(pawn))
                                : ways.contains(pawn);
        if (!beaten) staying.insert(pawn);
        if (!decision.sectors.contains(draft.sectorOf(pawn))) continue;
        release(draft, pawn);
        if (beaten) draft.contingents.at(pawn).beatenAtCost = menLostBy(draft, pawn);
        if (const Message cost = costTo(draft, play.pawn(pawn)); beaten && cost != Message{})
            play.tell(play.pawn(pawn), msg("journal.outcome", name, cost));
        if (play.world().almanac.areFriends(play.pawn(pawn).side, decision.holds) && !absent.late.contains(pawn))
            draft.contingents.at(pawn).wonAtCost = menLostBy(draft, pawn);
    }
    std::set<PawnId> gone = draft.pawns;
    std::erase_if(gone, [&](const PawnId& pawn) { return !ways.contains(pawn); });
    noteOutcome(play, name, gone, {id, decision.holds ? BattleEnd::decided : BattleEnd::drawn, decision.holds});
    for (const int number : decision.sectors) dissolve(draft, number);
    record(play, draft, {cause});
    play.emit(BattleChanged{id, staying});
}

/// The last table is decided, and not for the side that won another and still stands there.
void noteLastSector(Play& play, const BattleId& id, const Decision& decision) {
    Battle draft = play.world().battles.at(id);
    const Sector& sector = draft.sector(*decision.sectors.begin());
    const Message name = sectorName(play.map, draft, sector);
    const Message cause =
        decision.holds ? msg("sector.ends-held", name, play.world().almanac.nameAmong(decision.holds, draft.sides()))
                       : msg("sector.drawn", name);
    draft.account.push_back({sector.time, sector.number, {}, cause});
    record(play, draft, {cause});
}

/// Those that came too late to share a defeat, or the whole battle's victory, leave it before it is closed.
void dismissTheLate(Play& play, const BattleId& id, const Absentees& absent, const std::map<PawnId, WayBack>& ways,
                    bool wholeField) {
    const Battle& battle = play.world().battles.at(id);
    BattleChanged left{id, battle.pawns};
    for (const PawnId& pawn : absent.late) {
        const bool beaten = ways.contains(pawn);
        if ((!beaten && !wholeField) || left.pawns.erase(pawn) == 0) continue;
        const Message name = sectorName(play.map, battle, *battle.findSector(battle.sectorOf(pawn)));
        play.alert(play.pawn(pawn), msg("journal.outcome", name,
                                        msg(beaten ? "journal.too-late" : "journal.not-needed", play.pawn(pawn).name)));
    }
    if (left.pawns != battle.pawns) play.emit(std::move(left));
}

}  // namespace

void standDown(Play& play, const Pawn& pawn) {
    play.emit(OrderTaken{pawn.id, {{}, Stance::none, pawn.order.written, pawn.order.serial}, OrderSource::own});
    play.emit(EngagementChanged{pawn.id, false});
}

void giveField(Play& play, const Battle& before, const Decision& decision) {
    const World& world = play.world();
    const Battle& battle = world.battles.at(before.id);
    const bool inPart = decision.sectors.size() < battle.sectors.size();
    if (inPart) detachTheBeaten(play, battle.id, decision);
    placePawns(play, battle.id, decision.sectors);
    const Absentees absent = decision.fromATable && play.rules.has(Capability::marches)
                                 ? absenteesOf(battle, decision.sectors)
                                 : Absentees{};
    const bool divided = !inPart && std::ranges::any_of(battle.troops | std::views::values, [&](const Combatant& one) {
        return absent.victors.contains(one.troop.pawn) && !world.almanac.areFriends(one.troop.side, decision.holds);
    });
    const Prizes prizes = prizesOf(play, battle, decision);
    const auto ways = waysBack(play, battle, decision, decision.holds ? prizes : Prizes{}, absent);
    if (decision.holds) harry(play, battle.id, decision, ways, absent);
    tellStories(play, before);
    reportLosses(play, before);
    tellThePlayers(play, battle, decision, inPart || divided);
    removeTheDead(play, battle.id);
    const auto heldBefore = award(play, prizes, decision.holds);
    if (decision.holds) dismissTheLate(play, battle.id, absent, ways, !inPart && !divided);

    if (inPart) {
        closeSectors(play, battle.id, decision, ways, absent);
    } else if (divided) {
        noteLastSector(play, battle.id, decision);
        modeOf(play.rules).closeBattle(play, {battle.id, BattleEnd::divided, {}, {}, heldBefore});
    } else {
        modeOf(play.rules)
            .closeBattle(
                play,
                {battle.id, decision.holds ? BattleEnd::decided : BattleEnd::drawn, decision.holds, {}, heldBefore});
    }
    fallBack(play, ways);
}

}  // namespace estafette
