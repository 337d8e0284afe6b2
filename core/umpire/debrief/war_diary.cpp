#include "core/umpire/debrief/war_diary.h"

#include <ranges>

#include "core/umpire/battle/combat_sheets.h"

namespace estafette::debrief {

namespace {

void notBroken(Action& action, const PawnId& pawn) {
    for (Bout& bout : action.bouts) std::erase(bout.broken, pawn);
}

/// Those that overlap, as when one table is ahead of another, become one.
void joinBouts(std::vector<Bout>& bouts) {
    for (std::size_t i = 1; i < bouts.size();) {
        Bout& last = bouts[i - 1];
        if (bouts[i].from >= last.to) {
            ++i;
            continue;
        }
        last.to = std::max(last.to, bouts[i].to);
        for (const auto& [side, men] : bouts[i].menLost) last.menLost[side] += men;
        std::ranges::copy(bouts[i].joined, std::back_inserter(last.joined));
        std::ranges::copy(bouts[i].broken, std::back_inserter(last.broken));
        bouts.erase(bouts.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

/// Losses that were added or taken back afterwards go to the latest bouts, so that these add up to the whole.
void balance(std::vector<Bout>& bouts, const SideId& side, int men) {
    for (Bout& bout : bouts) men -= bout.menLost[side];
    for (Bout& bout : std::views::reverse(bouts)) {
        men += bout.menLost[side];
        bout.menLost[side] = std::max(0, men);
        men = std::min(0, men);
    }
}

/// Troops may face each other for days before the first man falls, and for hours after the last. That is no fighting.
void dropTheWatching(std::vector<Bout>& bouts, const Chronicle& chronicle) {
    const auto isEventful = [&](const Bout& bout) {
        return !bout.broken.empty() || std::ranges::any_of(bout.menLost, [&](const auto& lost) {
            return lost.second > 0 && chronicle.shows(lost.first);
        });
    };
    const auto dayOf = [&](const Bout& bout) { return chronicle.clock.dawnOf(bout.from); };
    const auto last = std::find_if(bouts.rbegin(), bouts.rend(), isEventful);
    if (last == bouts.rend()) return;
    if (dayOf(*last) == dayOf(bouts.back())) bouts.erase(last.base(), bouts.end());
    const auto first = std::ranges::find(bouts, dayOf(*std::ranges::find_if(bouts, isEventful)), dayOf);
    for (auto one = std::make_reverse_iterator(first); one != bouts.rend(); ++one)
        first->joined.insert(first->joined.begin(), one->joined.begin(), one->joined.end());
    bouts.erase(bouts.begin(), first);
}

/// An edition has only what is told of its own `pawns`.
void readAccount(Action& action, const Battle& battle, const std::set<PawnId>& pawns, bool isEdition) {
    for (const Note& note : battle.account) {
        const bool gaveUp = note.what.key == "story.lays-down-arms" || note.what.key == "story.surrenders";
        if (gaveUp && pawns.contains(note.pawn)) action.surrendered.insert(note.pawn);
        if (note.what.key == "story.pursuit-costs" && !isEdition)
            action.pursuits.push_back(msg("debrief.pursuit", note.what.arguments.at(0), note.what.arguments.at(1)));
        if ((note.what.key == "sector.decided" || note.what.key == "sector.ends-held") && !isEdition) {
            action.sectors.push_back(msg("debrief.sector-held", note.what.arguments.at(0).arguments.at(1),
                                         note.what.arguments.at(1), note.sector));
            std::ranges::move(std::exchange(action.pursuits, {}), std::back_inserter(action.sectors));
        }
        if (!note.what.key.empty() && (!isEdition || pawns.contains(note.pawn)))
            action.account.push_back({note.time, worded(note.what)});
    }
    std::ranges::stable_sort(action.account, {}, &EntryView::time);
}

}  // namespace

void WarDiary::before(const World& world, const TakenBack& event) {
    Record& record = records_[event.battle];
    record.from = world.battles.at(event.battle).findSector(event.sector)->time;
    record.sectors = {event.sector};
    record.corrected = true;
}

void WarDiary::before(const World& world, const TableChanged& event) {
    const Battle& battle = world.battles.at(event.battle);
    Record& record = records_[battle.id];
    record.sectors.clear();
    for (const Sector& sector : event.change.sectors) record.sectors.insert(sector.number);
    for (const Combatant& one : event.change.troops) record.sectors.insert(one.sector);
    std::erase_if(record.sectors, [&](int number) { return !battle.findSector(number); });
    const auto timeOf = [&](int number) { return battle.findSector(number)->time; };
    record.from = record.sectors.empty() ? battle.clock() : timeOf(std::ranges::min(record.sectors, {}, timeOf));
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
    // What takes no time, such as a pursuit, belongs to the fighting that it ends.
    if (const auto ended =
            std::ranges::find_if(bouts, [&](const Bout& one) { return one.from <= from && one.to >= to; });
        ended != bouts.end())
        return *ended;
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
        const Troop& troop = one.troop;
        if (!chronicle_.shows(troop.side)) continue;
        broken[troop.pawn] += troop.bp == 0 || troop.nerve == Nerve::routed ? 1 : -1;
        if (one.sector == 0 || (one.since >= bout.to && one.since > bout.from) || !world.pawns.contains(troop.pawn))
            continue;
        const GeneralId& seat = world.commanderOf(world.pawns.at(troop.pawn));
        if (record.joined.insert(seat).second) bout.joined.push_back(seat);
        if (world.pawns.at(troop.pawn).stance == Stance::attack) record.action.attackers.insert(troop.pawn);
    }
    for (const auto& [pawn, excess] : broken) {
        if (excess >= 0 && record.broken.insert(pawn).second) bout.broken.push_back(pawn);
        if (excess < 0 && record.corrected && record.broken.erase(pawn) > 0) notBroken(record.action, pawn);
    }
}

void WarDiary::describeField(const World& world, const Battle& battle, Action& action) const {
    Box own;
    for (const PawnId& id : battle.pawns) {
        const Pawn& pawn = world.pawns.at(id);
        if (!chronicle_.shows(pawn.side)) continue;
        own.include(pawn.at());
        if (battle.sectorOf(id) == 0) continue;
        // A senior who stands by with troops of his own has not led these.
        const General& present = *world.chiefAt(battle, pawn.side, rules_);
        const bool his = present.id == pawn.general || world.isUnder(pawn.general, present.id);
        const General& chief = his ? present : world.generals.at(pawn.general);
        const auto [senior, isFirst] = action.chiefs.try_emplace(pawn.side, chief.rank, chief.name);
        if (chief.rank < senior->second.first) senior->second = {chief.rank, chief.name};
    }
    if (own.empty() || !action.name.empty()) return;
    action.name = nameOf(battle);
    action.at = rounded(chronicle_.edition ? between(own.low, own.high, 0.5) : battle.at);
}

Time WarDiary::reachedBy(const Battle& battle, const Record& record) const {
    Time to = record.from;
    for (const int number : record.sectors) {
        if (const Sector* sector = battle.findSector(number))
            to = std::max(to, rules_.clock.after(sector->time, sector->isMidTurn() ? 1 : 0));
    }
    // A table that has fought until nightfall has its clock put on to dawn.
    const Turn last = rules_.clock.turnAt(rules_.clock.after(to, -1));
    return last.isNight() && last.start > record.from ? last.start : to;
}

void WarDiary::after(const World& world, const BattleId& id) {
    const Battle& battle = world.battles.at(id);
    Record& record = records_[id];
    std::map<SideId, int> lost;
    for (const Combatant& one : battle.troops | std::views::values) {
        if (one.troop.menLost > 0) lost[one.troop.side] += one.troop.menLost;
    }
    // An ally who comes up later knows nothing of the fighting before.
    if (std::ranges::none_of(battle.sides(), [this](const SideId& side) { return chronicle_.shows(side); })) {
        record.fought = false;
        record.menLost = lost;
    }
    if (std::exchange(record.fought, false) || lost != record.menLost) {
        Bout& bout = boutOf(record, record.from, reachedBy(battle, record));
        for (const auto& [side, men] : record.menLost) bout.menLost[side] -= men;
        for (const auto& [side, men] : lost) bout.menLost[side] += men;
        record.menLost = std::move(lost);
        noteTroops(world, battle, record, bout);
        describeField(world, battle, record.action);
    }
    record.corrected = false;
}

void WarDiary::book(const World& world, const UnitsChanged& event) {
    const Battle* battle = world.battleOf(event.pawn);
    if (!battle) return;
    for (const Unit& was : world.pawns.at(event.pawn).units) {
        const auto is = std::ranges::find(event.units, was.name, &Unit::name);
        if (is != event.units.end()) records_[battle->id].bpLost[was.key()] += was.lastingBp - is->lastingBp;
    }
}

void WarDiary::amend(const ResultAmended& event) {
    Record& record = records_[event.battle];
    for (const auto& [unit, bp] : event.bpBack) record.bpLost[unit] -= bp;
    for (const Combatant& one : event.troops) {
        if (!event.bpBack.empty()) notBroken(record.action, one.troop.pawn);
    }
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
    for (const auto& [unit, bp] : other.bpLost) record.bpLost[unit] += bp;
    record.action.attackers.insert(other.action.attackers.begin(), other.action.attackers.end());
    if (other.unitsOnPlan > record.unitsOnPlan) {
        record.unitsOnPlan = other.unitsOnPlan;
        record.action.plan = other.action.plan;
    }
}

std::optional<Action> WarDiary::conclude(const Battle& battle, Record& record) const {
    Action& action = record.action;
    action.id = battle.id;
    action.holds = battle.holds;
    std::set<PawnId> pawns;
    bool bloody = false;
    std::map<SideId, int> leaving;
    for (const auto& [name, one] : battle.troops) {
        const Troop& troop = one.troop;
        bloody = bloody || troop.menLost > 0 || record.bpLost[name] != 0;
        if (!chronicle_.shows(troop.side)) continue;
        action.units.push_back({name, troop.pawn, troop.side, troop.men, troop.menLost, record.bpLost[name],
                                chronicle_.nameOf(troop.pawn), troop.taken(), troop.stragglers,
                                troop.bp == 0 ? troop.men - troop.menLost + troop.away : 0});
        if (one.sector != 0) leaving[troop.side] += troop.attitude == Stance::withdraw ? troop.men : -troop.men;
        pawns.insert(troop.pawn);
    }
    if (action.units.empty() || (!bloody && !action.holds)) return std::nullopt;
    for (const auto& [side, excess] : leaving) {
        if (excess > 0) action.withdrew.insert(side);
    }
    if (action.name.empty()) action.name = nameOf(battle);
    if (action.bouts.empty()) action.bouts.push_back({battle.opened, std::max(battle.opened, battle.clock())});
    joinBouts(action.bouts);
    for (const Side& side : chronicle_.almanac.sides) balance(action.bouts, side.id, action.menLost(side.id));
    dropTheWatching(action.bouts, chronicle_);
    readAccount(action, battle, pawns, static_cast<bool>(chronicle_.edition));
    return std::move(action);
}

void WarDiary::close(const World& world, const BattleClosed& event) {
    if (event.into) {
        absorb(records_[event.into], records_[event.battle]);
        records_.erase(event.battle);
        return;
    }
    Record& record = records_[event.battle];
    record.action.over = true;
    record.closed = world.battles.at(event.battle);
    record.closed->holds = event.holds;
    describeField(world, *record.closed, record.action);
}

std::vector<Action> WarDiary::finish(const World& world) {
    for (const auto& [id, battle] : world.battles) {
        records_[id].action.over = world.almanac.isOver();
        describeField(world, battle, records_[id].action);
    }
    // Their results may have been amended since.
    for (const Battle& battle : world.pastBattles) records_[battle.id].closed = battle;
    std::vector<Action> done;
    for (auto& [id, record] : records_) {
        if (auto action = conclude(world.battles.contains(id) ? world.battles.at(id) : record.closed.value(), record))
            done.push_back(*std::move(action));
    }
    for (Action& action : done) {
        action.first = chronicle_.momentAt(action.bouts.front().from);
        action.last = chronicle_.momentAt(std::ranges::max(action.bouts, {}, &Bout::to).to);
    }
    std::ranges::stable_sort(done, {},
                             [](const Action& one) { return std::tuple(one.first, one.name, one.at.x, one.at.y); });
    std::map<std::string, int> namesakes;
    for (Action& action : done) {
        if (const int count = ++namesakes[action.name]; count > 1)
            action.name = worded(
                msg(count > 6 ? "debrief.namesake" : "debrief.namesake-" + std::to_string(count), action.name, count));
    }
    return done;
}

}  // namespace estafette::debrief
