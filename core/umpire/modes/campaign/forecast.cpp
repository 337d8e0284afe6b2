// What the rest of a day would bring to a club's table, so that its battle can be fought on paper.
#include <ranges>

#include "core/common/formats/codec.h"
#include "core/seat/knowledge/translation.h"
#include "core/seat/knowledge/view.h"
#include "core/seat/knowledge/wording.h"
#include "core/umpire/battle/approach.h"
#include "core/umpire/battle/combat_sheets.h"
#include "core/umpire/battle/tabletop.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/modes/campaign/long_turn.h"
#include "core/umpire/operations/couriers.h"
#include "core/umpire/turn/club_night.h"
#include "core/umpire/world/narration.h"

namespace estafette {
namespace {

using Timetable = std::vector<std::pair<Time, Message>>;

/// The day, played in a copy of the world with no table moving, for as long as the battle would last.
struct DayAhead {
    World last;
    std::map<BattleId, Timetable::value_type> others;
    std::map<PawnId, Time> lastSeen;                  ///< In the battle.
    std::map<PawnId, std::pair<Time, Point>> joined;  ///< Those that are in it at the last.
};

const std::string& commanderName(const World& world, const PawnId& pawn) {
    return world.generals.at(world.commanderOf(world.pawns.at(pawn))).name;
}

Message withItsGenerals(const Play& play, const Battle& battle) {
    std::set<std::string> names;
    for (const PawnId& id : battle.pawns) names.insert(commanderName(play.world(), id));
    return msg("turn.other-battle", battleName(play.map, battle), listOf(std::vector(names.begin(), names.end())));
}

DayAhead playAhead(const World& world, const Map& map, const Rules& rules, const BattleId& id) {
    if (!world.longTurn) refuse("turn.no-long-turn");
    const InLanguage stored(Language::en);
    const auto waiting = clubBattles(world, rules);
    DayAhead day{world};
    for (const PawnId& pawn : world.battles.at(id).pawns)
        day.joined[pawn] = {world.almanac.now, world.pawns.at(pawn).at()};
    Play trial(world, map, rules, {});
    playWhile(trial, [&] {
        for (const Battle* other : clubBattles(trial.world(), rules)) {
            if (std::ranges::count(waiting, other->id, &Battle::id) == 0 && other->id != id)
                day.others.try_emplace(other->id, trial.now(), withItsGenerals(trial, *other));
        }
        if (!trial.world().battles.contains(id)) return false;
        day.last = trial.world();
        const std::set<PawnId>& pawns = day.last.battles.at(id).pawns;
        std::erase_if(day.joined, [&](const auto& entry) { return !pawns.contains(entry.first); });
        for (const PawnId& pawn : pawns) {
            day.lastSeen[pawn] = trial.now();
            day.joined.try_emplace(pawn, trial.now(), trial.pawn(pawn).at());
        }
        return isDaylight(trial);
    });
    day.last.battles.at(id).weather = world.battles.at(id).weather;
    return day;
}

/// With all that will have come by the end, under those who command as it begins. A sector that is yet to be cut has
/// none: the day will stop again for it.
Node sheetsFor(const Asker& asker, const World& last, const Battle& battle) {
    const Battle& atFirst = asker.world.battles.at(battle.id);
    Node sheets = Node::list();
    for (const Sector& sector : battle.sectors) {
        const Sector* laid = atFirst.findSector(sector.number);
        if (!laid || !isForTheClub(last, battle, sector)) continue;
        for (const Side& side : last.almanac.sides) {
            SectorView sheet = translated(sideSheet(last, asker.map, asker.rules, battle, sector, side.id));
            const SectorView now = translated(sideSheet(asker.world, asker.map, asker.rules, atFirst, *laid, side.id));
            if (!now.chiefs.empty()) sheet.chiefs = now.chiefs;
            if (!sheet.contingents.empty())
                sheets.items.push_back(
                    Node::table({{"side", side.id.text}, {"sector", sector.number}, {"sheet", toNode(sheet)}}));
        }
    }
    return sheets;
}

/// As on its sheets: when the first of its units is on the table.
Time arrivalOf(const Rules& rules, const Battle& battle, const PawnId& pawn) {
    std::optional<Time> first;
    for (const auto& [name, one] : battle.troops) {
        if (one.troop.pawn != pawn || one.sector == 0) continue;
        const auto entrance = entranceOf(rules, battle, one);
        const Time time = entrance && isMarchingOn(one) ? entrance->time : one.since;
        first = std::min(first.value_or(time), time);
    }
    return first.value_or(battle.opened);
}

Timetable arrivalsAt(const Asker& asker, const DayAhead& day, const Battle& battle) {
    Timetable lines;
    for (const PawnId& id : battle.pawns) {
        const Pawn& pawn = day.last.pawns.at(id);
        const Sector* sector = battle.findSector(battle.sectorOf(id));
        const bool unprinted = !sector || !asker.world.battles.at(battle.id).findSector(sector->number) ||
                               (!sector->promised.empty() && !sector->promiseOf(id));
        const Time arrives = arrivalOf(asker.rules, battle, id);
        const bool tooLate = asker.rules.clock.dawnOf(arrives) > asker.rules.clock.dawnOf(asker.world.almanac.now);
        lines.emplace_back(tooLate ? day.last.almanac.now : arrives,
                           msg(tooLate     ? "turn.comes-too-late"
                               : unprinted ? "turn.comes-on-unprinted"
                                           : "turn.comes-on",
                               pawn.name, commanderName(day.last, id), strengthOf(asker.rules, pawn.units)));
    }
    for (const PawnId& id : asker.world.battles.at(battle.id).pawns) {
        if (battle.pawns.contains(id)) continue;
        lines.emplace_back(day.lastSeen.contains(id) ? day.lastSeen.at(id) : asker.world.almanac.now,
                           msg("turn.leaves", asker.world.pawns.at(id).name, commanderName(asker.world, id)));
    }
    return lines;
}

/// A duplicate is listed once.
Timetable ordersReaching(const Asker& asker, const World& last, const Battle& battle) {
    std::map<std::pair<PawnId, int>, Timetable::value_type> orders;
    for (const PawnId& id : battle.pawns) {
        for (const int i : couriersWaitingFor(last, id)) {
            const Courier& courier = last.couriers.at(i);
            const Order order = courier.dispatch.order.value_or(Order{});
            const Message words = msg("turn.order-comes", last.pawns.at(id).name, commanderName(last, id),
                                      describe(asker.map, asker.rules.clock, order));
            Time& hour = orders.try_emplace({id, order.serial}, courier.due, words).first->second.first;
            hour = std::min(hour, courier.due);
        }
    }
    const auto lines = orders | std::views::values;
    return {lines.begin(), lines.end()};
}

Node inOrderOfTime(Timetable lines) {
    std::ranges::stable_sort(lines, {}, &Timetable::value_type::first);
    std::vector<EntryView> entries;
    entries.reserve(lines.size());
    for (const auto& [time, words] : lines) entries.push_back({time, worded(words)});
    return codec::encode(entries);
}

Node foresee(const Asker& asker, const Field& command) {
    const BattleId id = battleIn(asker.world, command).id;
    const DayAhead day = playAhead(asker.world, asker.map, asker.rules, id);
    const Battle& battle = day.last.battles.at(id);
    const auto others = day.others | std::views::values;
    return Node::table({{"until", isoText(day.last.almanac.now)},
                        {"others", inOrderOfTime({others.begin(), others.end()})},
                        {"arrivals", inOrderOfTime(arrivalsAt(asker, day, battle))},
                        {"orders", inOrderOfTime(ordersReaching(asker, day.last, battle))},
                        {"sheets", sheetsFor(asker, day.last, battle)}});
}

Promised promiseFor(const DayAhead& day, const Battle& battle, const PawnId& pawn) {
    const auto& [joins, at] = day.joined.at(pawn);
    Promised promised{pawn, day.last.pawns.at(pawn).side, joins, at, battle.contingents.at(pawn).approach};
    for (const auto& [name, one] : battle.troops) {
        if (one.troop.pawn != pawn || one.sector == 0) continue;
        promised.rows.push_back({name, one.number, one.since, one.troop.at, one.troop.formation});
        // It may have stood on the table's ground before the map counted it in the battle.
        promised.joins = std::min(promised.joins, one.since);
    }
    return promised;
}

/// Says whether any sector's sheets now have other pawns.
bool promiseAfresh(Play& play, const BattleId& id) {
    Battle draft = play.world().battles.at(id);
    const DayAhead day = playAhead(play.world(), play.map, play.rules, id);
    const Battle& battle = day.last.battles.at(id);
    bool changed = false;
    for (Sector& sector : draft.sectors) {
        const Sector* atLast = battle.findSector(sector.number);
        std::vector<Promised> promised;
        for (const PawnId& pawn : battle.pawns) {
            if (battle.sectorOf(pawn) == sector.number && isForTheClub(day.last, battle, *atLast))
                promised.push_back(promiseFor(day, battle, pawn));
        }
        if (std::ranges::equal(promised, sector.promised, {}, &Promised::pawn, &Promised::pawn)) continue;
        sector.promised = std::move(promised);
        changed = true;
    }
    record(play, draft);
    return changed;
}

/// To promise one pawn can hold up or turn aside another, so the day is played ahead again until it comes out the same.
void fixSheets(Play& play, const Field& command) {
    constexpr int mostRounds = 5;
    const BattleId id = battleIn(play.world(), command).id;
    int round = 0;
    while (promiseAfresh(play, id) && ++round < mostRounds) settle(play);
}

const Declared<CommandSpec> fixSheetsCommand(
    {.verb = "fix_sheets",
     .topic = Topic::turn,
     .rank = 91,
     .by = byUmpire,
     .needs = Capability::marches,
     .fields = {field::name("battle")},
     .handler = fixSheets,
     .about = "Says that the `sheets` of `foresee` are to be [fought from](club-night.md#on-paper). Each pawn on them "
              "then comes to its table at its hour, whatever result is entered elsewhere"});

const Declared<CommandSpec> foreseeCommand(
    {.verb = "foresee",
     .topic = Topic::turn,
     .rank = 90,
     .by = byUmpire,
     .needs = Capability::marches,
     .fields = {field::name("battle")},
     .handler = foresee,
     .about = "Changes nothing. Plays the rest of such a day ahead of that battle's tables, and answers with the hour "
              "`until` which it can last, its `arrivals`, the `orders` that reach its tables and the `others` that "
              "begin meanwhile (`time`, `text`), and `sheets` (`side`, `sector`, `sheet`) that have all the arrivals"});

}  // namespace
}  // namespace estafette
