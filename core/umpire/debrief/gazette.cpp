#include "core/seat/knowledge/wording.h"
#include "core/umpire/battle/account.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/world/narration.h"

namespace estafette {
namespace {

/// Troops at the far end of a battle know it by another name, and nothing of the fighting at its middle.
bool knowsItByName(const Asker& asker, const Battle& battle, const SideId& side) {
    const World& world = asker.world;
    const Message name = battleName(asker.map, battle);
    const auto isThere = [&](const PawnId& id) {
        const Pawn& pawn = world.pawns.at(id);
        return pawn.side == side && battleName(asker.map, battle, pawn.at()) == name;
    };
    const auto wasTold = [&](const GeneralId& seat) {
        const auto isEarlier = [&](const Entry& one) { return one.time < battle.opened; };
        return world.generals.at(seat).side == side &&
               std::ranges::any_of(world.knowledge.at(seat).journal.afterLast(isEarlier), [&](const Entry& one) {
                   return one.what.key == "journal.outcome" && one.what.arguments.at(0) == name;
               });
    };
    return (world.battles.contains(battle.id) && std::ranges::any_of(battle.pawns, isThere)) ||
           std::ranges::any_of(world.commanders, wasTold);
}

/// Every side has lost men there, and so knows of it.
bool isCommonKnowledge(const Asker& asker, const Battle& battle) {
    const auto losses = lossesOf(asker.world, battle);
    return std::ranges::all_of(asker.world.almanac.sides, [&](const Side& side) {
        return std::ranges::any_of(losses, [&](const LossView& one) { return one.side == side.id && one.men > 0; }) &&
               knowsItByName(asker, battle, side.id);
    });
}

Node askGazette(const Asker& asker, const Field& /*command*/) {
    const World& world = asker.world;
    const Almanac& almanac = world.almanac;
    const Clock& clock = asker.rules.clock;
    if (world.longTurn) refuse("gazette.day-in-hand");
    const Time day = clock.dawnOf(almanac.now == almanac.start ? almanac.now : almanac.now.plus(-1));
    std::vector<Message> news;
    Node withheld = Node::list();
    const auto mayBeTold = [&](const Battle& battle) {
        if (isCommonKnowledge(asker, battle)) return true;
        if (std::ranges::any_of(lossesOf(world, battle), &LossView::men))
            withheld.items.emplace_back(worded(battleName(asker.map, battle)));
        return false;
    };
    for (const Battle& battle : world.pastBattles) {
        if (battle.clock() <= day || !mayBeTold(battle)) continue;
        const std::string& place = asker.map.nearestPlace(battle.at).name;
        const Message line = battle.holds ? msg("gazette.won", place, almanac.nameAmong(battle.holds, battle.sides()))
                                          : msg("gazette.undecided", place);
        if (std::ranges::count(news, line) == 0) news.push_back(line);
    }
    for (const auto& [id, battle] : world.battles) {
        if (mayBeTold(battle)) news.push_back(msg("gazette.goes-on", asker.map.nearestPlace(battle.at).name));
    }
    if (news.empty()) news.push_back(msg("gazette.quiet"));
    if (almanac.verdict)
        news.insert(news.begin(), almanac.verdict->winner
                                      ? msg("gazette.victor", almanac.nameOfCamp(almanac.verdict->winner))
                                      : msg("gazette.drawn"));
    for (const auto& [region, weather] : almanac.isOver() ? WeatherByRegion{} : almanac.weather)
        news.push_back(almanac.weather.size() == 1 ? msg("gazette.weather", weather.result)
                                                   : msg("gazette.weather-in", region, weather.result));
    Node paragraphs = Node::list();
    for (const Message& one : news) paragraphs.items.emplace_back(worded(one));
    return Node::table({{"title", worded(msg("gazette.title", almanac.title, dateOf(day)))},
                        {"paragraphs", std::move(paragraphs)},
                        {"withheld", std::move(withheld)}});
}

const Declared<CommandSpec> gazetteCommand(
    {.verb = "gazette",
     .topic = Topic::turn,
     .rank = 93,
     .by = byUmpire,
     .needs = Capability::marches,
     .handler = askGazette,
     .about = "Changes nothing. Answers with the `title` and `paragraphs` of [the last day's "
              "news](post.md#the-gazette), as far as every side knows it; and with `withheld`, the battles left out"});

}  // namespace
}  // namespace estafette
