#include "core/debrief/chronicler.h"
#include "tests/core/battle/fighting.h"
#include "tests/core/expectations.h"

namespace estafette::test {
namespace {

const std::string why = ",'reason':'A slip.'";

TEST(LastWord, AUnitAndAPawnAreAddedAndCountAsMusteredAndNotAsLossesUndone) {
    Game game(longRoad({"line 3"}));
    game.must("add_unit", "", "'pawn':'f1','unit':'Zouaves','type':'line','count':3,'bp':7" + why);
    const std::string pawn =
        game.must("add_pawn", "",
                  "'general':'blue','name':'Depot','at':'West','units':[{'unit':'Recruits','type':'line','count':1}]" +
                      why)["pawn"]
            .text;
    EXPECT_THAT(game.refusal("add_unit", "", "'pawn':'f1','unit':'Recruits','type':'line','count':1" + why),
                HasSubstr("Recruits"));
    EXPECT_THAT(game.journal("blue"), AllOf(HasSubstr("Zouaves"), HasSubstr("Depot"), Not(HasSubstr("A slip"))));
    game.order("blue", pawn, "{'march':'East'}");
    game.play(2);
    EXPECT_GT(game.pawn(pawn).x, 0);
    EXPECT_EQ(game.pawn("f1").units.at(1).bp, 7);
    for (const ScoreView& score : game.view().standing.value().scores) EXPECT_EQ(score.points, 0);
}

TEST(LastWord, APawnDestroyedByASlipComesBackAndItsBattleCostsNothing) {
    Game game(facing({2, 0}, {"line 3"}), Game::Kept::onDisk);
    game.play(6);
    game.result("'bp':{'f1-1':0}");
    game.play(6);
    ASSERT_THAT(game.view().fallen, SizeIs(1));
    EXPECT_THAT(game.view("red").fallen, IsEmpty());
    game.must("restore", "", "'pawn':'f1'" + why);
    EXPECT_EQ(game.pawn("f1").units.at(0).bp, 6);
    EXPECT_EQ(game.view().fought.at(0).losses.at(0).men, 0);
    EXPECT_THAT(debrief::chronicleOf(game.host()).happenings, IsEmpty());
    EXPECT_THAT(game.refusal("restore", "", "'unit':'f1-1'" + why), HasSubstr("f1-1"));
}

TEST(LastWord, APastResultIsAmendedWithoutUndoingAnotherTable) {
    Sandbox field = twoFronts(60);
    field.tables += "[[objective]]\nside = 'prussia'\nat = 'Here'\npoints = 10\n";
    Game game(field, Game::Kept::onDisk);
    game.play(6);
    const std::string first = inBattleOf(game, "f1");
    atTable(game, "result", "'bp':{'f1-1':1},'holds':'prussia','pursuit':false");
    atTable(game, "result", "'bp':{'p2-1':2}", "f2");
    const std::string change = first + ",'bp':{'f1-1':5,'p1-1':4},'draw':true" + why;
    EXPECT_THAT(jsonText(game.must("amend_result", "", change + ",'preview':true")),
                AllOf(HasSubstr("France gets back 4 BP"), HasSubstr("Prussia loses 2 BP")));
    EXPECT_EQ(game.pawn("f1").units.at(0).bp, 1);
    game.must("amend_result", "", change);
    game.reopen();
    EXPECT_EQ(game.pawn("f1").units.at(0).bp, 5);
    EXPECT_EQ(game.pawn("p1").units.at(0).bp, 4);
    EXPECT_EQ(game.pawn("p2").units.at(0).bp, 2);
    EXPECT_FALSE(game.view().fought.at(0).holds);
    for (const debrief::Action& action : debrief::chronicleOf(game.host()).actions) {
        EXPECT_FALSE(action.holds);
        for (const debrief::UnitFate& unit : action.units)
            EXPECT_EQ(unit.bpLost, unit.name == "f1-1"   ? 1
                                   : unit.name == "p1-1" ? 2
                                   : unit.name == "p2-1" ? 4
                                                         : 0)
                << unit.name;
    }
}

TEST(LastWord, AmendingAResultAfterTheEndGivesANewVerdict) {
    Game game(facing({2, 0}, {"line 3"}));
    game.play(6);
    const std::string battle = inBattleOf(game, "f1");
    game.result("'bp':{'f1-1':3},'holds':'prussia','pursuit':false");
    game.must("end");
    game.must("amend_result", "", battle + ",'bp':{'f1-1':6,'p1-1':3}" + why);
    EXPECT_EQ(game.view("blue").verdict.value().winner.text, "france");
}

}  // namespace
}  // namespace estafette::test
