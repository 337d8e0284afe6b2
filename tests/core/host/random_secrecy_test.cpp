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
