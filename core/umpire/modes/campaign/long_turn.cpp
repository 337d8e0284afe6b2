#include "core/umpire/modes/campaign/long_turn.h"

#include "core/common/formats/codec.h"
#include "core/seat/knowledge/translation.h"
#include "core/seat/knowledge/view.h"
#include "core/umpire/battle/approach.h"
#include "core/umpire/battle/combat_sheets.h"
#include "core/umpire/battle/engagement.h"
#include "core/umpire/battle/tabletop.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/modes/campaign/turn.h"
#include "core/umpire/turn/club_night.h"
#include "core/umpire/turn/staffs.h"
#include "core/umpire/world/narration.h"

namespace estafette {
namespace {

/// The next battle, or sector, that the map waits for and the club will not fight.
std::optional<Node> nextToSettle(const Play& play) {
    for (const Battle* battle : modeOf(play.rules).battlesAwaited(play.world(), play.rules)) {
        const auto isClubs = [&](const Sector& one) { return isForTheClub(play.world(), *battle, one); };
        Node which = Node::table({{"battle", battle->id.text}});
        if (std::ranges::none_of(battle->sectors, isClubs)) return which;
        for (const Sector& sector : battle->sectors) {
            if (!isClubs(sector) && sector.time < play.now()) return which.set("sector", sector.number);
        }
    }
    return std::nullopt;
}

void settleTheRest(Play& play) {
    const Node answer = play.answer;
    std::set<std::string> tried;
    while (auto command = nextToSettle(play)) {
        const bool first = tried.insert(jsonText(*command)).second;
        carryOut(play, {}, command->set("do", first ? "settle" : "waive"));
        runGeneralsStaffs(play);
    }
    play.answer = answer;
}

/// Plays TT after TT, for as long as they are `wanted`.
void playWhile(Play& play, const std::function<bool()>& wanted) {
    // House rules come into force with a new command.
    const std::optional<Time> stop =
        play.comingRules ? std::optional(play.rules.clock.turnAt(play.now()).end) : std::nullopt;
    while (play.world().longTurn && play.now() != stop) {
        settleTheRest(play);
        if (!wanted() || play.now() == play.bounds.horizon) return;
        play.alerted.clear();
        playTick(play);
    }
}

bool isDaylight(const Play& play) {
    return !play.rules.clock.turnAt(play.now()).isNight();
}

void beginLongTurn(Play& play, const Field& command) {
    const World& world = play.world();
    const Clock& clock = play.rules.clock;
    LongTurn turn = world.longTurn.value_or(LongTurn{clock.dawnOf(play.now()).plus(minutesPerDay)});
    for (const Field& name : command.itemsOf("cover")) {
        const GeneralId seat = seatNamed(world, name);
        if (world.knowledge.at(seat).automated) continue;
        turn.covered.insert(seat);
        play.emit(SeatAutomated{seat, true, msg("log.covered", play.general(seat).name)});
        play.emit(SeatNotified{seat, msg("journal.covered")});
    }
    for (const std::string& id : command.wordsOf("quick")) {
        const Node named = Node::table({{"battle", id}});
        turn.quick.insert(battleIn(world, Field(named)).id);
    }
    if (!world.heldBack.empty()) play.emit(SeatsHeldBack{});
    play.emit(LongTurnChanged{std::move(turn)});
}

void playDay(Play& play, const Field& command) {
    beginLongTurn(play, command);
    runGeneralsStaffs(play);
    const auto ticks = command.find("tt");
    const Time stop = ticks ? play.rules.clock.after(play.now(), ticks->whole()) : play.now();
    playWhile(play, [&] {
        return ticks ? play.now() < stop && isDaylight(play) : clubBattles(play.world(), play.rules).empty();
    });
    Node tables = Node::list();
    for (const Battle* battle : clubBattles(play.world(), play.rules)) tables.items.emplace_back(battle->id.text);
    play.answer = Node::table({{"done", !play.world().longTurn}, {"tables", std::move(tables)}});
}

Message withItsGenerals(const Play& play, const Battle& battle) {
    std::set<std::string> names;
    for (const PawnId& id : battle.pawns) names.insert(play.general(play.world().commanderOf(play.pawn(id))).name);
    return msg("turn.other-battle", battleName(play.map, battle), listOf(std::vector(names.begin(), names.end())));
}

/// Those who command as it begins, and those that are on the table now and will have marched off it by the end.
void addThePresent(const Asker& asker, const Battle& atLast, int number, const SideId& side, SectorView& sheet) {
    const Battle& battle = asker.world.battles.at(atLast.id);
    const Sector* sector = battle.findSector(number);
    if (!sector) return;
    const SectorView now = translated(sideSheet(asker.world, asker.map, asker.rules, battle, *sector, side));
    if (!now.chiefs.empty()) sheet.chiefs = now.chiefs;
    for (const ContingentView& one : now.contingents) {
        if (!atLast.pawns.contains(one.pawn)) sheet.contingents.push_back(one);
    }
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

/// It is played in a copy of the world, with no table moving, for as long as the battle would last.
Node foresee(const Asker& asker, const Field& command) {
    const BattleId id = battleIn(asker.world, command).id;
    if (!asker.world.longTurn) refuse("turn.no-long-turn");
    World last = asker.world;
    const auto waiting = clubBattles(asker.world, asker.rules);
    std::map<BattleId, EntryView> others;
    {
        const Language language = readersLanguage();
        const InLanguage stored(Language::en);
        Play trial(asker.world, asker.map, asker.rules, {});
        playWhile(trial, [&] {
            for (const Battle* other : clubBattles(trial.world(), asker.rules)) {
                if (std::ranges::count(waiting, other->id, &Battle::id) == 0 && other->id != id)
                    others.try_emplace(other->id,
                                       EntryView{trial.now(), worded(withItsGenerals(trial, *other), language)});
            }
            if (!trial.world().battles.contains(id)) return false;
            last = trial.world();
            return isDaylight(trial);
        });
    }
    last.battles.at(id).weather = asker.world.battles.at(id).weather;
    const Battle& battle = last.battles.at(id);
    Node sheets = Node::list();
    for (const Sector& sector : battle.sectors) {
        for (const Side& side : last.almanac.sides) {
            SectorView sheet = translated(sideSheet(last, asker.map, asker.rules, battle, sector, side.id));
            addThePresent(asker, battle, sector.number, side.id, sheet);
            if (!sheet.contingents.empty() && isForTheClub(last, battle, sector))
                sheets.items.push_back(Node::table({{"side", side.id.text}, {"sheet", toNode(sheet)}}));
        }
    }
    std::vector<EntryView> arrivals;
    std::set<PawnId> pawns = asker.world.battles.at(id).pawns;
    pawns.insert(battle.pawns.begin(), battle.pawns.end());
    for (const PawnId& pawn : pawns) {
        const World& then = battle.pawns.contains(pawn) ? last : asker.world;
        const Pawn& comer = then.pawns.at(pawn);
        const Time since = arrivalOf(asker.rules, then.battles.at(id), pawn);
        arrivals.push_back(
            {since, worded(msg("turn.comes-on", comer.name, then.generals.at(then.commanderOf(comer)).name,
                               strengthOf(asker.rules, comer.units)))});
    }
    std::ranges::stable_sort(arrivals, {}, &EntryView::time);
    std::vector<EntryView> later;
    later.reserve(others.size());
    for (const auto& entry : others) later.push_back(entry.second);
    std::ranges::stable_sort(later, {}, &EntryView::time);
    return Node::table({{"until", isoText(last.almanac.now)},
                        {"others", codec::encode(later)},
                        {"arrivals", codec::encode(arrivals)},
                        {"sheets", std::move(sheets)}});
}

const Declared<CommandSpec> dayCommand(
    {.verb = "play_day",
     .topic = Topic::turn,
     .rank = 89,
     .by = byUmpire,
     .needs = Capability::marches,
     .fields = {field::names("cover").optional(), field::names("quick").optional(),
                field::whole("tt", 1, 10'000).optional(), field::flag("preview").undrawn()},
     .handler = playDay,
     .about = "Plays [to the next dawn](post.md#the-day), or goes on with such a day. The staff play the seats of "
              "`cover` until then. It stops for a battle that a player has troops in, unless its id is among `quick`. "
              "`tt` plays so many TT of daylight without waiting for the tables. Answers with `done`, and the battles "
              "that wait as `tables`. `preview` is as for `advance`"});

const Declared<CommandSpec> foreseeCommand(
    {.verb = "foresee",
     .topic = Topic::turn,
     .rank = 90,
     .by = byUmpire,
     .needs = Capability::marches,
     .fields = {field::name("battle")},
     .handler = foresee,
     .about = "Changes nothing. Plays the rest of such a day ahead of that battle's tables, and answers with the hour "
              "`until` which it can last, its `arrivals` and the `others` that begin meanwhile (`time`, `text`), and "
              "`sheets` (`side`, `sheet`) that have "
              "them all"});

}  // namespace

void endLongTurnIfDue(Play& play) {
    const World& world = play.world();
    if (!world.longTurn || (play.now() < world.longTurn->until && !world.almanac.isOver())) return;
    for (const GeneralId& seat : std::set(world.longTurn->covered))
        play.emit(SeatAutomated{seat, false, msg("log.taken-back", play.general(seat).name)});
    play.emit(LongTurnChanged{});
}

void keepAheadOfTheTables(Play& play) {
    constexpr Ticks lead = 2;
    const World& world = play.world();
    const auto isCaughtUp = [&] {
        return isDaylight(play) && std::ranges::any_of(battlesToFight(world, play.rules), [&](const Battle* battle) {
                   return std::ranges::any_of(battle->sectors, [&](const Sector& sector) {
                       return sector.handedOut && isForTheClub(world, *battle, sector) &&
                              play.rules.clock.after(sector.time, lead) > play.now();
                   });
               });
    };
    if (!world.longTurn || !isCaughtUp()) return;
    const RealDice given = std::exchange(play.realDice, {});
    playWhile(play, isCaughtUp);
    play.realDice = given;
}

}  // namespace estafette
