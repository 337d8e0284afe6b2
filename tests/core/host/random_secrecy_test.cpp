#include "core/umpire/world/game_mode.h"
#include "tests/core/host/twins.h"
#include "tests/core/valley.h"
#include "tests/support/random_orders.h"
#include "tests/support/random_rulings.h"
#include "tests/support/random_tables.h"

namespace estafette::test {
namespace {

/// Players, tables and rulings, for the seats and pawns that `plays` names.
struct RandomWar {
    RandomWar(Game& game, unsigned seed, const std::function<bool(const std::string&)>& plays)
        : players(game, seed, plays), tables(game, seed, plays), rulings(game, seed, plays) {}

    void act(Watched& game) {
        players.commandAll(6);
        game.push();
        tables.act(3);
        game.push();
        rulings.act(1);
        players.settleBattles();
        game.push();
    }

    RandomOrders players;
    RandomTables tables;
    RandomRulings rulings;
};

/// Blue asks what he can: a route across the valley, and things of which he should know nothing.
void pry(Watched& game, int round) {
    const std::string place = "'P" + std::to_string(round % 6) + std::to_string(round % 4) + "'";
    for (const std::string step : {"march", "rail", "scout"})
        game.own("preview", "'pawn':'blue2','steps':[{'" + step + "':" + place + "}]");
    game.own("preview", "'pawn':'blue3','steps':[{'hunt':'blue-" + std::to_string(round % 9) + "'}]");
    game.own("order", "'pawn':'re1','steps':[]");
    game.own("send", "'to':'rex','text':'Who is there?'");
    game.own("brief", "");
    game.own("read",
             "'text':'Pawn re1: halt\\n\\nTo Genral re: hello\\n\\nblue3: hunt the enemy\\nI ride with Pawn "
             "re2\\nblue2: march to P" +
                 std::to_string(round % 6) + "3'");
}

/// The verdict tells all, so the last TT is left unplayed.
bool playOn(Watched& game) {
    if (game.host().rules().clock.after(game.world().almanac.now, 1) == game.world().almanac.end) return false;
    game.other("advance", "", "'tt':1,'override':true");
    return true;
}

TEST(RandomPlay, AWarInAnotherValleyChangesNothingThatASeatIsSent) {
    forManyGames(3, [](unsigned seed) {
        Sandbox field = valley();
        field.days = 1;
        addValley(field, "far", 400);
        std::vector<Words> records;
        for (const unsigned elsewhere : {seed + 1, seed + 2}) {
            Watched game(field, std::to_string(seed));
            RandomWar here(game, seed, [](const std::string& id) { return id.find("far") == std::string::npos; });
            RandomWar there(game, elsewhere, [](const std::string& id) { return id.find("far") != std::string::npos; });
            there.players.movesTrains = false;
            int round = 0;
            do {
                there.act(game);
                here.act(game);
                pry(game, ++round);
            } while (playOn(game));
            records.push_back(game.sent);
        }
        const auto [one, other] = std::ranges::mismatch(records[0], records[1]);
        ASSERT_EQ(one == records[0].end() ? "" : *one, other == records[1].end() ? "" : *other);
    });
}

/// All that the first seat is sent in a bundled game, while the other side's last does things of its own at random.
Words sentToTheFirstSeat(const std::string& scenario, unsigned seed, std::set<std::string>& modes) {
    Game game(scenario);
    modes.insert(game.host().rules().mode);
    const GeneralId seat = game.world().commanders.front();
    const std::string enemy = game.world().commanders.back().text;
    EXPECT_NE(game.view(enemy).side, game.view(seat.text).side);
    Words sent;
    ViewFeed feed;
    game.afterEach = [&](const Node&, const Node&) {
        if (const auto update = feed.update(game.host(), seat)) sent.push_back(*update);
    };
    std::mt19937 random(seed);
    for (int round = 0; round < 6 && !game.world().almanac.isOver(); ++round) {
        const std::string number = std::to_string(random());
        game.must("ready", enemy, random() % 2 == 0 ? "" : "'ready':false");
        game.ask("send", "", "'to':'" + enemy + "','text':'" + number + "'");
        game.must("ready", enemy, "'ready':false,'id':" + number);
        for (const char* question : {"commands", "brief", "plan"})
            sent.push_back(
                jsonText(game.host().executeLine(Actor::holderOf(seat), commandText(question, seat.text, ""))));
        Node onward = modeOf(game.host().rules()).nextCommand(game.world()).set("reason", number);
        if (game.host().rules().has(Capability::troops)) onward.set("tt", 1);
        EXPECT_EQ(game.give(onward)["error"].text, "");
    }
    return sent;
}

TEST(RandomPlay, InEveryKindOfGameWhatPassesBetweenTheUmpireAndTheEnemyChangesNothingThatASeatIsSent) {
    std::set<std::string> modes;
    for (const char* scenario : {"first-contact", "spicheren", "eylau", "day-of-battle"})
        EXPECT_EQ(sentToTheFirstSeat(scenario, 1, modes), sentToTheFirstSeat(scenario, 2, modes)) << scenario;
    EXPECT_THAT(modes, SizeIs(Declarations<GameMode>::all().size()));
}

TEST(RandomPlay, NoEnemyNameAndNoUmpiresReasonIsEverSentToASeat) {
    int sheets = 0;
    forManyGames(6, [&](unsigned seed) {
        Watched game(valley(), std::to_string(seed));
        RandomWar war(game, seed, [](const std::string&) { return true; });
        const auto hasCaptured = [&] {
            return std::ranges::any_of(game.world().knowledge.at({"blue"}).inbox, &Delivery::captured);
        };
        // A captured letter is the one lawful way to learn a name.
        for (int round = 0; playOn(game) && !hasCaptured(); ++round) {
            war.act(game);
            pry(game, round);
            if (hasCaptured()) break;
            for (const std::string& bytes : std::exchange(game.sent, {})) {
                sheets += bytes.find("figures_needed") == std::string::npos ? 0 : 1;
                for (const char* marker :
                     {"MARKER", "General red", "Pawn red", "\"red", "red0", "red1", "red2", "red3"})
                    ASSERT_THAT(bytes, Not(HasSubstr(marker)));
            }
        }
    });
    EXPECT_TRUE(std::getenv("ESTAFETTE_SEED") || sheets > 0);
}

}  // namespace
}  // namespace estafette::test
