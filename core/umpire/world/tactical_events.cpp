#include "core/umpire/world/tactical_events.h"

namespace estafette {
namespace {

/// A table that has gone, or has gone on to another turn.
void clearTable(Battle& battle, int sector, Time keepFrom) {
    std::erase_if(battle.calls, [&](const Call& call) { return call.sector == sector && call.time < keepFrom; });
    std::erase_if(battle.dice, [&](const LyingDie& die) { return die.sector == sector; });
    std::erase_if(battle.objections, [&](const Objection& one) { return one.sector == sector; });
}

int depthOf(const Battle& battle, int sector) {
    return static_cast<int>(std::ranges::count(battle.takeBacks, sector, &TakeBack::sector));
}

void amend(Battle& battle, const TableChange& change) {
    for (const Sector& sector : change.sectors) {
        const Sector* old = battle.findSector(sector.number);
        if (old && old->time != sector.time) clearTable(battle, sector.number, old->time);
        if (old && (old->sequence.phase != sector.sequence.phase || old->sequence.draws != sector.sequence.draws))
            std::erase_if(battle.dice, [&](const LyingDie& die) { return die.sector == sector.number; });
    }
    for (const int number : change.sectorsGone) clearTable(battle, number, Time{std::numeric_limits<int>::max()});
    for (const Sector& sector : change.sectors)
        (battle.findSector(sector.number) ? battle.sector(sector.number) : battle.sectors.emplace_back()) = sector;
    std::erase_if(battle.sectors,
                  [&](const Sector& sector) { return std::ranges::count(change.sectorsGone, sector.number) > 0; });
    for (const Combatant& one : change.troops) battle.troops[one.troop.name] = one;
    for (const auto& [pawn, contingent] : change.contingents) battle.contingents[pawn] = contingent;
}

void forgetTakeBacks(Battle& battle, const TableChange& change) {
    std::set<int> touched(change.sectorsGone.begin(), change.sectorsGone.end());
    for (const Sector& sector : change.sectors) touched.insert(sector.number);
    for (const Combatant& one : change.troops) {
        if (const auto old = battle.troops.find(one.troop.name); old != battle.troops.end())
            touched.insert(old->second.sector);
    }
    std::erase_if(battle.takeBacks, [&](const TakeBack& takeBack) { return touched.contains(takeBack.sector); });
    for (Call& call : battle.calls) call.depth = touched.contains(call.sector) ? 0 : call.depth;
}

void absorb(Battle& battle, const Battle& other) {
    int last = 0;
    for (const Sector& sector : battle.sectors) last = std::max(last, sector.number);
    std::map<SideId, int> numbered;
    for (const SideId& side : battle.sides()) numbered[side] = battle.lastNumberOf(side);
    for (Sector sector : other.sectors) {
        sector.number += last;
        std::vector<Promised> promised = sector.promised.copy();
        for (Promised& one : promised) {
            for (Promised::Row& row : one.rows) row.number += numbered[one.side];
        }
        sector.promised = std::move(promised);
        battle.sectors.push_back(std::move(sector));
    }
    std::map<SideId, int> marked;
    for (const auto& [name, one] : battle.troops) marked[one.troop.side] = std::max(marked[one.troop.side], one.mark);
    for (auto [name, one] : other.troops) {
        one.number += numbered[one.troop.side];
        if (one.sector != 0) one.sector += last;
        if (one.mark != 0) one.mark += marked[one.troop.side];
        const auto [kept, isNew] = battle.troops.try_emplace(name, one);
        if (isNew) continue;
        const int bpLost = kept->second.troop.bpLost + one.troop.bpLost;
        const int men = std::max(kept->second.troop.men, one.troop.men);
        const int menLost = std::min(men, kept->second.troop.menLost + one.troop.menLost);
        const int prisoners = kept->second.troop.prisoners + one.troop.prisoners;
        if (one.sector != 0) kept->second = one;
        kept->second.troop.prisoners = prisoners;
        // Those who strayed in the one battle, and were away from the other, are this one's stragglers.
        const int full = kept->second.troop.fullMen();
        const int strayed = std::min(kept->second.troop.away, men - kept->second.troop.men);
        kept->second.troop.away -= strayed;
        kept->second.troop.stragglers += strayed;
        kept->second.troop.menBefore = full - kept->second.troop.away - men;
        kept->second.troop.men = men;
        kept->second.troop.menLost = menLost;
        kept->second.troop.bpLost = bpLost;
    }
    for (const auto& [pawn, contingent] : other.contingents) battle.contingents[pawn] = contingent;
    for (Note note : other.account) {
        if (note.sector != 0) note.sector += last;
        battle.account.push_back(std::move(note));
    }
    for (Objection objection : other.objections) {
        objection.sector += last;
        battle.objections.push_back(std::move(objection));
    }
    battle.pawns.insert(other.pawns.begin(), other.pawns.end());
    battle.summoned.insert(other.summoned.begin(), other.summoned.end());
    battle.attackedTo = std::max(battle.attackedTo, other.attackedTo);
    std::vector<Sketch> sketches = battle.sketches.copy();
    const int strokes = sketches.empty() ? 0 : sketches.back().stroke;
    for (const Sketch& one : other.sketches) sketches.emplace_back(one).stroke += strokes;
    battle.sketches = std::move(sketches);
}

}  // namespace

void change(World& world, const ClubEquipped& event) {
    world.club = event.club;
}

void change(World& world, const BattleOpened& event) {
    world.battles[event.battle.id] = event.battle;
}

void change(World& world, const BattleChanged& event) {
    Battle& battle = world.battles.at(event.battle);
    battle.pawns = event.pawns;
    battle.summoned.insert(event.summoned.begin(), event.summoned.end());
    std::erase_if(battle.summoned, [&](const PawnId& id) { return !event.pawns.contains(id); });
}

void change(World& world, const BattleRaged& event) {
    Battle& battle = world.battles.at(event.battle);
    battle.weather = event.weather;
    battle.attackedTo = event.attackedTo;
}

void change(World& world, const GroundSketched& event) {
    Battle& battle = world.battles.at(event.battle);
    std::vector<Sketch> sketches = battle.sketches.copy();
    std::erase_if(sketches, [&](const Sketch& one) { return event.strokesGone.contains(one.stroke); });
    sketches.insert(sketches.end(), event.added.begin(), event.added.end());
    battle.sketches = std::move(sketches);
}

void change(World& world, const BattleDeferred& event) {
    world.battles.at(event.battle).deferredAt = world.almanac.now;
}

void change(World& world, const TableChanged& event) {
    Battle& battle = world.battles.at(event.battle);
    if (event.takeBack) {
        battle.takeBacks.push_back(*event.takeBack);
    } else {
        forgetTakeBacks(battle, event.change);
    }
    if (event.dice) battle.dice = *event.dice;
    amend(battle, event.change);
    for (const Note& note : event.notes) battle.account.push_back(note);
    for (const Call& call : event.calls)
        battle.calls.emplace_back(call).depth = event.takeBack ? depthOf(battle, call.sector) : 0;
}

void change(World& world, const TakenBack& event) {
    Battle& battle = world.battles.at(event.battle);
    const TakeBack* takeBack = battle.lastTakeBack(event.sector);
    if (!takeBack) refuse("input.malformed");
    amend(battle, takeBack->remedy);
    for (Call& call : battle.calls)
        call.struck = call.struck || (call.sector == event.sector && call.depth == depthOf(battle, event.sector));
    std::erase_if(battle.dice, [&](const LyingDie& die) { return die.sector == event.sector; });
    for (int i = 0; i < takeBack->notes; ++i) battle.account.replace(takeBack->firstNote + i, {});
    battle.takeBacks.erase(battle.takeBacks.begin() + (takeBack - battle.takeBacks.data()));
}

void change(World& world, const TableObjected& event) {
    auto& objections = world.battles.at(event.battle).objections;
    std::erase_if(objections, [&](const Objection& one) { return one.sector == event.objection.sector; });
    if (event.objection.seat) objections.push_back(event.objection);
}

void change(World& world, const BattleClosed& event) {
    Battle& battle = world.battles.at(event.battle);
    if (event.into) {
        absorb(world.battles.at(event.into), battle);
    } else if (event.how != BattleEnd::brokenOff || battle.account.size() > 0) {
        battle.holds = event.holds;
        battle.prizes = event.prizes;
        battle.takeBacks.clear();
        battle.calls.clear();
        world.pastBattles.push_back(battle);
    }
    world.battles.erase(event.battle);
}

void change(World& world, const ResultAmended& event) {
    const auto putRight = [&](Battle& battle) {
        const TableChange change{.troops = event.troops};
        forgetTakeBacks(battle, change);
        amend(battle, change);
        battle.holds = event.holds;
        for (const Note& note : event.notes) battle.account.push_back(note);
    };
    for (Departure& gone : world.departures) {
        for (Unit& unit : gone.pawn.units) {
            if (!event.bpBack.contains(unit.key())) continue;
            unit.lastingBp += event.bpBack.at(unit.key());
            unit.menLost +=
                event.troops.at(0).troop.menLost - world.findBattle(event.battle)->troops.at(unit.key()).troop.menLost;
        }
    }
    if (world.battles.contains(event.battle)) return putRight(world.battles.at(event.battle));
    const auto past = std::ranges::find(world.pastBattles, event.battle, &Battle::id);
    if (past == world.pastBattles.end()) refuse("input.malformed");
    Battle battle = *past;
    putRight(battle);
    world.pastBattles.replace(past.index, std::move(battle));
}

void change(World& world, const PawnPlaced& event) {
    Pawn& pawn = world.pawns.at(event.pawn);
    world.place(pawn, {event.at});
    pawn.aboard = false;
}

void change(World& world, const PawnsTired& event) {
    for (const auto& [pawn, ticks] : event.ticks) world.pawns.at(pawn).tally.today += ticks;
}

void change(World& world, const GeneralRated& event) {
    world.generals.at(event.general).quality = event.quality;
}

}  // namespace estafette
