#include "tests/core/invariants.h"

#include "core/umpire/commands/command_spec.h"
#include "core/umpire/world/proximity.h"
#include "core/umpire/world/records.h"
#include "tests/core/valley.h"
#include "tests/support/random_orders.h"
#include "tests/support/random_rulings.h"
#include "tests/support/random_tables.h"

namespace estafette::test {
namespace {

/// Checks a game after every command, whoever gives it.
class Invariants {
public:
    Invariants(Game& game, std::set<std::string>& tried) : game_(game), tried_(tried) {
        for (const std::string& unit : unitsIn(game.world())) raised_.insert(unit);
        game.afterEach = [this](const Node& command, const Node& answer) { check(command, answer); };
    }

private:
    void check(const Node& command, const Node& answer) {
        if (testing::Test::HasFailure()) return;
        SCOPED_TRACE(jsonText(command));
        tried_.insert(command["do"].text);
        EXPECT_NE(answer["key"].text, "host.fault") << answer["error"].text;
        if (std::exchange(revision_, game_.host().revision()) == game_.host().revision()) return;
        if (command["do"].text == "add_unit") raised_.insert(keyOf(command["unit"].text));
        if (command["do"].text == "add_pawn") raised_.insert(keyOf(command["units"].items.at(0)["unit"].text));
        expectEveryUnitOnce(command["do"].text == "undo");
        expectNobodyLeftOffATable();
        expectTablesAgree(game_);
        expectItCanGoOn();
    }

    [[nodiscard]] std::string keyOf(const std::string& name) const {
        const auto units = unitsIn(game_.world());
        const auto found =
            std::ranges::find_if(units, [&](const std::string& key) { return key.starts_with(name + " ("); });
        return found == units.end() ? name : *found;
    }

    void expectEveryUnitOnce(bool undone) {
        const World& world = game_.world();
        std::multiset<std::string> units = unitsIn(world);
        for (const auto& entry : world.fallenUnits) units.insert(entry.first);
        if (undone)
            std::erase_if(raised_, [&](const std::string& name) {
                return name.find("recruits") != std::string::npos && !units.contains(name);
            });
        EXPECT_EQ(units, raised_);
        for (const auto& [id, pawn] : world.pawns) {
            EXPECT_TRUE(world.battleOf(id) || std::ranges::count(pawn.units, 0, &Unit::lastingBp) == 0)
                << id.text << " has the dead on the map";
        }
    }

    /// Scouts, trains and garrisons are in no battle by rule, and in a single battle the beaten leave it where they
    /// stand.
    void expectNobodyLeftOffATable() const {
        const World& world = game_.world();
        for (const auto& [id, pawn] : world.pawns) {
            if (world.almanac.isOver() || !game_.host().rules().has(Capability::marches) || world.battleOf(id) ||
                pawn.aboard || pawn.mission != Mission::none || isSheltered(world, pawn.side, pawn.at()))
                continue;
            for (const auto& [key, battle] : world.battles) {
                for (const Sector& sector : battle.sectors)
                    EXPECT_FALSE(sector.handedOut && sector.frame.holds(pawn.at()))
                        << id.text << " stands on " << key.text;
            }
        }
    }

    /// Tried, and taken back.
    void expectItCanGoOn() {
        const World& world = game_.world();
        if (world.almanac.isOver()) return;
        Node onward = modeOf(game_.host().rules()).nextCommand(world);
        if (game_.host().rules().has(Capability::troops)) onward.set("tt", 1);
        if (game_.host().rules().has(Capability::marches)) onward.set("preview", true);
        EXPECT_EQ(game_.host().execute(Actor::theUmpire(), onward)["error"].text, "");
        if (game_.host().revision() != revision_)
            static_cast<void>(game_.host().executeLine(Actor::theUmpire(), commandText("undo", "", "")));
        revision_ = game_.host().revision();
    }

    Game& game_;
    std::set<std::string>& tried_;
    std::multiset<std::string> raised_;
    int revision_ = 0;
};

/// The verbs that no other random player has.
void doTheRest(Game& game, std::mt19937& random) {
    const std::string seat = game.world().commanders[random() % game.world().commanders.size()].text;
    const Scratch folder;
    const std::string rules = jsonText(game.host().sources().rules.files.at("rules.toml") + "# Amended.\n");
    const std::vector<std::function<void()>> deeds{
        [&] { game.ask("weather", "", "'roll':" + std::to_string(1 + random() % 10)); },
        [&] { game.ask("club", "", "'tables':[{'name':'Small','width_cm':120,'depth_cm':120}]"); },
        [&] { game.ask("automate", seat, random() % 2 == 0 ? "" : "'automated':false"); },
        [&] {
            for (const char* verb : {"read", "write"})
                game.ask(verb, seat,
                         "'partly':true,'text':'All: march to P22, then rest. If you hear guns, march to them.'");
            game.ask("read", seat, "'text':'Cavalry: scout toward P31'");
        },
        [&] {
            game.ask("play_day", "", "'tt':3,'cover':['" + seat + "']");
            const std::string battle = game.world().battles.empty() ? "none" : game.world().battles.begin()->first.text;
            for (const char* verb : {"fix_sheets", "foresee"}) game.ask(verb, "", "'battle':'" + battle + "'");
        },
        [&] { game.ask("send_back", "", "'seat':'" + seat + "'"); },
        [&] { game.ask("undo", "", "'steps':" + std::to_string(1 + random() % 3)); },
        [&] { game.give(parseJson(R"({"do":"house_rules","reason":"MARKER","files":{"rules.toml":)" + rules + "}}")); },
        [&] { game.ask("branch", "", "'file':" + jsonText(pathText(folder / "branch.campaign"))); },
        [&] { game.ask("preview", seat, "'pawn':'" + seat + "1','steps':[{'march':'P33'}]"); },
        [&] {
            for (const char* question : {"view", "brief", "plan", "commands"}) game.ask(question, seat);
        },
        [&] {
            for (const char* question : {"history", "log", "seal", "gazette"}) game.ask(question);
        }};
    deeds[random() % deeds.size()]();
}

void playOnTheMap(Game& game, unsigned seed) {
    std::mt19937 random(seed);
    RandomOrders players(game, seed);
    RandomTables tables(game, seed);
    RandomRulings rulings(game, seed);
    const bool oneOff = game.view().oneOff;
    for (int round = 0; round < (oneOff ? 6 : 20) && !game.world().almanac.isOver() && !testing::Test::HasFailure();
         ++round) {
        players.commandAll(oneOff ? 12 : 3);
        tables.act(12);
        rulings.act(3);
        doTheRest(game, random);
        game.ask("advance", "", round % 3 == 0 ? "'until_contact':true,'settle':true" : "'tt':2,'override':true");
    }
}

void playFromACup(Game& game, unsigned seed) {
    std::mt19937 random(seed);
    const auto anyOf = [&](const auto& items) { return items[random() % items.size()]; };
    for (int round = 0; round < 40 && !game.world().almanac.isOver() && !testing::Test::HasFailure(); ++round) {
        const CupView cup = game.view().cup.value();
        const RosterView roster = anyOf(cup.rosters);
        for (const PromptView& prompt : cup.prompts) {
            if (!prompt.options.empty())
                game.give(Node::table({{"do", "choose"},
                                       {"as", prompt.seat.text},
                                       {"choice", prompt.id},
                                       {"pick", Node::list({Node(anyOf(prompt.options).key)})}}));
        }
        game.ask("mark", "",
                 "'formation':'" + roster.id + "','state':'" + anyOf(Words{"fresh", "fresh", "battleworn"}) + "'");
        if (round % 8 == 7 && !cup.places.empty())
            game.give(Node::table({{"do", "hold"}, {"place", anyOf(cup.places).name}, {"side", roster.side.text}}));
        if (round % 4 == 0) game.ask("amend_cup", "", "'add':'" + roster.id + "'");
        if (round % 5 == 0)
            game.ask("chit_texts", "",
                     "'chits':[{'chit':'" + anyOf(cup.texts).chit + "','text':'t','table':'1+ Any'}]");
        game.ask("stack", "", "'infantry':[" + std::to_string(random() % 9) + "]");
        game.ask("draw", "", "'override':true");
    }
}

TEST(RandomPlay, AfterEveryVerbNoUnitIsLostDoubledOrLeftOffItsTableAndTheGameCanGoOn) {
    std::set<std::string> tried;
    std::set<std::string> modes;
    forManyGames(8, [&](unsigned seed) {
        const std::string scenario = seed % 8 == 5   ? "spicheren"
                                     : seed % 8 == 6 ? "day-of-battle"
                                     : seed % 8 == 7 ? "eylau"
                                                     : "";
        const auto game = scenario.empty() ? std::make_unique<Game>(seed % 8 == 4 ? clubsValley() : valley(),
                                                                    Game::Kept::onDisk, std::to_string(seed))
                                           : std::make_unique<Game>(scenario, Game::Kept::onDisk, std::to_string(seed));
        const Invariants checked(*game, tried);
        modes.insert(game->host().rules().mode);
        game->view().has(Capability::cup) ? playFromACup(*game, seed) : playOnTheMap(*game, seed);
        game->ask("end");
        World stored = game->host().store()->load().world;
        stored.seed = game->world().seed;
        if (!game->view().has(Capability::cup)) {
            EXPECT_EQ(worldText(stored), worldText(game->world()));
        }
    });
    // A verb or a mode that is added must join the random play.
    if (std::getenv("ESTAFETTE_SEED")) return;
    EXPECT_THAT(tried, testing::IsSupersetOf(verbsFor(bySeat | byUmpire)));
    EXPECT_THAT(modes, SizeIs(Declarations<GameMode>::all().size()));
}

}  // namespace
}  // namespace estafette::test
