#include "core/seat/knowledge/posts.h"
#include "core/umpire/host/view_feed.h"
#include "tests/core/battle/fighting.h"

namespace estafette::test {
namespace {

struct Assisting : testing::Test {
    void SetUp() override { game.play(6); }

    Node ask(const std::string& verb, const std::string& keys) {
        return game.host().executeLine(Actor::holderOf(post, table), commandText(verb, post.text, keys));
    }

    Game game{twoFronts(40)};
    GeneralId post = assistantPost(1);
    BattleId table = game.world().battleOf({"f1"})->id;
};

TEST_F(Assisting, HeSeesBothSidesOfHisBattleAndNothingElse) {
    ViewFeed feed;
    const std::string seen = feed.update(game.host(), post, table).value();
    EXPECT_THAT(seen, AllOf(HasSubstr("f1-1"), HasSubstr("p1-1")));
    for (const std::string& other : Words{"f2", "p2", "Nord", "General wing", game.world().battleOf({"f2"})->id.text})
        EXPECT_THAT(seen, Not(HasSubstr('"' + other)));
    atTable(game, "settle", "", "f2");
    game.must("send", "wing", "'to':'blue','text':'Won.'");
    EXPECT_EQ(feed.update(game.host(), post, table), std::nullopt);
}

TEST_F(Assisting, HeRunsItWithRealDiceToItsResult) {
    EXPECT_TRUE(ask("table", inBattleOf(game, "f1"))["ok"].isTrue());
    const Node shot = ask("fire", inBattleOf(game, "f1", "'firer':'f1-1','target':'p1-1','inches':3,'rolls':[9]"));
    EXPECT_THAT(shot["text"].text, HasSubstr("real die"));
    EXPECT_TRUE(ask("result", inBattleOf(game, "f1", "'holds':'france'"))["ok"].isTrue());
    const View after = viewFrom(ask("view", "")["view"]);
    EXPECT_THAT(after.battles, IsEmpty());
    EXPECT_THAT(after.fought.at(0).outcome, HasSubstr("France"));
}

TEST_F(Assisting, HeCanDoNothingAtAnotherTableOrOnTheMap) {
    for (const std::string verb : {"phase", "settle", "result", "account", "sheet"})
        EXPECT_EQ(ask(verb, inBattleOf(game, "f2"))["key"].text, "host.not-your-table");
    for (const std::string verb : {"advance", "undo", "log", "order", "merge_battles", "relocate", "odds", "brief"})
        EXPECT_EQ(ask(verb, inBattleOf(game, "f1"))["key"].text, "host.not-for-assistants");
    EXPECT_EQ(ask("table", inBattleOf(game, "f1", "'centre':'Nord'"))["key"].text, "host.not-for-assistants");
    EXPECT_THAT(ask("fire", inBattleOf(game, "f1", "'firer':'f1-1','target':'p2-','inches':3"))["error"].text,
                Not(HasSubstr("p2-1")));
    EXPECT_EQ(game.host().executeLine(Actor::holderOf(post, table), commandText("view", "blue", ""))["key"].text,
              "host.not-your-seat");
    table = {};
    EXPECT_EQ(ask("phase", "'battle':''")["key"].text, "host.not-your-table");
}

TEST_F(Assisting, ThePublicDisplayShowsOnlyTheClockAndWeather) {
    Game quiet(longRoad({"line 3"}));
    quiet.play(6);
    const View shown = game.host().viewFor(displayPost(), {});
    EXPECT_THAT(shown.skies, SizeIs(1));
    EXPECT_EQ(jsonText(toNode(shown)), jsonText(toNode(quiet.host().viewFor(displayPost(), {}))));
}

}  // namespace
}  // namespace estafette::test
