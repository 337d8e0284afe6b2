// The host leaves undone whatever a command cannot have touched. Here it is done all the same, and must change nothing.
#include "core/umpire/host/view_feed.h"
#include "core/umpire/world/game_mode.h"
#include "core/umpire/world/play.h"
#include "core/umpire/world/records.h"
#include "tests/core/battle/fighting.h"
#include "tests/core/valley.h"
#include "tests/support/random_orders.h"
#include "tests/support/random_rulings.h"
#include "tests/support/random_tables.h"

namespace estafette::test {
namespace {

void playCheckingEachCommand(unsigned seed, const std::function<void(Game&)>& check) {
    Game game(valley(), Game::Kept::onDisk, std::to_string(seed));
    RandomOrders players(game, seed);
    RandomTables tables(game, seed);
    RandomRulings rulings(game, seed);
    game.afterEach = [&](const Node& command, const Node& /*answer*/) {
        SCOPED_TRACE(jsonText(command));
        if (!testing::Test::HasFailure()) check(game);
    };
    for (int round = 1; round < 16; ++round) {
        players.commandAll(2);
        tables.act(4);
        rulings.act(2);
        game.ask("advance", "", "'tt':3,'override':true");
        if (round % 4 == 0) game.ask("undo", "", "'steps':6");
    }
}

TEST(RandomPlay, ALongConnectedClientHasTheViewThatANewOneGets) {
    forManyGames(2, [](unsigned seed) {
        std::map<GeneralId, std::pair<ViewFeed, Node>> clients;
        playCheckingEachCommand(seed, [&](Game& game) {
            for (const GeneralId& seat : game.world().commanders) {
                auto& [feed, held] = clients[seat];
                if (const auto update = feed.update(game.host(), seat)) {
                    const Node message = parseJson(*update);
                    held = message.find("view") ? message["view"] : jsonPatched(held, message["patch"]);
                }
                ASSERT_EQ(jsonText(toNode(viewFrom(held))), jsonText(toNode(game.host().viewFor(seat))));
            }
        });
    });
}

TEST(RandomPlay, NoCommandLeavesAnythingUnsettled) {
    forManyGames(6, [](unsigned seed) {
        playCheckingEachCommand(seed, [](Game& game) {
            Play again(game.world(), *game.host().map(), game.host().rules(), {});
            settle(again);
            EXPECT_EQ(eventsText(again.events()), "[]");
        });
    });
}

TEST(Host, AnOrderOrAReadyRemakesNoOtherSeatsView) {
    Game game(valley());
    const int red = game.host().revisionFor({"red"});
    game.order("blue", "blue1", "{'march':'P00'}");
    game.must("ready", "blue");
    EXPECT_EQ(game.host().revisionFor({"red"}), red);
    EXPECT_EQ(game.host().revisionFor({"blue"}), game.host().revision());
}

TEST(Host, AChangeOfWeatherReachesTheTables) {
    Game game(facing({3, 0}, {"line 3"}));
    game.play(2);
    const Battle& battle = game.world().battles.begin()->second;
    Weather fog = battle.weather;
    fog.visibility /= 4;
    EXPECT_TRUE(Reach::of(game.world(), {BattleRaged{battle.id, fog}}).tables);
    EXPECT_FALSE(Reach::of(game.world(), {BattleRaged{battle.id, battle.weather}}).tables);
}

}  // namespace
}  // namespace estafette::test
