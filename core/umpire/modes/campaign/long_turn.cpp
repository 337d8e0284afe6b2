#include "core/umpire/modes/campaign/long_turn.h"

#include "core/common/formats/codec.h"
#include "core/umpire/battle/engagement.h"
#include "core/umpire/battle/tabletop.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/modes/campaign/turn.h"
#include "core/umpire/turn/club_night.h"
#include "core/umpire/turn/staffs.h"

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

}  // namespace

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
