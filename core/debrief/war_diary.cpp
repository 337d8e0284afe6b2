#include "core/debrief/war_diary.h"

#include <ranges>

#include "core/battle/sheets.h"

namespace estafette::debrief {

void WarDiary::before(const World& world, const TableChanged& event) {
    const Battle& battle = world.battles.at(event.battle);
    Record& record = open_[battle.id];
    record.clock = battle.clock();
    record.fought = !event.notes.empty();
    const bool bloody = std::ranges::any_of(event.change.troops, [&](const Combatant& one) {
        const auto old = battle.troops.find(one.troop.name);
        return old != battle.troops.end() && old->second.troop.menLost < one.troop.menLost;
    });
    if (!bloody || chronicle_.edition) return;
    for (const Sector& sector : battle.sectors) {
        const auto units = static_cast<std::size_t>(std::ranges::count_if(
            battle.troops | std::views::values, [&](const Combatant& one) { return one.sector == sector.number; }));
        if (units <= record.unitsOnPlan) continue;
        record.unitsOnPlan = units;
        record.action.plan = umpiresSheet(world, map_, rules_, battle, sector);
    }
}

/// A single battle's title serves if it is the name of a place.
std::string WarDiary::nameOf(const Battle& battle) const {
    const bool titled = std::ranges::count(map_.places, battle.title, &Place::name) > 0;
    return worded(msg("battle.name", titled ? battle.title : map_.nearestPlace(battle.at).name));
}

Bout& WarDiary::boutOf(Record& record, Time from, Time to) const {
    std::vector<Bout>& bouts = record.action.bouts;
    const auto turnOf = [&](Time time) { return rules_.clock.turnAt(time).start; };
    auto bout = std::ranges::lower_bound(bouts, turnOf(from), {}, [&](const Bout& one) { return turnOf(one.from); });
    if (bout == bouts.end() || turnOf(bout->from) != turnOf(from)) bout = bouts.insert(bout, {from, to});
    bout->from = std::min(bout->from, from);
    bout->to = std::max(bout->to, to);
    return *bout;
}

void WarDiary::noteTroops(const World& world, const Battle& battle, Record& record, Bout& bout) const {
    std::map<PawnId, int> broken;  // Less those that are not.
    for (const Combatant& one : battle.troops | std::views::values) {
        const nach_paris::Troop& troop = one.troop;
        if (!chronicle_.shows(troop.side)) continue;
        broken[troop.pawn] += troop.bp == 0 || troop.nerve == nach_paris::Nerve::routed ? 1 : -1;
        if (one.since >= bout.to || !world.pawns.contains(troop.pawn)) continue;
        const GeneralId& seat = world.commanderOf(world.pawns.at(troop.pawn));
        if (record.joined.insert(seat).second) bout.joined.push_back(seat);
        if (troop.attitude == Stance::attack && &bout == &record.action.bouts.front())
            record.action.attackers.insert(troop.side);
    }
    for (const auto& [pawn, balance] : broken) {
        if (balance >= 0 && record.broken.insert(pawn).second) bout.broken.push_back(pawn);
    }
}

void WarDiary::describeField(const World& world, const Battle& battle, Action& action) const {
    Box own;
    for (const PawnId& id : battle.pawns) {
        const Pawn& pawn = world.pawns.at(id);
        if (!chronicle_.shows(pawn.side)) continue;
        own.include(pawn.at());
        if (!action.chiefs.contains(pawn.side))
            action.chiefs[pawn.side] = world.chiefAt(battle, pawn.side, rules_.engagement.tableRadiusKm)->name;
    }
    if (own.empty() || !action.name.empty()) return;
    action.name = nameOf(battle);
    action.at = rounded(chronicle_.edition ? between(own.low, own.high, 0.5) : battle.at);
}

void WarDiary::after(const World& world, const BattleId& id) {
    const Battle& battle = world.battles.at(id);
    Record& record = open_[id];
    std::map<SideId, int> lost;
    for (const Combatant& one : battle.troops | std::views::values) {
        if (one.troop.menLost > 0 && chronicle_.shows(one.troop.side)) lost[one.troop.side] += one.troop.menLost;
    }
    if (!std::exchange(record.fought, false) && lost == record.menLost) return;
    // A table that has fought until nightfall has its clock put on to dawn.
    Time to = std::max(battle.clock(), rules_.clock.after(record.clock, 1));
    if (const Turn last = rules_.clock.turnAt(rules_.clock.after(to, -1)); last.isNight() && last.start > record.clock)
        to = last.start;
    Bout& bout = boutOf(record, record.clock, to);
    for (const auto& [side, men] : record.menLost) bout.menLost[side] -= men;
    for (const auto& [side, men] : lost) bout.menLost[side] += men;
    record.menLost = std::move(lost);
    noteTroops(world, battle, record, bout);
    describeField(world, battle, record.action);
}

void WarDiary::absorb(Record& record, const Record& other) const {
    for (const Bout& theirs : other.action.bouts) {
        Bout& bout = boutOf(record, theirs.from, theirs.to);
        for (const auto& [side, men] : theirs.menLost) bout.menLost[side] += men;
        std::ranges::copy_if(theirs.joined, std::back_inserter(bout.joined),
                             [&](const GeneralId& seat) { return record.joined.insert(seat).second; });
        std::ranges::copy_if(theirs.broken, std::back_inserter(bout.broken),
                             [&](const PawnId& pawn) { return record.broken.insert(pawn).second; });
    }
    for (const auto& [side, men] : other.menLost) record.menLost[side] += men;
    if (record.action.attackers.empty()) record.action.attackers = other.action.attackers;
    if (other.unitsOnPlan > record.unitsOnPlan) {
        record.unitsOnPlan = other.unitsOnPlan;
        record.action.plan = other.action.plan;
    }
}

void WarDiary::conclude(const World& world, const Battle& battle, Record& record) {
    Action& action = record.action;
    action.id = battle.id;
    describeField(world, battle, action);
    std::set<PawnId> pawns;
    for (const auto& [name, one] : battle.troops) {
        const nach_paris::Troop& troop = one.troop;
        if (!chronicle_.shows(troop.side)) continue;
        action.units.push_back({name, troop.pawn, troop.side, troop.men, troop.menLost, troop.bpLost});
        pawns.insert(troop.pawn);
    }
    if (action.units.empty() || (action.menLost() == 0 && !action.holds)) return;
    if (action.name.empty()) action.name = nameOf(battle);
    if (action.bouts.empty()) action.bouts.push_back({battle.opened, std::max(battle.opened, battle.clock())});
    for (const Note& note : battle.account) {
        if (!note.what.key.empty() && (!chronicle_.edition || pawns.contains(note.pawn)))
            action.account.push_back({note.time, worded(note.what)});
    }
    std::ranges::stable_sort(action.account, {}, &EntryView::time);
    done_.push_back(std::move(action));
}

void WarDiary::close(const World& world, const BattleClosed& event) {
    Record record = std::move(open_[event.battle]);
    open_.erase(event.battle);
    if (event.into) return absorb(open_[event.into], record);
    record.action.over = true;
    record.action.holds = event.holds;
    conclude(world, world.battles.at(event.battle), record);
}

std::vector<Action> WarDiary::finish(const World& world) {
    for (const auto& [id, battle] : world.battles) {
        open_[id].action.over = world.almanac.isOver();
        conclude(world, battle, open_[id]);
    }
    for (Action& action : done_) {
        action.first = chronicle_.momentAt(action.bouts.front().from);
        action.last = chronicle_.momentAt(std::ranges::max(action.bouts, {}, &Bout::to).to);
    }
    std::ranges::stable_sort(done_, {}, [](const Action& one) { return std::pair(one.first, one.name); });
    std::map<std::string, int> namesakes;
    for (Action& action : done_) {
        if (const int count = ++namesakes[action.name]; count > 1)
            action.name = worded(
                msg(count > 3 ? "debrief.namesake" : "debrief.namesake-" + std::to_string(count), action.name, count));
    }
    return std::move(done_);
}

}  // namespace estafette::debrief
