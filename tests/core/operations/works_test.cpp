#include "tests/core/expectations.h"

namespace estafette::test {
namespace {

/// A river at x = 0.5, with its only bridge 10 km to the north.
Sandbox riverBank(const Words& units, const std::string& rank = "minor") {
    Sandbox field({{"Bank", {0, 0}},
                   {"North", {0, 10}},
                   {"Over", {1, 10}},
                   {"Far", {1, 0}},
                   {"Inland", {-20, 10}},
                   {"Abroad", {30, 10}}});
    field.feature("LineString", {{0.5, -500}, {0.5, 500}}, "'kind':'river','name':'Moselle','class':'" + rank + "'");
    field.road({"Bank", "North", "Over", "Far"});
    field.road({"Inland", "North"});
    field.road({"Over", "Abroad"});
    field.blue("Bank", units);
    return field;
}

TEST(Works, EveryCellOfTheTable) {
    const std::map<std::string, std::vector<int>> printed{{"A", {15, 50, 85, 100}},
                                                          {"B", {5, 15, 25, 45, 65, 85, 100}},
                                                          {"C", {0, 0, 10, 40, 60, 100}},
                                                          {"D", {0, 0, 0, 5, 30, 45, 100}},
                                                          {"E", {10, 40, 75, 100}},
                                                          {"F", {33, 67, 100}},
                                                          {"G", {0, 0, 0, 5, 20, 35, 65, 100}},
                                                          {"H", {0, 0, 10, 35, 50, 75, 100}},
                                                          {"I", {15, 60, 90, 100}}};
    const Game game(longRoad({"line 3"}));
    for (const auto& [letter, odds] : printed) {
        for (Ticks ticks = 1; ticks <= 15; ++ticks) {
            const std::size_t column = (ticks - 1) / 2;
            EXPECT_EQ(game.host().rules().works.kinds.at(letter).chance(ticks),
                      column < odds.size() ? odds[column] : 100)
                << letter << ticks;
        }
    }
}

TEST(Works, LightFieldworksTake7TtOnARollOf40GivenWithTheStepOrTheOrder) {
    for (const bool withStep : {true, false}) {
        Game game(longRoad({"line 3", "engineers 1"}));
        game.order("blue", "f1", withStep ? "{'work':'C','rolls':[40]}" : "{'work':'C'}",
                   withStep ? "" : "'rolls':[40]");
        game.play(6);
        const WorkView work = game.view("blue").works.at(0);
        EXPECT_FALSE(work.done);
        EXPECT_EQ(work.odds, "33% by 07:30, 56% by 08:30, 100% by 09:30");
        game.play(1);
        EXPECT_TRUE(game.view("blue").works.at(0).done);
        EXPECT_EQ(game.view("blue").sites.at(0).effect, Effect::cover);
    }
}

TEST(Works, EachCompanyDoesOneAndTheNextStepWaitsForAll) {
    for (const auto& [companies, ticks] : {std::pair("engineers 2", 3), {"engineers 1", 6}}) {
        Game game(longRoad({companies}));
        game.order("blue", "f1", "{'work':'F','rolls':[67]},{'work':'E','rolls':[40]},{'march':'East'}");
        game.play(ticks + 1);
        EXPECT_NEAR(game.pawn("f1").x, 2, nearly);
        EXPECT_THAT(game.view("blue").sites, SizeIs(2));
    }
}

TEST(Works, GoOnInBattleStopAtNightAndAreLostByMarchingAway) {
    Sandbox field = facing({3, 0}, {"line 3", "engineers 1"});
    field.start = "21:00";
    Game game(field);
    game.order("blue", "f1", "{'work':'D','rolls':[100]}");
    game.play(1);
    game.must("stance", "blue", "'pawn':'f1','stance':'hold'");
    game.must("stance", "red", "'pawn':'p1','stance':'hold'");
    game.play(14);
    EXPECT_EQ(game.view("blue").works.at(0).ticks, 3);
    game.order("blue", "f1", "{'march':'Home'}");
    game.play(1);
    EXPECT_TRUE(game.view("blue").works.at(0).abandoned);
}

TEST(Works, OrderedAgainCarryOn) {
    Game game(longRoad({"engineers 2"}));
    game.order("blue", "f1", "{'work':'C','rolls':[40]}");
    game.play(3);
    game.order("blue", "f1", "{'work':'C'},{'march':'East'}");
    game.play(5);
    EXPECT_THAT(game.view("blue").works, SizeIs(1));
    EXPECT_NEAR(game.pawn("f1").x, 2, nearly);
}

TEST(Works, StayWithTheEngineersWhenThePawnIsRegrouped) {
    Game game(longRoad({"line 3", "engineers 1"}));
    game.order("blue", "f1", "{'work':'C','rolls':[40]}");
    game.play(6);
    game.must("split", "blue", "'pawn':'f1','units':['f1-2']");
    game.order("blue", "f1", "{'march':'East'}");
    game.play(1);
    EXPECT_TRUE(game.view("blue").works.at(0).done);
    EXPECT_NEAR(game.pawn("f1").x, 2, nearly);
}

TEST(Bridges, AreUsedOffRoadWhenTheyAreTheStraighterWay) {
    Sandbox field = riverBank({"pontoniers 1"});
    field.pawn("f2", "blue", "Inland", {"line 3"}, "offset = [10, -10]");
    Game game(field);
    game.order("blue", "f1", "{'work':'B','rolls':[1]}");
    game.play(1);
    EXPECT_NEAR(game.preview("blue", "f2", "{'march':[12,0],'off_road':true}").km, 22, nearly);
}

TEST(Bridges, NeedPontoniersAndARiver) {
    const std::string order = "'pawn':'f1','steps':[{'work':'B'}]";
    EXPECT_THAT(Game(riverBank({"engineers 1"})).refusal("order", "blue", order), HasSubstr("no pontoniers"));
    EXPECT_THAT(Game(longRoad({"pontoniers 1"})).refusal("order", "blue", order), HasSubstr("no river"));
    EXPECT_THAT(Game(longRoad({"line 3"})).refusal("order", "blue", "'pawn':'f1','steps':[{'work':'C'}]"),
                HasSubstr("no engineers"));
}

TEST(Bridges, OpenARouteButALightOneOnlyForInfantry) {
    for (const auto& [letter, gunsCross] : {std::pair("A", false), {"B", true}}) {
        Sandbox field = riverBank({"line 3", "pontoniers 1"});
        field.pawn("f2", "blue", "Bank", {"artillery 1"});
        Game game(field);
        const std::string steps = std::string("{'work':'") + letter + "','rolls':[1]},{'march':'Far'}";
        EXPECT_NEAR(game.preview("blue", "f1", steps).km, 1, nearly);
        game.order("blue", "f1", steps);
        game.play(2);
        EXPECT_NEAR(game.pawn("f1").x, 1, nearly);
        EXPECT_NEAR(game.preview("blue", "f2", "{'march':'Far'}").km, gunsCross ? 1 : 21, nearly);
    }
}

TEST(Charges, AGreatRiversBridgeNeedsHeavyOnes) {
    Game game(riverBank({"engineers 1"}, "major"));
    EXPECT_THAT(game.refusal("preview", "blue", "'pawn':'f1','steps':[{'march':'North'},{'work':'H'}]"),
                HasSubstr("need heavy charges"));
    EXPECT_THAT(game.preview("blue", "f1", "{'march':'North'},{'work':'G'}").steps.at(1),
                HasSubstr("on the road bridge"));
    EXPECT_THAT(game.refusal("order", "blue", "'pawn':'f1','steps':[{'demolish':true}]"), HasSubstr("No charges"));
}

TEST(Charges, AGeneralWhoDoesNotKnowFindsOutWhenHisColumnGetsThere) {
    Sandbox field = riverBank({"line 3"});
    field.pawn("f2", "wing", "North", {"engineers 1"});
    field.general("wing", "france", "f2");
    field.pawn("f3", "blue", "Abroad", {"hussars 4"});
    Game game(field);
    game.order("wing", "f2", "{'work':'H','rolls':[1]},{'demolish':true}");
    game.play(6);
    EXPECT_THAT(game.view("wing").sites.at(0).text, HasSubstr("broken road bridge"));
    game.order("blue", "f3", "{'march':'Inland'}", "'rolls':[1]");
    game.play(13);
    EXPECT_THAT(game.view("blue").sites, IsEmpty());
    game.play(4);
    EXPECT_THAT(game.view("blue").sites, SizeIs(1));
    EXPECT_GT(game.pawn("f3").x, 0.5);
    EXPECT_THAT(game.journal("blue"), HasSubstr("Pawn f3 has halted. There is no way to Inland"));
}

TEST(Charges, AColumnGoesRoundABridgeBlownInItsFace) {
    Sandbox field = riverBank({"pontoniers 1", "engineers 1"});
    field.places["Rear"] = {-6, 0};
    field.road({"Rear", "Bank"});
    field.pawn("f2", "blue", "Rear", {"line 3"});
    Game game(field);
    game.order("blue", "f1", "{'work':'B','rolls':[1]},{'rest':1},{'work':'H','rolls':[1]},{'demolish':true}");
    game.order("blue", "f2", "{'march':'Far','at':'TO1 TT6'}");
    game.play(24);
    EXPECT_THAT(game.journal("blue"), HasSubstr("goes round"));
    EXPECT_THAT(game.view("blue").sites, SizeIs(1));
    EXPECT_NEAR(game.pawn("f2").x, 1, nearly);
}

}  // namespace
}  // namespace estafette::test
