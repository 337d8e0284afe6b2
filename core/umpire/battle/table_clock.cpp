#include "core/umpire/battle/table_clock.h"

#include "core/seat/planning/orders.h"
#include "core/umpire/battle/approach.h"
#include "core/umpire/battle/engagement.h"
#include "core/umpire/battle/hand_back.h"
#include "core/umpire/battle/layout.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/world/narration.h"

namespace estafette {
namespace {

void forgetTurn(Battle& draft, Sector& sector) {
    sector.sequence = {.melees = sector.sequence.melees};
    for (auto& melee : sector.sequence.melees) melee.fought = false;
    for (Combatant* one : unitsOf(draft, sector.number)) {
        one->troop.marks = {};
        one->troop.activity = Activity::halted;
    }
}

/// Shots resolved outside any turn belong to the map's TT, and are forgotten with it.
void forgetLooseShots(Battle& draft, Sector& sector) {
    if (!sector.isMidTurn() && !sector.handedOut) forgetTurn(draft, sector);
}

}  // namespace

void endTurn(const Rules& rules, Battle& draft, Sector& sector, Time to) {
    if (rules.clock.dawnOf(to) != rules.clock.dawnOf(sector.time)) {
        sector.sequence = {};
        for (Combatant* one : unitsOf(draft, sector.number)) {
            one->troop.nerve = Nerve::steady;
            one->troop.mustHalt = one->troop.mustStand = false;
            one->troop.caissons = 0;
            one->troop.post.reset();
        }
    }
    sector.time = to;
}

void setClock(const Rules& rules, Battle& draft, Sector& sector, Time to) {
    if (to <= sector.time) return;
    forgetTurn(draft, sector);
    endTurn(rules, draft, sector, to);
}

void playClockTo(const Rules& rules, Battle& draft, Sector& sector, Time to) {
    while (sector.time < to) {
        if (!rules.clock.turnAt(sector.time).isNight()) marchOn(rules, draft, sector);
        setClock(rules, draft, sector, rules.clock.after(sector.time, 1));
    }
}

Time nextTurn(const World& world, const Rules& rules, Time time) {
    const Time next = rules.clock.after(time, 1);
    const Turn turn = rules.clock.turnAt(next);
    return turn.isNight() ? std::max(next, std::min(turn.end, tableLimit(world, rules))) : next;
}

Ticks ticksLeft(const Clock& clock, Time time) {
    return std::max(0, clock.daylight() - clock.ticksBetween(clock.dawnOf(time), time));
}

void requireTurnToPlay(const World& world, const Rules& rules, const Sector& sector) {
    if (sector.time >= tableLimit(world, rules))
        refuse(rules.has(Capability::marches) ? "sector.caught-up" : "sector.day-over", clockText(sector.time));
}

void keepTableTime(Play& play) {
    const World& world = play.world();
    const Turn turn = play.rules.clock.turnAt(play.now());
    const Time next = play.rules.clock.after(play.now(), 1);
    const auto raging = battlesRaging(world, play.rules);
    const auto toFight = battlesToFight(world, play.rules);
    for (const auto& [id, battle] : world.battles) {
        const bool fought = std::ranges::count(toFight, &battle) > 0;
        if (std::ranges::count(raging, &battle) > 0 && !turn.isNight()) {
            const bool attacked = std::ranges::any_of(
                battle.pawns, [&](const PawnId& pawn) { return play.pawn(pawn).stance == Stance::attack; });
            // On club night the map runs ahead of a table, which keeps the weather of its own hour.
            const bool behind = world.longTurn && battle.attackedTo &&
                                battle.clock() < play.rules.clock.watches().turnAt(play.now()).start;
            play.emit(BattleRaged{id, behind ? battle.weather : play.weatherAt(battle.at),
                                  attacked ? next : battle.attackedTo});
        }
        Battle draft = battle;
        for (Sector& sector : draft.sectors) {
            forgetLooseShots(draft, sector);
            if (fought && !(turn.isNight() && sector.time >= turn.start)) continue;
            (sector.handedOut ? playClockTo : setClock)(play.rules, draft, sector, next);
        }
        record(play, draft);
    }
}

void waiveBattle(Play& play, const Battle& battle, const SectorNumbers& sectors) {
    Battle draft = battle;
    for (const int number : sectors)
        playClockTo(play.rules, draft, draft.sector(number), tableLimit(play.world(), play.rules));
    record(play, draft, {msg("log.overridden", battleName(play.map, battle))});
    handBack(play, draft.id, sectors);
}

namespace {

void deferBattle(Play& play, const Field& command) {
    const Battle& battle = battleIn(play.world(), command);
    if (std::ranges::count(modeOf(play.rules).battlesAwaited(play.world(), play.rules), &battle) == 0)
        refuse("battle.not-awaited");
    play.emit(
        BattleDeferred{battle.id, msg("battle.deferred", battleName(play.map, battle), clockText(battle.clock()))});
}

void waive(Play& play, const Field& command) {
    const Battle& battle = battleIn(play.world(), command);
    waiveBattle(play, battle, sectorsIn(battle, command));
}

const Declared<CommandSpec> deferCommand({.verb = "defer",
                                          .topic = Topic::battle,
                                          .rank = 50,
                                          .by = byUmpire,
                                          .needs = Capability::troops,
                                          .fields = {field::name("battle")},
                                          .handler = deferBattle,
                                          .about = "Puts it off until the next TO"});

const Declared<CommandSpec> waiveCommand({.verb = "waive",
                                          .topic = Topic::battle,
                                          .rank = 51,
                                          .by = byUmpire,
                                          .needs = Capability::marches,
                                          .fields = sectorFields(),
                                          .handler = waive,
                                          .about = "Lets it stand as it is, up to the map's clock"});

}  // namespace
}  // namespace estafette
