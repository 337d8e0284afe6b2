#include "core/umpire/debrief/chronicler.h"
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
/// f1 has fought two battles, at 04:00 and at 07:00, with those results. Gives the key that names the first.
std::string fightTwice(Game& game, const std::string& first, const std::string& second) {
    game.play(6);
    const std::string battle = inBattleOf(game, "f1");
    game.result(first + ",'draw':true");
    game.must("relocate", "", "'pawn':'f1','to':'Here'" + why);
    game.must("relocate", "", "'pawn':'p1','to':'There'" + why);
    game.play(6);
    game.result(second + ",'draw':true");
    return battle;
}

TEST(LastWord, AnAmendmentDestroysNoUnitThatFoughtOnAndItsLaterBattlesAgree) {
    Game game(facing({2, 0}, {"line 3", "line 3"}));
    const std::string change =
        fightTwice(game, "'bp':{'f1-1':4,'f1-2':3}", "'bp':{'f1-1':2}") + ",'bp':{'f1-1':1,'f1-2':5}" + why;
    EXPECT_THAT(
        jsonText(game.must("amend_result", "", change + ",'preview':true")),
        AllOf(HasSubstr("France loses 1 BP"), HasSubstr("France gets back 2 BP"), HasSubstr("f1-1 from 2 BP to 1")));
    game.must("amend_result", "", change);
    EXPECT_EQ(game.pawn("f1").units.at(0).bp, 1);
    for (const char* unit : {"f1-1", "f1-2"}) {
        const auto troop = [&](int battle) { return game.world().pastBattles.at(battle).troops.at(unit).troop; };
        EXPECT_EQ(troop(1).men, troop(0).men - troop(0).menLost);
        EXPECT_LT(troop(1).menLost, troop(1).men);
    }
    EXPECT_THAT(game.journal("blue"), HasSubstr("By the umpire's ruling: f1-1 came out of the Battle of"));
}

TEST(LastWord, APawnComesBackWithoutTheUnitsThatItHadLostBeforeEvenAfterTheEnd) {
    Game game(facing({2, 0}, {"line 3", "line 3"}));
    fightTwice(game, "'bp':{'f1-1':0}", "'bp':{'f1-2':0}");
    game.must("end");
    EXPECT_THAT(jsonText(game.must("restore", "", "'pawn':'f1','preview':true" + why)),
                HasSubstr("Brought back (France): f1-2."));
    game.must("restore", "", "'pawn':'f1'" + why);
    EXPECT_THAT(game.pawn("f1").units, SizeIs(1));
    EXPECT_EQ(game.view().verdict.value().scores.at(0).points, 6);
}

TEST(LastWord, TheLossesOfAUnitThatHasLeftTheMapAreAmendedToo) {
    Sandbox field = facing({2, 0}, {"hussars 4"});
    field.tables += "[[exit]]\nside = 'france'\nat = 'Home'\npoints = 10\n";
    Game game(field);
    game.play(6);
    const std::string battle = inBattleOf(game, "f1");
    game.result("'bp':{'f1-1':2},'holds':'prussia','pursuit':false");
    EXPECT_THAT(game.journal("blue"), HasSubstr("has lost the field"));
    game.order("blue", "f1", "{'march':'Home','leave':true}");
    game.play(12);
    game.must("amend_result", "", battle + ",'bp':{'f1-1':5}" + why);
    EXPECT_EQ(lastingBpOf(game.world().departures.at(0).pawn), 5);
}

TEST(LastWord, FatigueIsNamedInAPreviewAndTakenBackByAnAmendment) {
    Game game(facing({2, 0}, {"line 3"}));
    game.play(6);
    const std::string result = inBattleOf(game, "f1", "'bp':{'f1-1':3},'fatigue':{'f1-1':1},'draw':true");
    const std::string change = inBattleOf(game, "f1", "'bp':{'f1-1':6}" + why);
    EXPECT_THAT(jsonText(game.must("result", "", result + ",'preview':true")),
                AllOf(HasSubstr("France loses 2 BP"), HasSubstr("1 BP the weaker until dawn")));
    game.must("result", "", result);
    game.must("amend_result", "", change);
    EXPECT_EQ(game.pawn("f1").units.at(0).bp, 6);
}

TEST(LastWord, NothingIsPutOffTheMapOrGivenAnotherPawnsName) {
    Game game(longRoad({"line 3"}));
    const std::string pawn = "'general':'blue','units':[{'unit':'V','type':'line','count':1}],";
    EXPECT_THAT(game.refusal("add_pawn", "", pawn + "'name':'New','at':[9999,0]" + why), HasSubstr("off the map"));
    EXPECT_THAT(game.refusal("relocate", "", "'pawn':'f1','to':[9999,0]" + why), HasSubstr("off the map"));
    EXPECT_THAT(game.refusal("add_contact", "", "'seat':'blue','at':[9999,0]" + why), HasSubstr("off the map"));
    EXPECT_THAT(game.refusal("add_pawn", "", pawn + "'name':'Pawn f1','at':'West'" + why), HasSubstr("already"));
}

}  // namespace estafette::test
