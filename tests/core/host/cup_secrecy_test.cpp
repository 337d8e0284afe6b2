#include "core/seat/knowledge/posts.h"
#include "core/umpire/host/view_feed.h"
#include "core/umpire/world/records.h"
#include "tests/core/expectations.h"

namespace estafette::test {
namespace {

/// A game, with all that is sent to some seats and to the public display.
class Overheard : public Game {
public:
    Overheard(const std::string& scenario, const Words& seats, const Words& variants) : Game(scenario, variants) {
        for (const std::string& seat : seats) feeds_[{seat}];
        feeds_[displayPost()];
    }

    void give(const std::string& verb, const std::string& seat = "", const std::string& keys = "") {
        must(verb, seat, keys);
        for (auto& [post, feed] : feeds_) {
            if (const auto update = feed.update(host(), post)) sent.push_back(*update);
        }
    }
    void draw(int times = 1) {
        for (; times > 0; --times) give("draw", "", "'override':true");
    }
    void drawUntil(const std::string& seat, const std::string& choice) {
        while (std::ranges::count(view(seat).cup.value().prompts, choice, &PromptView::id) == 0) draw();
    }
    void choose(const std::string& seat, const std::string& choice, const std::string& picks,
                const std::string& more = "") {
        give("choose", seat, "'choice':'" + choice + "','pick':[" + picks + "]" + more);
    }

    Words sent;

private:
    std::map<GeneralId, ViewFeed> feeds_;
};

struct Secret {
    std::string scenario;
    std::string seat;
    std::string choice;
    std::array<std::string, 2> picks;
    int drawsAfter = 0;  ///< Before the rules themselves would show it.
    std::function<void(Overheard&)> prepare;
};

void expectKept(const Secret& secret, const Words& others, const Words& variants = {}) {
    std::array<Words, 2> sent;
    std::array<std::string, 2> worlds;
    for (const std::size_t twin : {0, 1}) {
        Overheard game(secret.scenario, others, variants);
        game.give("ready", others.front());
        if (secret.prepare) secret.prepare(game);
        game.drawUntil(secret.seat, secret.choice);
        game.choose(secret.seat, secret.choice, secret.picks.at(twin), ",'rolls':[1]");
        worlds.at(twin) = worldText(game.world());
        game.draw(secret.drawsAfter);
        sent.at(twin) = game.sent;
    }
    EXPECT_NE(worlds[0], worlds[1]) << secret.choice;
    EXPECT_EQ(sent[0], sent[1]) << secret.choice;
}

const std::string oneLine = "'fr-ii','fr-vi','fr-iv','fr-guard','fr-cav-1','fr-cav-3','fr-guns'";
const std::string anotherLine = "'fr-ii','fr-guns','fr-cav-3','fr-cav-1','fr-guard','fr-iv','fr-vi'";

TEST(CupSecrecy, FrancesChoicesNeverReachPrussia) {
    for (const Secret& secret :
         std::vector<Secret>{{"day-of-battle", "bazaine", "wake 09:00", {"'fr-ii'", "'fr-guard'"}, 3},
                             {"day-of-battle",
                              "bazaine",
                              "wake 10:00",
                              {"'fr-cav-1'", "'fr-guns'"},
                              8,
                              [](Overheard& game) { game.choose("bazaine", "wake 09:00", "'fr-ii'"); }},
                             {"day-of-battle", "bazaine", "planned", {"'Beaten Zone'", "'Moulin à Café'"}},
                             {"beckoning-victory", "bazaine", "goal", {"'south'", "'battle'"}, 60},
                             {"beckoning-victory", "bazaine", "entry fr-v", {"'hex 0109'", "'hex 0128'"}, 3},
                             {"it-will-cost-what-it-will", "bazaine", "escape", {oneLine, anotherLine}, 3}})
        expectKept(secret, {"moltke"}, secret.choice == "entry fr-v" ? Words{"french-v-corps"} : Words{});
}

TEST(CupSecrecy, PrussiasChoicesNeverReachFrance) {
    const auto withAChit = [](Overheard& game) { game.give("amend_cup", "", "'track':'reinforcements','chits':1"); };
    for (const Secret& secret :
         std::vector<Secret>{{"beckoning-victory", "moltke", "reinforcements", {"'west N'", "'east M'"}, 60, withAChit},
                             {"bloody-thursday", "moltke", "entry ii", {"'hex 2529'", "'hex 2729'"}},
                             {"day-of-battle", "moltke", "planned", {"'Panic'", "'Auftragstaktik'"}}})
        expectKept(secret, {"bazaine"});
    std::array<Words, 2> sent;
    for (const std::size_t twin : {0, 1}) {
        Overheard game("bloody-thursday", {"bazaine"}, {});
        game.drawUntil("moltke", "off-map 1");
        game.choose("moltke", "off-map " + std::to_string(twin + 1), "'pr-xii/45/Georg'");
        game.draw(30);
        sent.at(twin) = game.sent;
    }
    EXPECT_EQ(sent[0], sent[1]);
}

TEST(CupSecrecy, EylausOrdersAndMarkersNeverReachTheOtherSide) {
    for (const Secret& secret :
         std::vector<Secret>{{"eylau", "napoleon", "orders", {"'murat'", "'soult','guard'"}, 4},
                             {"eylau", "napoleon", "combined", {"", "'grande-charge'"}, 5},
                             {"eylau", "napoleon", "left-out", {"'ney#1','ney#2'", "'guard#1','murat#2'"}, 1}})
        expectKept(secret, {"bennigsen"});
}

TEST(CupSecrecy, APlannedChitDoesNotShiftTheOrderOfTheDraw) {
    std::array<Words, 2> orders;
    for (const std::size_t twin : {0, 1}) {
        Overheard game("day-of-battle", {}, {});
        game.drawUntil("bazaine", "planned");
        game.choose("bazaine", "planned", twin == 0 ? "'Beaten Zone'" : "'Moulin à Café'");
        game.draw();
        for (const cup::Chit& chit : game.world().cup.cup) orders.at(twin).push_back(chit.id);
    }
    EXPECT_THAT(orders[0], AllOf(Not(IsEmpty()), testing::Eq(orders[1])));
}

TEST(CupSecrecy, OnTheMapNotEvenHisOwnCorpsHearOfAChiefsChoices) {
    const auto expectUnheard = [](const Secret& secret, const Words& others, int ticks) {
        std::array<Words, 2> sent;
        for (const std::size_t twin : {0, 1}) {
            Overheard game(secret.scenario, others, {});
            game.choose(secret.seat, secret.choice, secret.picks.at(twin), ",'rolls':[1]");
            for (int tick = 0; tick < ticks; ++tick) game.give("advance", "", "'tt':1,'override':true");
            sent.at(twin) = game.sent;
        }
        EXPECT_EQ(sent[0], sent[1]) << secret.choice;
    };
    expectUnheard({"road-to-verdun", "bazaine", "goal", {"'south'", "'battle'"}}, {"moltke", "frossard"}, 8);
    expectUnheard({"escape-from-metz", "bazaine", "escape", {oneLine, anotherLine}}, {"moltke", "voigts-rhetz"}, 12);
    expectUnheard({"escape-from-metz", "moltke", "reinforcements", {"'hurry B'", "'west N'"}},
                  {"bazaine", "alvensleben"}, 12);
}

}  // namespace
}  // namespace estafette::test
