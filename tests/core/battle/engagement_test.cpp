#include "tests/core/battle/fighting.h"

namespace estafette::test {
namespace {

void stance(Game& game, const std::string& seat, const std::string& pawn, const std::string& what,
            const std::string& more = "") {
    game.must("stance", seat, "'pawn':'" + pawn + "','stance':'" + what + "'" + more);
}

TEST(Engagement, AMarchHalts4KmFromTheEnemyAndTheMapWaitsForTheResult) {
    Game game(facing({11, 0}, {"line 3"}));
    game.order("blue", "f1", "{'march':'There'}");
    game.play(6);
    EXPECT_NEAR(game.gap("f1", "p1"), 4, nearly);
    EXPECT_TRUE(game.pawn("f1").engaged);
    EXPECT_THAT(game.view("blue").contacts, SizeIs(1));
    EXPECT_THAT(game.view("red").battles, SizeIs(1));
    EXPECT_THAT(game.refusal("advance"), HasSubstr("waits for the tables"));
    game.result("'bp':{'f1-1':4,'p1-1':5},'holds':'prussia'");
    EXPECT_THAT(game.view().battles, IsEmpty());
    EXPECT_EQ(game.pawn("p1").units[0].bp, 5);
    EXPECT_GT(game.gap("f1", "p1"), 4);
    EXPECT_EQ(game.refusal("advance"), "accepted");
}

TEST(Engagement, ColumnsNeverPassThroughEachOther) {
    Game game(facing({5, 0}, {"hussars 4"}, {"uhlans 4"}));
    game.order("blue", "f1", "{'march':'Heim'}");
    game.order("red", "p1", "{'march':'Home'}");
    game.play(1);
    EXPECT_NEAR(game.gap("f1", "p1"), 4, nearly);
    EXPECT_NEAR(game.pawn("f1").x, 0.5, 0.2);
}

TEST(Engagement, ContactWithATailIsNotBrokenByItsClosingUp) {
    Sandbox field = longRoad({"line 15"});
    field.places.insert({{"Flank", {3, 13}}, {"Join", {3, 0}}});
    field.road({"Flank", "Join"});
    field.red("Flank", {"line 3"});
    Game game(field);
    game.order("blue", "f1", "{'march':[8,0]}");
    game.order("red", "p1", "{'march':'Join'}");
    game.play(4);
    game.must("advance", "", "'until_contact':true");
    ASSERT_TRUE(game.pawn("f1").engaged);
    ASSERT_GT(game.gap("f1", "p1"), 4.5);
    game.must("advance");
    EXPECT_EQ(game.view().battles.at(0).waiting, true);
    EXPECT_EQ(game.view().battles.at(0).name, game.view("red").battles.at(0).name);
}

TEST(Results, MakeThoseWhoFoughtUnready) {
    Game game(facing({3, 0}, {"line 3"}));
    game.must("ready", "blue");
    game.result("'holds':'prussia'");
    EXPECT_FALSE(game.view("blue").sheets.at(0).ready);
}

TEST(Engagement, TwoWhoHoldDelayNobody) {
    Game game(facing({3, 0}, {"line 3"}));
    stance(game, "blue", "f1", "hold");
    stance(game, "red", "p1", "hold");
    game.play(7);
    EXPECT_TRUE(game.pawn("f1").engaged);
    stance(game, "red", "p1", "attack");
    game.must("advance");
    EXPECT_NE(game.refusal("advance"), "accepted");
    EXPECT_EQ(game.refusal("advance", "", "'override':true"), "accepted");
}

TEST(Engagement, AWithdrawalMarchesAwayAndRisksPursuitOnlyWhenClose) {
    for (const auto& [km, bp] : {std::pair(3.0, 6), {1.5, 5}}) {
        Game game(facing({km, 0}, {"line 3"}));
        stance(game, "blue", "f1", "withdraw", ",'to':'Home','rolls':[1]");
        game.play(2);
        EXPECT_FALSE(game.pawn("f1").engaged);
        EXPECT_EQ(game.pawn("f1").units[0].bp, bp);
        EXPECT_THAT(game.view().battles, IsEmpty());
    }
}

TEST(Engagement, AWithdrawalToAFarPlaceIsNotForcedOnceItIsClearUnlessItsGeneralSaysSo) {
    for (const bool forced : {false, true}) {
        Game game(facing({3, 0}, {"line 3"}));
        game.must("write", "blue",
                  std::string("'text':'Pawn f1: withdraw to Home") + (forced ? ", forced march'" : "'"));
        ASSERT_EQ(game.world().pawns.at({"f1"}).stance, Stance::withdraw);
        game.play(30);
        EXPECT_EQ(game.pawn("f1").units[0].bp < 6, forced);
    }
}

TEST(Engagement, APlayersPawnThatFindsItsOwnWayOutIsNotForcedAlongIt) {
    for (const bool beforehand : {false, true}) {
        Game game(facing({3, 0}, {"line 3"}));
        if (beforehand) game.order("blue", "f1", "", "'on_contact':'withdraw'");
        if (!beforehand) stance(game, "blue", "f1", "withdraw");
        const Pawn& pawn = game.world().pawns.at({"f1"});
        ASSERT_EQ(pawn.stance, Stance::withdraw);
        EXPECT_FALSE(pawn.order.steps.at(0).forced);
    }
}

TEST(Engagement, ATableIsToldOfAPawnThatMarchesOffItAndItsGeneralOfItsLosses) {
    Sandbox field = facing({2, 0}, aDivision, aDivision);
    field.pawn("f2", "blue", "Here", {"hussars 4"});
    Game game(field);
    stance(game, "", "p1", "attack");
    stance(game, "blue", "f1", "hold");
    game.play(1);
    atTable(game, "table");
    atTable(game, "losses", "'lost':{'f2-1':1}");
    stance(game, "blue", "f2", "withdraw", ",'rolls':[10]");
    game.play(4);
    ASSERT_FALSE(game.world().battleOf({"f2"}));
    for (const char* reader : {"", "blue"})
        EXPECT_THAT(sheetOf(game, reader).notices,
                    testing::Contains(HasSubstr("Pawn f2 has marched out of the battle")));
    EXPECT_THAT(jsonText(toNode(game.view("red"))),
                AllOf(HasSubstr("Some troops of France"), Not(HasSubstr("Pawn f2"))));
    EXPECT_THAT(game.journal("blue"), HasSubstr("Losses of Pawn f2: about"));
}

TEST(Engagement, CavalryAloneGivesWayToAttackingInfantry) {
    Game game(facing({3, 0}, {"line 3"}, {"uhlans 4"}));
    stance(game, "blue", "f1", "attack");
    game.play(2);
    EXPECT_GT(game.gap("f1", "p1"), 4);
    EXPECT_THAT(game.journal("red"), HasSubstr("gives way"));
}

TEST(Engagement, APawnSentToABattleMarchesOnToItsTable) {
    Sandbox field = facing({4, 0}, {"line 3"});
    field.places["Rear"] = {-8, 0};
    field.pawn("f2", "blue", "Rear", {"line 3"});
    Game game(field);
    game.order("blue", "f2", "{'march':'Here'}");
    game.play(6);
    EXPECT_THAT(game.view().battles.at(0).pawns, SizeIs(3));
}

TEST(Results, ABadOneChangesNothing) {
    Game game(facing({3, 0}, {"line 3"}));
    const std::string battle = "'battle':'" + game.view().battles.at(0).id.text + "',";
    EXPECT_THAT(game.refusal("result", "", battle + "'bp':{'f1-1':2,'p1-9':3}"), HasSubstr("p1-9"));
    EXPECT_THAT(game.refusal("result", "", battle + "'bp':{'f1-1':9}"), HasSubstr("full strength"));
    EXPECT_THAT(game.refusal("result", "", battle + "'holds':'spain'"), HasSubstr("france, prussia"));
    EXPECT_EQ(game.pawn("f1").units[0].bp, 6);
}

TEST(Results, WithNoWinnerLetTheBattleGoOnForAnotherTurn) {
    Game game(facing({3, 0}, {"line 3"}));
    game.play(6);
    game.result("'bp':{'f1-1':5}");
    game.play(6);
    EXPECT_EQ(game.view().battles.at(0).waiting, true);
}

TEST(Engagement, AGeneralWhoThinksBetterOfWithdrawingIsNotPursued) {
    for (const auto& [second, bp] : {std::pair("hold", 6), {"withdraw", 5}}) {
        Game game(facing({1.5, 0}, {"line 3"}));
        stance(game, "red", "p1", "hold");
        stance(game, "blue", "f1", "withdraw");
        EXPECT_FALSE(game.world().pawns.at({"f1"}).brokeOff);
        stance(game, "blue", "f1", second);
        game.must("advance", "", "'tt':1,'rolls':[1]");
        EXPECT_EQ(game.pawn("f1").units[0].bp, bp) << second;
    }
}

TEST(Engagement, AGeneralIsToldWhenHisPawnIsDrawnIntoABattleFromBehind) {
    Sandbox field = facing({3.9, 0}, {"line 3"});
    field.pawn("f2", "wing", "Home", {"line 3"});
    field.general("wing", "france", "f2");
    Game game(field);
    game.must("relocate", "", "'pawn':'f2','to':[-0.5,0],'reason':'Nearer.'");
    game.play(1);
    ASSERT_FALSE(game.pawn("f2").engaged);
    EXPECT_THAT(jsonText(game.must("view", "wing")), HasSubstr("Pawn f2 is close behind the troops in contact"));
}

}  // namespace
}  // namespace estafette::test
