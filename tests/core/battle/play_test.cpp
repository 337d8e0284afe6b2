#include "core/umpire/world/records.h"
#include "tests/core/battle/fighting.h"

namespace estafette::test {
namespace {

const std::string jaegerShot = "'firer':'p1-1','target':'f1-1','inches':3";

TEST(Assisted, AShotShowsItsCellAndBooksBpAndAmmunition) {
    Game game(facing({3, 0}, {"line 3"}, {"light 1 7"}));
    EXPECT_EQ(atTable(game, "aim", jaegerShot + ",'flank':true")["text"].text, "One die; flank or rear +2.");
    const Node shot = atTable(game, "fire", jaegerShot + ",'activity':'advancing','rolls':[9]");
    EXPECT_EQ(shot["result"].text, "run");
    EXPECT_EQ(shot["row"].text, "advancing");
    EXPECT_EQ(shot["column"].number, 3);
    EXPECT_EQ(game.view("blue").pawns.at(0).units.at(0).bp, 5);
    EXPECT_EQ(game.view("red").pawns.at(0).units.at(0).ammunition, 7);
    EXPECT_THAT(game.log(), HasSubstr("rolls 9 (a real die)"));
    EXPECT_THAT(tableRefusal(game, "fire", "'firer':'p1-1','target':'f1-1','inches':7"), HasSubstr("Out of range"));
    EXPECT_THAT(tableRefusal(game, "fire", "'firer':'p1-1','target':'f1-2','inches':3"), HasSubstr("Did you mean"));
    EXPECT_THAT(game.refusal("fire", "red", inBattleOf(game, "f1", jaegerShot)),
                HasSubstr("its players do not run it"));
}

TEST(Assisted, ASlipIsPutRightWithoutTouchingWhatOthersHaveDoneSince) {
    Game game(twoFronts(30, {"line 3 1"}, {"light 1 7"}), Game::Kept::onDisk);
    game.play(6);
    const std::string before = jsonText(toNode(sheetOf(game)));
    atTable(game, "fire", jaegerShot + ",'rolls':[9]");
    ASSERT_EQ(game.pawn("f1").units.at(0).bp, 0);
    atTable(game, "fire", "'firer':'p2-1','target':'f2-1','inches':3,'rolls':[1]", "f2");
    atTable(game, "correct");
    game.reopen();
    EXPECT_EQ(jsonText(toNode(sheetOf(game))), before);
    EXPECT_EQ(game.pawn("f1").units.at(0).bp, 1);
    EXPECT_EQ(game.pawn("p2").units.at(0).ammunition, 7);
    EXPECT_THAT(game.log(), HasSubstr("Taken back: p1-1 fires"));
    EXPECT_THAT(tableRefusal(game, "correct"), HasSubstr("Nothing"));
}

TEST(Assisted, TakingAShotBackGivesNoSecondThrow) {
    Game game(facing({3, 0}, {"line 3"}, {"artillery 20"}));
    const Node first = atTable(game, "fire", jaegerShot);
    atTable(game, "correct");
    EXPECT_EQ(atTable(game, "fire", jaegerShot)["dice"], first["dice"]);
    EXPECT_THAT(first["dice"].items, SizeIs(10));
}

TEST(Assisted, TheUmpireMayWaiveTheSequenceAndTheLogSaysSo) {
    Game game(facing({3, 0}, {"line 3"}, {"light 1 7"}));
    game.play(1);
    atTable(game, "phase", "'rolls':[9,0]");
    EXPECT_THAT(tableRefusal(game, "move", "'units':['p1-1']"), HasSubstr("may allow it anyway"));
    EXPECT_EQ(atTable(game, "move", "'units':['p1-1'],'anyway':true")["inches"]["p1-1"].number, 12);
    EXPECT_THAT(game.log(), HasSubstr("By the umpire's leave"));
}

TEST(Assisted, ADestroyedUnitLeavesAtTheEndOfTheTurnOrWhenTheMapGoesOn) {
    for (const bool byTable : {true, false}) {
        Game game(facing({3, 0}, {"line 3 1"}, {"light 1 7"}));
        game.play(1);
        atTable(game, "fire", jaegerShot + ",'rolls':[9]");
        byTable ? passTurns(game, 1) : game.play(1);
        EXPECT_FALSE(game.world().pawns.contains({"f1"}));
        EXPECT_EQ(game.view().fought.at(0).holds.text, "prussia");
    }
}

TEST(Assisted, ALooseShotsHitIsForgottenWithTheMapsTt) {
    Game game(facing({3, 0}, {"line 3"}, {"light 1 7"}));
    atTable(game, "fire", jaegerShot + ",'rolls':[7]");
    game.play(1);
    EXPECT_EQ(atTable(game, "fire", jaegerShot + ",'rolls':[7]")["result"].text, "fall-back");
}

TEST(ResultForm, TakesStandsFatigueAndPositionsAndChecksItsTotals) {
    Game game(facing({3, 0}, {"line 3", "hussars 4", "artillery 1"}, {"line 3"}));
    game.play(6);
    const std::string lines = "'stands':{'f1-1':1,'f1-2':1,'f1-3':1},'fatigue':{'f1-1':1},'positions':{'f1':[0.5,1]}";
    EXPECT_THAT(tableRefusal(game, "result", lines + ",'total_stands':{'france':4}"),
                HasSubstr("add up to 3 stands lost, but its total says 4"));
    EXPECT_THAT(tableRefusal(game, "result", "'bp':{'p1-1':4},'total_bp':{'prussia':3}"), HasSubstr("add up to 2 BP"));
    EXPECT_THAT(tableRefusal(game, "result", "'stands':{'f1-2':3}"), HasSubstr("it has 2"));
    EXPECT_THAT(tableRefusal(game, "result", "'stands':{'f1-1':1},'bp':{'f1-1':1}"), HasSubstr("one or the other"));
    EXPECT_THAT(tableRefusal(game, "result", "'fatigue':{'f1-1':1}"), HasSubstr("only fatigue"));
    EXPECT_THAT(tableRefusal(game, "result", "'positions':{'f1':[60,0]}"), HasSubstr("too far"));
    game.result(lines + ",'total_stands':{'france':3,'prussia':0}");
    const PawnView pawn = game.pawn("f1");
    ASSERT_THAT(pawn.units, SizeIs(2));
    EXPECT_EQ(pawn.units[0].bp, 4);
    EXPECT_EQ(pawn.units[1].bp, 3);
    EXPECT_EQ((Point{pawn.x, pawn.y}), (Point{0.5, 1}));
    EXPECT_EQ(pawn.marchedToday, 6);
    while (game.view().day == 1) game.must("advance", "", "'override':true");
    EXPECT_EQ(game.pawn("f1").units[0].bp, 5);
}

TEST(ResultForm, StandsOnceLostStayLost) {
    Game game(facing({3, 0}, {"line 3 7"}));
    for (const int left : {2, 1}) {
        game.play(6);
        game.result("'stands':{'f1-1':1}");
        EXPECT_EQ(sheetOf(game).findTroop("f1-1")->otherStands, left);
    }
    EXPECT_THAT(tableRefusal(game, "result", "'stands':{'f1-1':2}"), HasSubstr("it has 1"));
}

TEST(Settlement, NobodyChasesAnEnemyOffTheFieldOrIsLaterPutBackWhereTheTableHadHim) {
    Sandbox field = facing({3, 0}, {"hussars 4"}, {"uhlans 4"});
    field.pawn("p2", "red", "There", {"line 3"});
    Game game(field);
    game.play(5);
    takeUp(game, "f1", "withdraw");
    takeUp(game, "p1", "attack");
    takeUp(game, "p2", "attack");
    atTable(game, "settle");
    EXPECT_NEAR(game.pawn("p2").x, 3, nearly);
    EXPECT_NEAR(game.pawn("f1").x, 0, nearly);
    game.result("'holds':'france'");
    EXPECT_NEAR(game.pawn("f1").x, 0, nearly);
}

TEST(Pursuit, FreshCavalryCostsTheLoserMoreUnlessHisOwnCoversHim) {
    const auto left = [](const Words& losers, const Words& winners, const std::string& more = "") {
        Game game(facing({3, 0}, losers, winners));
        game.result("'holds':'prussia'" + more);
        return game.pawn("f1").units.at(0).bp;
    };
    EXPECT_EQ(left({"line 3"}, {"line 3"}), 6);
    EXPECT_EQ(left({"line 3"}, {"line 3", "uhlans 4"}), 4);
    EXPECT_EQ(left({"line 3", "hussars 4"}, {"line 3", "uhlans 4"}), 6);
    EXPECT_EQ(left({"line 3"}, {"line 3", "uhlans 4"}, ",'bp':{'p1-2':3}"), 6);
    EXPECT_EQ(left({"line 3"}, {"line 3", "uhlans 4"}, ",'pursuit':false"), 6);
}

TEST(Pursuit, ALoserWhoseLineIsCutLosesFromEveryUnit) {
    Sandbox field = facing({2, 0}, {"line 3", "line 3"});
    int number = 1;
    for (const Point at : {Point{-2, 0}, {0, 2}, {0, -2}}) {
        const std::string id = "p" + std::to_string(++number);
        field.places["By " + id] = at;
        field.pawn(id, "red", "By " + id, {"line 3"});
    }
    Game game(field);
    game.result("'holds':'prussia'");
    for (const UnitView& unit : game.pawn("f1").units) EXPECT_LT(unit.bp, 6);
    EXPECT_THAT(game.journal("blue"), HasSubstr("retreat cut"));
}

TEST(Settlement, IsPlayedTurnByTurnToTheMapsClockAndNarrated) {
    Game game(facing({3, 0}, aDivision, aDivision));
    game.play(6);
    const BattleReport report = reportFrom(atTable(game, "settle", "'attacker':'prussia'")["report"]);
    std::set<Time> turns;
    for (const EntryView& line : report.account) turns.insert(line.time);
    EXPECT_GE(turns.size(), 3U);
    EXPECT_THAT(report.account.front().text, HasSubstr("Prussia attacks"));
    EXPECT_LT(game.pawn("p1").x, 2.5);
    EXPECT_LT(game.pawn("p1").units.back().ammunition, 12);
    EXPECT_THAT(game.journal("red"), AllOf(HasSubstr("Pawn p1 moves forward"), Not(HasSubstr("f1-"))));
    EXPECT_EQ(game.refusal("advance"), "accepted");
}

TEST(Settlement, TakesOverFromATableInMidTurn) {
    Game game(facing({3, 0}, aDivision, aDivision));
    game.play(6);
    passTurns(game, 2);
    atTable(game, "phase");
    atTable(game, "settle", "'attacker':'france','tt':1");
    EXPECT_EQ(clockText(sheetOf(game).time.value()), "05:30");
    EXPECT_EQ(sheetOf(game).phase, Phase::initiative);
    passTurns(game, 3);
    EXPECT_THAT(tableRefusal(game, "settle"), HasSubstr("caught up"));
}

TEST(Settlement, ARiverWithNoBridgeStopsTheAttack) {
    Sandbox banks({{"Here", {0, 0}}, {"There", {3, 0}}});
    banks.river({{1.5, -90}, {1.5, 90}});
    banks.blue("Here", {"line 3"});
    banks.red("There", aDivision);
    Game game(banks);
    game.play(6);
    atTable(game, "settle", "'attacker':'prussia'");
    EXPECT_GT(game.pawn("p1").x, 1.5);
}

TEST(Settlement, TheOddsChangeNothingAndTellNothingOfTheSeed) {
    Words answers;
    for (const char* seed : {"1", "2"}) {
        Sandbox field = facing({3, 0}, aDivision, aDivision);
        Game game(field, Game::Kept::inMemory, seed);
        for (const char* general : {"blue", "red"})
            game.must("quality", "", std::string("'quality':'average','general':'") + general + "'");
        game.play(6);
        const std::string before = worldText(game.world());
        const Node odds = atTable(game, "odds");
        EXPECT_EQ(odds["runs"].number, 200);
        EXPECT_EQ(worldText(game.world()), before);
        answers.push_back(jsonText(odds));
    }
    EXPECT_EQ(answers[0], answers[1]);
}

TEST(Carrying, AnUnfinishedBattlePausesForTheNightAndGoesOnAtDawn) {
    Sandbox field = facing({3, 0}, {"line 3"}, {"light 1 7"});
    field.start = "19:00";
    Game game(field);
    game.play(6);
    atTable(game, "fire", jaegerShot + ",'rolls':[9]");
    passTurns(game, 6);
    EXPECT_EQ(sheetOf(game).findTroop("f1-1")->state, "running");
    game.must("advance");
    game.must("advance");
    const SectorView sheet = sheetOf(game);
    EXPECT_EQ(isoText(sheet.time.value()), "1870-08-17T04:00");
    EXPECT_EQ(sheet.findTroop("f1-1")->state, "");
    EXPECT_EQ(sheet.findTroop("f1-1")->bp, 5);
    EXPECT_THAT(game.refusal("advance"), HasSubstr("waits for the tables"));
}

TEST(TwoBattles, GoFromContactThroughDifferentWaysOfFightingAndBackToTheMap) {
    Sandbox field(
        {{"A", {0, 0}}, {"B", {9, 0}}, {"C", {0, 40}}, {"D", {9, 40}}, {"Home", {-30, 20}}, {"Heim", {40, 20}}});
    field.road({"Home", "A", "B", "Heim", "D", "C", "Home"});
    field.blue("A", aDivision);
    field.red("B", aDivision);
    field.general("wing", "france", "f2");
    field.general("prince", "prussia", "p2");
    field.pawn("f2", "wing", "C", aDivision);
    field.pawn("p2", "prince", "D", aDivision);
    Game game(field, Game::Kept::onDisk);
    game.order("red", "p1", "{'march':'A'}", "'on_contact':'attack'");
    game.order("wing", "f2", "{'march':'D'}", "'on_contact':'attack'");
    game.play(6);
    ASSERT_THAT(game.view().battles, SizeIs(2));
    EXPECT_EQ(clockText(sheetOf(game).time.value()), "05:00");

    // The first by Nach Paris, with the rest of its TO settled quickly; the second by 1870.
    atTable(game, "table");
    atTable(game, "table", "'method':'other-rules'", "f2");
    atTable(game, "phase", "'rolls':[0,9]");
    atTable(game, "move", "'units':['p1-1']");
    for (int phase = 0; phase < 2; ++phase) atTable(game, "phase");
    atTable(game, "fire", "'firer':'f1-6','target':'p1-1','inches':10,'rolls':[9]");
    passTurns(game, 1);
    EXPECT_EQ(game.pawn("p1").units.at(0).bp, 5);
    atTable(game, "settle");
    EXPECT_THAT(game.refusal("advance"), HasSubstr("Battle of D"));
    atTable(game, "result",
            "'stands':{'f2-1':1,'p2-1':2},'total_stands':{'france':1},'positions':{'f2':[8,40]},'holds':'france'",
            "f2");
    game.reopen();
    EXPECT_NEAR(game.pawn("f2").x, 8, nearly);
    EXPECT_GT(game.gap("f2", "p2"), 4);
    EXPECT_EQ(game.pawn("p2").units.at(0).bp, 2);
    EXPECT_THAT(game.view("wing").battles, IsEmpty());

    // The first carries into the next TO, and is ended on the table.
    game.order("wing", "f2", "{'march':'C'}");
    game.play(6);
    EXPECT_LT(game.pawn("f2").x, 1);
    EXPECT_EQ(clockText(sheetOf(game).time.value()), "07:00");
    game.result("'holds':'france'");
    EXPECT_GT(game.gap("f1", "p1"), 4);
    EXPECT_THAT(game.view().fought, SizeIs(2));
    EXPECT_EQ(game.refusal("advance"), "accepted");
    EXPECT_EQ(worldText(game.host().store()->load().world), worldText(game.world()));
}

TEST(OneOff, HasNoMapTurnsAndEndsWithItsResult) {
    Game game("spicheren");
    EXPECT_THAT(game.refusal("advance"), HasSubstr("single battle"));
    const std::string pawn = game.view().battles.at(0).pawns.at(0).text;
    atTable(game, "settle", "'tt':2", pawn);
    EXPECT_EQ(clockText(game.view().time), "13:00");
    game.result("'holds':'france'");
    EXPECT_TRUE(game.view().over);
    EXPECT_EQ(game.view().verdict.value().text, "France holds the field.");
}

TEST(SetPieces, MedianLossesAreWithinHalfAsMuchAgainOfHistoryAndOnlyGravelotteIsInDoubt) {
    for (const auto& [name, french, german] :
         {std::tuple("spicheren", 4078, 4871), {"woerth", 15'096, 10'642}, {"gravelotte", 12'275, 20'160}}) {
        Game game(name);
        const Node odds = game.must("odds", "", "'battle':'" + game.view().battles.at(0).id.text + "'");
        for (const Node& side : odds["sides"].items) {
            const double ratio = side["men"].number / (side["side"].text == "france" ? french : german);
            EXPECT_THAT(ratio, AllOf(testing::Gt(1 / 1.5), testing::Lt(1.5))) << name << ' ' << side["name"].text;
        }
        const double germanLead = odds["sides"].items.at(1)["holds"].number / odds["sides"].items.at(0)["holds"].number;
        if (std::string(name) == "gravelotte") {
            EXPECT_THAT(germanLead, AllOf(testing::Gt(1 / 1.5), testing::Lt(1.5)));
        } else {
            EXPECT_GT(germanLead, 1.5) << name;
        }
    }
}

}  // namespace
}  // namespace estafette::test
