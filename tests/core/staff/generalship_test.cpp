#include "core/seat/planning/retreat.h"
#include "core/seat/staff/appreciation.h"
#include "core/umpire/battle/account.h"
#include "tests/core/battle/fighting.h"

namespace estafette::test {
namespace {

std::string prize(const std::string& place) {
    return "[[objective]]\nside = 'france'\npoints = 10\nat = '" + place + "'\n";
}

Stance stanceAtEvens(const std::string& temper) {
    Sandbox field = facing({3, 0}, aDivision, aDivision);
    field.general("blue", "france", "f1", "corps", "", "temper = '" + temper + "'");
    field.tables = prize("Heim");
    Game game(field);
    game.must("automate", "blue");
    return game.pawn("f1").stance;
}

TEST(Generalship, ARashGeneralAttacksWhereASluggishOneStands) {
    EXPECT_EQ(stanceAtEvens("rash"), Stance::attack);
    EXPECT_EQ(stanceAtEvens("sluggish"), Stance::hold);
}

TEST(Generalship, AWreckIsPulledOutAndSurrendersIfItIsSurrounded) {
    for (const bool surrounded : {false, true}) {
        Sandbox field = facing({3, 0}, {"line 3"}, aDivision);
        int number = 1;
        for (const char* at : surrounded ? std::vector{"[-2,0]", "[0,2]", "[0,-2]"} : std::vector<const char*>{})
            field.pawn("p" + std::to_string(++number), "red", at, aDivision);
        Game game(field);
        game.must("edit_unit", "",
                  "'pawn':'f1','unit':'" + game.pawn("f1").units.at(0).name + "','bp':2,'reason':'test'");
        game.must("automate", "blue");
        EXPECT_EQ(game.world().pawns.contains({"f1"}), !surrounded);
        if (!surrounded) {
            EXPECT_EQ(game.pawn("f1").stance, Stance::withdraw);
        }
    }
}

TEST(Generalship, AGarrisonMinesTheBridgeDigsInAndFiresTheChargesAsTheEnemyComes) {
    Words units = aDivision;
    units.insert(units.end(), {"engineers 1", "hussars 4"});
    Sandbox field = facing({14, 0}, units, aDivision);
    field.river({{0.6, -30}, {0.6, 30}});
    field.tables = prize("Here");
    Game game(field);
    game.must("automate", "blue");
    const auto has = [&](Effect effect) { return std::ranges::count(game.world().sites, effect, &Site::effect) > 0; };
    for (int turn = 0; turn < 6; ++turn) {
        game.must("add_contact", "", "'seat':'blue','at':[14,0],'reason':'test'");
        game.play(6);
    }
    EXPECT_TRUE(has(Effect::charges));
    EXPECT_TRUE(has(Effect::cover));
    game.must("order", "red", "'pawn':'p1','steps':[{'march':'Home'}],'on_contact':'hold'");
    game.play(24);
    EXPECT_TRUE(has(Effect::breach));
}

TEST(Generalship, PontoniersBridgeARiverThatHasNoBridge) {
    Sandbox field({{"Start", {0, 0}}, {"Bank", {4, 0}}, {"Beyond", {6, 0}}, {"Goal", {12, 0}}, {"Away", {90, 90}}});
    field.road({"Start", "Bank"});
    field.road({"Beyond", "Goal", "Away"});
    field.river({{5, -60}, {5, 60}});
    field.blue("Start", {"line 3", "pontoniers 1"});
    field.red("Away", {"line 3"});
    field.tables = prize("Goal");
    Game game(field);
    game.must("automate", "blue");
    game.play(48 + 18);
    EXPECT_GT(game.pawn("f1").x, 9);
}

Sandbox railway(const std::string& at = "Start") {
    Sandbox field({{"Start", {0, 0}}, {"Goal", {120, 0}}, {"Away", {120, 90}}});
    field.road({"Start", "Goal", "Away"});
    field.road({"Start", "Goal"}, "rail");
    field.stations = {"Start", "Goal"};
    field.blue(at, {"line 3"});
    field.red("Away", {"line 3"});
    field.tables = prize("Goal");
    return field;
}

TEST(Generalship, ALongWayIsGoneByTrain) {
    Sandbox field = railway();
    field.trains("france", "Start", 2);
    Game game(field);
    game.must("automate", "blue");
    game.play(24);
    EXPECT_EQ(game.pawn("f1").where, "Goal");
}

TEST(Generalship, TheFirstTrainloadsWaitForTheRest) {
    Sandbox field({{"Start", {0, 0}}, {"Railhead", {120, 0}}, {"Goal", {130, 0}}, {"Away", {120, 90}}});
    field.road({"Start", "Railhead", "Goal", "Away"});
    field.road({"Start", "Railhead"}, "rail");
    field.stations = {"Start", "Railhead"};
    field.blue("Start", {"line 3", "line 3"});
    field.red("Away", {"line 3"});
    field.tables = prize("Goal");
    field.trains("france", "Start", 2);
    field.days = 6;
    Game game(field);
    game.must("automate", "blue");
    for (int day = 0; day < 3; ++day) game.must("play_day");
    EXPECT_THAT(game.log(), HasSubstr("Trains needed: 3"));
    ASSERT_THAT(game.view("blue").pawns, SizeIs(1));
    EXPECT_EQ(game.pawn("f1").where, "Goal");
}

TEST(Generalship, AMarchIsForcedToBeInTimeOnTheLastDay) {
    Sandbox field({{"Start", {0, 0}}, {"Goal", {40, 0}}, {"Away", {120, 90}}});
    field.road({"Start", "Goal", "Away"});
    field.blue("Start", {"line 3"});
    field.red("Away", {"line 3"});
    field.tables = prize("Goal");
    field.days = 1;
    Game game(field);
    game.must("automate", "blue");
    EXPECT_THAT(game.pawn("f1").order, HasSubstr("(forced)"));
}

TEST(Generalship, OnlyTheFirstToArriveForcesItsMarchAndNobodyIfTheGoalIsHeld) {
    for (const bool held : {false, true}) {
        Sandbox field({{"Start", {0, 0}}, {"Midway", {10, 0}}, {"Goal", {40, 0}}, {"Away", {120, 90}}});
        field.road({"Start", "Midway", "Goal", "Away"});
        field.blue("Start", {"line 3"});
        field.pawn("f2", "blue", "Midway", {"line 3"});
        if (held) field.pawn("f3", "blue", "Goal", {"line 3"});
        field.red("Away", {"line 3"});
        field.tables = prize("Goal");
        field.days = 1;
        Game game(field);
        game.must("automate", "blue");
        EXPECT_THAT(game.pawn("f1").order, AllOf(HasSubstr("Goal"), Not(HasSubstr("(forced)"))));
        EXPECT_EQ(game.pawn("f2").order.find("(forced)") == std::string::npos, held);
    }
}

TEST(Generalship, AWithdrawalIsNotForcedOnceItIsClear) {
    Game game(facing({3, 0}, {"line 3"}, aDivision));
    game.must("edit_unit", "", "'unit':'f1-1','bp':2,'reason':'test'");
    game.must("automate", "blue");
    ASSERT_EQ(game.pawn("f1").stance, Stance::withdraw);
    EXPECT_THAT(game.pawn("f1").order, Not(HasSubstr("(forced)")));
}

TEST(Generalship, TheEnemyOnADepotTurnsACorpsBackOnlyIfItHasFewOthers) {
    for (const bool others : {false, true}) {
        Sandbox field(
            {{"Base", {-20, 0}}, {"Start", {0, 0}}, {"Goal", {60, 0}}, {"North", {0, 50}}, {"South", {0, -50}}});
        field.road({"Base", "Start", "Goal"});
        field.road({"North", "Start", "South"});
        field.blue("Start", aDivision);
        field.red("Base", {"line 3"});
        field.days = 5;
        field.tables = prize("Goal");
        for (const std::string& depot : others ? Words{"Base", "North", "South"} : Words{"Base"})
            field.tables += "[[depot]]\nside = 'france'\nat = '" + depot + "'\n";
        Game game(field);
        for (const std::string at : {"[-20,0]", "[-20,3]"})
            game.must("add_contact", "", "'seat':'blue','reason':'test','at':" + at);
        game.must("automate", "blue");
        EXPECT_THAT(game.pawn("f1").order, HasSubstr(others ? "Goal" : "Base"));
    }
}

TEST(Generalship, TowardTheEndACorpsIsSentBackToAPlaceThatWasTakenAndLeft) {
    Sandbox field({{"First", {0, 0}}, {"Second", {20, 0}}, {"Away", {200, 90}}});
    field.road({"First", "Second", "Away"});
    field.blue("Second", {"line 3"});
    field.pawn("f2", "green", "Second", {"line 3"});
    field.general("chief", "france", "Second", "army");
    field.general("blue", "france", "f1", "corps", "chief");
    field.general("green", "france", "f2", "corps", "chief");
    field.red("Away", {"line 3"});
    field.days = 3;
    field.tables = prize("First") + "[[objective]]\nside = 'france'\npoints = 20\nat = 'Second'\n";
    Game game(field);
    for (const std::string goal : {"First", "Second"})
        game.must("direct", "chief", "'to':'green','task':'march','attitude':'cautious','goal':'" + goal + "'");
    const auto plan = [&] { return jsonText(game.must("plan", "chief")); };
    game.play(6);
    EXPECT_THAT(plan(), Not(HasSubstr("First")));
    while (!isLastDay(pictureOf(game.world(), *game.host().map(), game.host().rules(), {"chief"}))) game.play(1);
    EXPECT_THAT(plan(), HasSubstr("First"));
}

TEST(Generalship, OneBrigadeOfHorseRidesForAnOpenObjectiveWhileAnotherScouts) {
    Sandbox field({{"Start", {0, 0}}, {"Goal", {12, 0}}, {"Away", {120, 90}}});
    field.road({"Start", "Goal", "Away"});
    field.blue("Start", {"line 3"});
    for (const std::string pawn : {"f2", "f3"}) field.pawn(pawn, "blue", "Start", {"hussars 4"});
    field.red("Away", {"line 3"});
    field.tables = prize("Goal");
    Game game(field);
    game.must("automate", "blue");
    EXPECT_THAT(game.pawn("f2").order, HasSubstr("scout"));
    EXPECT_THAT(game.pawn("f3").order, HasSubstr("arch to Goal"));
}

TEST(Generalship, OnTheLastDayEvenARashGeneralWhoHoldsHisGoalDoesNotAttack) {
    for (const int days : {1, 2}) {
        Sandbox field = facing({3, 0}, aDivision, aDivision);
        field.general("blue", "france", "f1", "corps", "", "temper = 'rash'");
        field.tables = prize("Here");
        field.days = days;
        Game game(field);
        game.must("automate", "blue");
        EXPECT_EQ(game.pawn("f1").stance, days == 1 ? Stance::hold : Stance::attack);
    }
}

TEST(Generalship, AGeneralWhoIsLeftBehindWithHisGunsRidesAfterHisInfantry) {
    Sandbox field({{"Start", {0, 0}}, {"Goal", {30, 0}}, {"Away", {120, 90}}});
    field.road({"Start", "Goal", "Away"});
    field.blue("Start", {"artillery 2"});
    field.pawn("f2", "blue", "Goal", aDivision);
    field.red("Away", {"line 3"});
    field.tables = prize("Goal");
    Game game(field);
    game.must("automate", "blue");
    game.play(12);
    EXPECT_EQ(game.world().generals.at({"blue"}).with, PawnId{"f2"});
}

TEST(Generalship, GunsThatHaveFacedTheEnemyAloneAllDayDoNotStayForAnother) {
    Sandbox field = facing({3, 0}, {"artillery 2"}, {"artillery 2"});
    field.general("blue", "france", "f1", "corps", "", "temper = 'rash'");
    field.tables = prize("Heim");
    field.days = 3;
    Game game(field);
    takeUp(game, "p1", "hold");
    game.must("automate", "blue");
    ASSERT_EQ(game.pawn("f1").stance, Stance::hold);
    game.must("play_day");
    EXPECT_EQ(game.pawn("f1").stance, Stance::withdraw);
}

TEST(Generalship, AnArmyIsNotCalledBackFromItsGoalByAFewOfTheEnemyInItsRear) {
    Sandbox field({{"Taken", {0, 0}}, {"Goal", {70, 0}}, {"Away", {120, 90}}});
    field.road({"Taken", "Goal", "Away"});
    field.general("chief", "france", "Taken", "army");
    field.general("blue", "france", "f1", "army", "chief");
    field.general("wing", "france", "f2", "corps", "blue");
    field.pawn("f1", "blue", "Taken", aDivision);
    field.pawn("f2", "wing", "Taken", aDivision);
    field.red("Away", {"line 3"});
    field.tables = prize("Taken") + prize("Goal");
    field.days = 6;
    Game game(field);
    game.must("automate", "chief");
    game.play(6);
    game.must("add_contact", "", "'seat':'chief','at':[0,7],'reason':'test'");
    game.play(12);
    EXPECT_TRUE(game.letter("blue", "Goal"));
    EXPECT_FALSE(game.letter("blue", "March to Taken"));
}

TEST(Generalship, HeadquartersGoToTheTelegraph) {
    Sandbox field = railway("[118.2,0]");
    field.general("chief", "france", "Start", "army");
    field.general("blue", "france", "f1", "corps", "chief");
    field.variants = {"telegraph"};
    Game game(field);
    game.must("automate", "blue");
    game.play(6);
    EXPECT_NEAR(game.world().generals.at({"blue"}).at.x, 120, 0.1);
}

TEST(Settling, HorseWithoutCarbinesThatEndsAmongInfantryInCoverStaysMounted) {
    for (const char* seed : {"1", "2", "3", "4"}) {
        Game game(facing({1, 0}, {"cuirassiers 4"}, {"line 3"}), Game::Kept::inMemory, seed);
        takeUp(game, "f1", "attack");
        takeUp(game, "p1", "hold");
        game.play(6);
        atTable(game, "losses", "'positions':{'f1-1':'There','p1-1':'There'}");
        EXPECT_EQ(tableRefusal(game, "settle"), "accepted") << seed;
    }
}

TEST(Withdrawing, APawnThatIsGettingAwayDoesNotWaitItsTurnOnTheRoad) {
    Sandbox field = facing({3, 0}, aDivision, aDivision);
    field.pawn("f2", "blue", "Here", aDivision);
    Game game(field);
    takeUp(game, "p1", "hold");
    for (const std::string pawn : {"f1", "f2"})
        game.must("stance", "blue", "'pawn':'" + pawn + "','stance':'withdraw','to':'Home'");
    game.play(1);
    for (const std::string pawn : {"f1", "f2"}) EXPECT_LT(game.pawn(pawn).x, -1) << pawn;
}

TEST(Generalship, APawnThatNoConvoyReachesGoesBackTowardItsDepot) {
    Sandbox field = facing({60, 0}, {"line 3"});
    field.days = 5;
    field.tables = prize("Here") + "[[depot]]\nside = 'france'\nat = 'Home'\n";
    Game game(field);
    game.must("edit_unit", "", "'unit':'f1-1','rations':0,'reason':'test'");
    game.must("automate", "blue");
    EXPECT_THAT(game.pawn("f1").order, HasSubstr("march to Home"));
}

TEST(Generalship, AColumnWhoseHeadIsClearDoesNotWithdrawToWhereThatStands) {
    Sandbox field = facing({3, 0}, {"line 3"});
    const Game game(field);
    const Picture picture = pictureOf(game.world(), *game.host().map(), game.host().rules(), {"blue"});
    const Enemies behind{{9, 0}};
    const auto step = planRetreat(picture, picture.pawn({"f1"}), behind, false);
    ASSERT_TRUE(step);
    EXPECT_GT(distance(step->target.at, {0, 0}), 0.4);
}

TEST(Withdrawing, APawnThatDrawsOffWithoutAShotIsNotCountedAsEngaged) {
    Sandbox field = facing({3, 0}, aDivision, aDivision);
    field.pawn("f2", "blue", "Here", aDivision);
    Game game(field);
    const auto engaged = [&] { return lossesOf(game.world(), game.world().battles.begin()->second).front().engaged; };
    const int both = engaged();
    game.must("stance", "blue", "'pawn':'f2','stance':'withdraw'");
    EXPECT_EQ(engaged(), both / 2);
    game.must("stance", "blue", "'pawn':'f1','stance':'withdraw'");
    EXPECT_EQ(engaged(), both);
}

}  // namespace
}  // namespace estafette::test
