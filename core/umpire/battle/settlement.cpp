#include "core/umpire/battle/settlement.h"

#include <span>

#include "core/seat/knowledge/commands.h"
#include "core/seat/knowledge/translation.h"
#include "core/seat/knowledge/view.h"
#include "core/umpire/battle/account.h"
#include "core/umpire/battle/ending.h"
#include "core/umpire/battle/hand_back.h"
#include "core/umpire/battle/layout.h"
#include "core/umpire/battle/one_off.h"
#include "core/umpire/battle/table_clock.h"
#include "core/umpire/tactics/nach_paris/aftermath.h"
#include "core/umpire/tactics/nach_paris/quick.h"
#include "core/umpire/world/narration.h"

namespace estafette {
namespace {

/// A pawn with no orders for the fight attacks if it was marching, or if its friends do. If nobody would, the stronger
/// side's do.
std::map<PawnId, Stance> attitudesOf(const World& world, const Battle& battle, const SideId& attacker) {
    std::map<PawnId, Stance> attitudes;
    std::map<SideId, int> strength;
    std::set<SideId> attacking;
    for (const PawnId& id : battle.pawns) {
        const Pawn& pawn = world.pawns.at(id);
        Stance stance = pawn.stance;
        if (stance == Stance::none && pawn.engaged && pawn.step() && pawn.step()->goesSomewhere())
            stance = Stance::attack;
        if (attacker) stance = pawn.side == attacker ? Stance::attack : Stance::hold;
        attitudes[id] = stance;
        if (stance == Stance::attack) attacking.insert(pawn.side);
        if (stance == Stance::none && pawn.engaged) strength[pawn.side] += lastingBpOf(pawn);
    }
    const auto stronger = std::ranges::max_element(strength, {}, [](const auto& entry) { return entry.second; });
    if (attacking.empty() && stronger != strength.end()) attacking.insert(stronger->first);
    for (auto& [id, stance] : attitudes) {
        if (stance == Stance::none)
            stance = attacking.contains(world.pawns.at(id).side) ? Stance::attack : Stance::hold;
    }
    return attitudes;
}

/// Those furthest behind fight together as one field; one that is in mid-turn finishes its turn alone.
SectorNumbers nextToPlay(const Battle& draft, const Settlement& settlement) {
    SectorNumbers group;
    Time earliest = settlement.until;
    for (const int number : settlement.sectors) earliest = std::min(earliest, draft.findSector(number)->time);
    for (const int number : settlement.sectors) {
        const Sector& sector = *draft.findSector(number);
        if (sector.time != earliest || earliest == settlement.until) continue;
        if (sector.isMidTurn()) return {number};
        group.insert(number);
    }
    return group;
}

/// Each unit now belongs to the sector that it has come to, and each melee to its defender's.
void shareOut(Battle& draft, const SectorNumbers& group, const nach_paris::Game& game) {
    for (const int number : group) draft.sector(number).sequence = {};
    for (const nach_paris::Troop& troop :
         group.size() > 1 ? std::span(game.troops) : std::span<const nach_paris::Troop>{})
        draft.troops.at(troop.name).sector = nearestSector(draft, group, troop.at).number;
    for (const nach_paris::Melee& melee : game.sequence.melees) {
        const int number = draft.troops.at(melee.defenders.front().name).sector;
        draft.sector(number).sequence.melees.push_back(melee);
        for (const auto* side : {&melee.attackers, &melee.defenders}) {
            for (const nach_paris::Fighter& one : *side) draft.troops.at(one.name).sector = number;
        }
    }
}

void noteArrivals(const World& world, Battle& draft, const SectorNumbers& group, Time time) {
    for (const PawnId& id : draft.pawns) {
        const Pawn& pawn = world.pawns.at(id);
        const Combatant& first = draft.troops.at(pawn.units.front().name);
        if (time > draft.opened && first.since == time && group.contains(first.sector))
            draft.account.push_back({time, first.sector, id, msg("story.comes", pawn.name)});
    }
}

void noteAttackers(const Play& play, Battle& draft, const Settlement& settlement) {
    std::set<std::string> attackers;
    for (const auto& [pawn, stance] : attitudesOf(play.world(), draft, settlement.attacker)) {
        if (stance == Stance::attack) attackers.insert(play.world().almanac.nameOf(play.pawn(pawn).side));
    }
    const Sector& first = draft.sector(*nextToPlay(draft, settlement).begin());
    const char* key = attackers.empty()       ? "story.nobody-attacks"
                      : attackers.size() == 1 ? "story.attacks"
                                              : "story.both-attack";
    draft.account.push_back({first.time, first.number, {}, msg(key, listOf({attackers.begin(), attackers.end()}))});
}

}  // namespace

Settlement readSettlement(const World& world, const Rules& rules, const Battle& battle, const Field& command) {
    constexpr Ticks mostTicks = 10'000;
    Settlement settlement{sectorsIn(battle, command), {}, tableLimit(world)};
    if (const auto attacker = command.find("attacker")) settlement.attacker = sideIn(battle, *attacker);
    const auto behind = nextToPlay(battle, settlement);
    const Sector& first = *battle.findSector(behind.empty() ? *settlement.sectors.begin() : *behind.begin());
    requireTurnToPlay(world, first);
    if (const auto ticks = command.find("tt"))
        settlement.until = std::min(settlement.until, rules.clock.after(first.time, ticks->whole(1, mostTicks)));
    return settlement;
}

SideId fightOut(const World& world, const Rules& rules, Battlefield& ground, Battle& draft,
                const Settlement& settlement, std::string_view seed, Play* inEarnest) {
    const auto attitudes = attitudesOf(world, draft, settlement.attacker);
    std::vector<const nach_paris::Troop*> all;
    for (auto& [name, one] : draft.troops) {
        if (!settlement.sectors.contains(one.sector)) continue;
        one.troop.attitude = attitudes.at(one.troop.pawn);
        all.push_back(&one.troop);
    }
    for (SectorNumbers group; !(group = nextToPlay(draft, settlement)).empty();) {
        const Sector first = draft.sector(*group.begin());
        auto game =
            gameOf(world, rules, draft, first, group, first.time, inEarnest ? diceOf(*inEarnest) : DiceBox{seed});
        game.talkative = false;
        for (const int number : group) {
            if (number != first.number)
                std::ranges::copy(draft.sector(number).sequence.melees, std::back_inserter(game.sequence.melees));
        }
        ground.manWorks(game, first.time);
        if (!rules.clock.turnAt(first.time).isNight()) nach_paris::playTurn(game, ground);
        const Time next = nextTurn(world, rules, first.time);
        putBack(draft, game);
        shareOut(draft, group, game);
        if (inEarnest) {
            inEarnest->note(first.time, msg("roll.quick", battleName(inEarnest->map, draft)), game.dice);
            noteArrivals(world, draft, group, first.time);
            noteTales(world, draft, game, first, true);
        }
        const Time end = rules.clock.after(first.time, 1);
        const bool nightfall = rules.clock.turnAt(end).isNight() || end == world.almanac.end;
        const SideId holder = nach_paris::holderOf(rules.charts, all, nightfall);
        for (const int number : group) endTurn(rules, draft, draft.sector(number), holder ? end : next);
        if (holder) return holder;
    }
    return {};
}

void settleBattle(Play& play, const Field& command) {
    allowCommandKeys(command, {"battle", "sector", "attacker", "tt"});
    const World& world = play.world();
    const Battle before = battleIn(world, command);
    const Settlement settlement = readSettlement(world, play.rules, before, command);
    Battle draft = before;
    noteAttackers(play, draft, settlement);
    Battlefield ground(world, play.map, play.rules, draft);
    const SideId holder = fightOut(world, play.rules, ground, draft, settlement, world.seed, &play);
    const Sector& first = draft.sector(*settlement.sectors.begin());
    const Message name =
        settlement.sectors.size() == 1 ? sectorName(play.map, draft, first) : battleName(play.map, draft);
    record(play, draft, {msg("battle.settled", name, when(first.time, play.now()))});
    tire(play, before);
    if (holder) {
        giveField(play, before, {settlement.sectors, holder, true, true});
    } else {
        tellStories(play, before);
        reportLosses(play, before);
        handBack(play, before.id, settlement.sectors);
        if (world.almanac.oneOff && draft.clock() >= world.almanac.end) endOneOff(play, before.id, {});
    }
    const InLanguage askers(play.asker);
    play.answer.set("report", toNode(translated(reportOn(world, play.map, *world.findBattle(before.id), true))));
}

}  // namespace estafette
