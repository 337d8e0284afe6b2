#include "core/seat/knowledge/posts.h"
#include "core/umpire/debrief/chronicler.h"
#include "core/umpire/host/view_feed.h"
#include "tests/core/host/evening.h"

namespace estafette::test {
namespace {

TEST(PuttingRight, TheDayIsAsIfTheResultHadBeenEnteredAtItsHour) {
    Evening inOrder;
    inOrder.playTo("08:00");
    inOrder.must("result", "", inOrder.victory());
    inOrder.playTo("13:00");
    inOrder.fight("f2", 8);

    Evening late;
    late.playTo("13:00");
    late.fight("f2", 8);
    ASSERT_TRUE(late.world().battleOf({"f3"}));
    late.must("result", "", late.victory(late.endedAt("08:00")));
    EXPECT_EQ(late.state(), inOrder.state());
    EXPECT_EQ(late.log(), inOrder.log());
    late.reopen();
    EXPECT_EQ(late.state(), inOrder.state());
    EXPECT_THAT(debrief::chronicleOf(late.host(), {}).actions,
                SizeIs(debrief::chronicleOf(inOrder.host(), {}).actions.size()));
}

TEST(PuttingRight, WhatWasPlayedAtTheBattlesOwnTableIsKept) {
    Evening game;
    game.playTo("13:00");
    game.fight("f1", 3);
    atTable(game, "losses", "'lost':{'p1-2':3}");
    const int left = game.world().battleOf({"p1"})->troops.at("p1-2").troop.bp;
    const std::string reached = clockText(game.world().battleOf({"p1"})->clock());
    EXPECT_THAT(game.refusal("result", "", game.victory(game.endedAt("06:00"))),
                HasSubstr("cannot have ended before " + reached));
    game.must("result", "", game.victory(game.endedAt(reached) + ",'pursuit':false"));
    const Battle& fought = game.world().pastBattles.at(0);
    EXPECT_EQ(fought.troops.at("p1-2").troop.bp, left);
    EXPECT_FALSE(fought.troops.contains("f3-1"));
    EXPECT_EQ(clockText(game.world().almanac.now), "13:00");
}

TEST(PuttingRight, ASectorIsDecidedAtItsHourThoughItWasCutWithTroopsThatCameLater) {
    Sandbox field = Evening::field();
    field.pawn("f5", "blue", "[7,1]", aDivision);
    field.pawn("p5", "red", "[10,1]", aDivision);
    Evening game(field);
    game.playTo("13:00");
    ASSERT_THAT(game.world().battleOf({"f5"})->pawns, SizeIs(5));
    atTable(game, "split_battle", "'pawns':['f5','p5','f3']");
    for (const std::string sector : {"1", "2"}) atTable(game, "table", "'sector':" + sector);
    passTurns(game, 1, "f1", "'sector':2");
    atTable(game, "losses", "'sector':2,'lost':{'p5-1':2}");
    const std::string first = game.victory(game.endedAt("08:00") + ",'sector':1");
    game.must("result", "", first);
    ASSERT_TRUE(game.world().battleOf({"p5"}));
    EXPECT_EQ(game.world().battleOf({"p5"})->troops.at("p5-1").troop.bpLost, 2);

    game.must("undo");
    game.must("result", "", game.south + ",'sector':2,'draw':true" + game.endedAt("10:00"));
    game.must("result", "", first);
    EXPECT_EQ(game.world().pastBattles.at(0).troops.at("p5-1").troop.bpLost, 2);
}

TEST(PuttingRight, EachSideKeepsTheTableThatItWonInWhateverOrderTheyAreEntered) {
    Sandbox field = Evening::field();
    field.pawn("f5", "blue", "[7,1]", aDivision);
    field.pawn("p5", "red", "[10,1]", aDivision);
    for (const bool inOrder : {true, false}) {
        Evening game(field);
        game.playTo("11:00");
        atTable(game, "split_battle", "'pawns':['f5','p5']");
        for (const std::string sector : {"1", "2"}) atTable(game, "table", "'sector':" + sector);
        std::vector results{game.south + ",'sector':1,'holds':'france'" + game.endedAt("08:00"),
                            game.south + ",'sector':2,'holds':'prussia','lost':{'f5-1':3}" + game.endedAt("10:00")};
        if (!inOrder) std::ranges::reverse(results);
        EXPECT_THAT(jsonText(game.must("result", "", results[0] + ",'preview':true")),
                    Not(HasSubstr("counts as fought")));
        game.must("result", "", results[0]);
        game.reopen();
        game.must("result", "", results[1]);
        const Battle& fought = game.world().pastBattles.at(0);
        EXPECT_EQ(fought.holds, SideId{});
        EXPECT_EQ(fought.troops.at("f1-1").troop.menLost, 0);
        EXPECT_THAT(game.log(), AllOf(HasSubstr("neither side has won the whole field"), HasSubstr("f5 falls back"),
                                      Not(HasSubstr("f1 falls back"))));
        EXPECT_THAT(game.journal("blue"), Not(HasSubstr("has lost the field")));
        EXPECT_THAT(debrief::chronicleOf(game.host(), {}).actions.at(0).sectors, SizeIs(testing::Ge(2)));
    }
}

TEST(PuttingRight, AUnitThatWasHurtAtAnotherTableDoesNotBarTheHour) {
    Sandbox field = Evening::field();
    field.pawn("f5", "blue", "[7,1]", aDivision);
    field.pawn("p5", "red", "[10,1]", aDivision);
    Evening game(field);
    game.playTo("11:00");
    atTable(game, "split_battle", "'pawns':['f5','p5']");
    for (const std::string sector : {"1", "2"}) atTable(game, "table", "'sector':" + sector);
    game.must("result", "", game.victory(game.endedAt("08:00") + ",'sector':1"));
    EXPECT_EQ(game.refusal("result", "", game.south + ",'draw':true" + game.endedAt("08:00")), "accepted");
}

TEST(PuttingRight, AnHourThatWouldUndoABattleWhoseSheetsArePrintedIsRefused) {
    Sandbox field = Evening::field();
    field.pawn("f6", "idle", "[10,-14.5]", aDivision);
    field.pawn("p6", "red", "[10,-4.8]", aDivision);
    Evening game(field);
    game.order("", "f6", "{'to_guns':true,'at':'TO3'}", "'on_contact':'attack'");
    game.playTo("17:00");
    ASSERT_TRUE(game.world().battleOf({"f6"}));
    ASSERT_NE(game.world().battleOf({"f6"}), game.world().battleOf({"f1"}));
    atTable(game, "table", "", "f6");
    const std::string result = game.victory(game.endedAt("08:00") + ",'preview':true");
    EXPECT_THAT(jsonText(game.must("result", "", result)), HasSubstr("no longer"));
    atTable(game, "fix_sheets", "", "f6");
    EXPECT_THAT(game.refusal("result", "", result), HasSubstr("The first hour that fits is"));
}

TEST(PuttingRight, LossesOfAUnitThatHadNotComeAreNotDropped) {
    Evening game;
    game.playTo("13:00");
    EXPECT_THAT(
        game.refusal("result", "", game.victory(game.endedAt("08:00") + ",'lost':{'f3-1':1}")),
        AllOf(HasSubstr("f3-1 is given losses, but had not come up by 08:00"), HasSubstr("first hour that fits")));
}

TEST(PuttingRight, ACommandForTroopsThatHadNotComeAndTookNoPartLapses) {
    Evening game;
    game.playTo("13:00");
    game.fight("f1", 1);
    atTable(game, "losses", "'ammunition':{'f3-1':1}");
    EXPECT_EQ(game.refusal("result", "", game.victory(game.endedAt("08:00"))), "accepted");
}

TEST(PuttingRight, ResultsMayBeEnteredInEitherOrder) {
    std::set<std::string> outcomes;
    for (const bool southFirst : {true, false}) {
        Evening game;
        game.playTo("15:00");
        std::vector results{game.victory(game.endedAt("08:00")),
                            inBattleOf(game, "f2", "'draw':true" + game.endedAt("13:00"))};
        if (!southFirst) std::ranges::reverse(results);
        for (const std::string& result : results) game.must("result", "", result);
        outcomes.insert(game.state());
    }
    EXPECT_THAT(outcomes, SizeIs(1));
}

TEST(PuttingRight, ItsPreviewChangesNothingAndOneUndoTakesItBack) {
    Evening game;
    game.playTo("13:00");
    game.fight("f2", 2);
    const std::string before = game.state();
    EXPECT_THAT(jsonText(game.must("result", "", game.victory(game.endedAt("08:00") + ",'preview':true"))),
                AllOf(HasSubstr("played again from 08:00 to 13:00"), HasSubstr("Norden: it stands as it is"),
                      HasSubstr("France holds the field")));
    EXPECT_EQ(game.state(), before);
    game.must("result", "", game.victory(game.endedAt("08:00")));
    game.reopen();
    game.must("undo");
    EXPECT_EQ(game.state(), before);
}

TEST(PuttingRight, AnHourThatWouldUndoWhatATableHasPlayedIsRefused) {
    Evening game;
    game.playTo("13:00");
    atTable(game, "losses", "'lost':{'f3-1':3}");
    const std::string before = game.state();
    const std::string refusal = game.refusal("result", "", game.victory(game.endedAt("08:00")));
    EXPECT_THAT(refusal, AllOf(HasSubstr("f3-1"), HasSubstr("The first hour that fits is")));
    const std::string offered = refusal.substr(refusal.size() - 6, 5);
    EXPECT_LT(offered, "13:00");
    EXPECT_EQ(game.refusal("result", "", game.victory(game.endedAt(offered) + ",'preview':true")), "accepted");
    EXPECT_THAT(game.refusal("result", "", game.victory(game.endedAt("08:10"))), HasSubstr("never stands at 08:10"));
    EXPECT_THAT(game.refusal("result", "", game.victory(game.endedAt("14:00"))),
                HasSubstr("only been played up to 13:00"));
    EXPECT_THAT(game.refusal("result", "", game.south + game.endedAt("08:00")), HasSubstr("needs a side that holds"));
    EXPECT_EQ(game.state(), before);
}

TEST(PuttingRight, ASeatFarAwayIsSentNothingAndAnAssistantMayNotAsk) {
    Evening game;
    game.playTo("13:00");
    const std::string result = game.victory(game.endedAt("08:00"));
    const GeneralId post{std::string(assistantPrefix) + "1"};
    const Node answer = game.host().executeLine(Actor::holderOf(post, game.world().battleOf({"f1"})->id),
                                                commandText("result", post.text, result));
    EXPECT_THAT(jsonText(answer), HasSubstr("umpire"));
    ViewFeed feed;
    ASSERT_TRUE(feed.update(game.host(), {"idle"}));
    game.must("result", "", result);
    EXPECT_EQ(feed.update(game.host(), {"idle"}), std::nullopt);
}

}  // namespace
}  // namespace estafette::test
