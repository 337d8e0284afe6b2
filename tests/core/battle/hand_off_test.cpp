#include "core/umpire/battle/line_of_retreat.h"
#include "tests/core/battle/fighting.h"

namespace estafette::test {
namespace {

const std::string twoTables =
    "'tables':[{'name':'Window','width_cm':183,'depth_cm':122},{'name':'Stage','width_cm':250,'depth_cm':150}]";

TEST(HandOff, AFrameIsTheClubsTableAtTheRulesScaleAndCanBeMovedAndTurned) {
    Game game(facing({3, 0}, aDivision));
    Frame frame = sheetOf(game).frame.value();
    EXPECT_NEAR(frame.width, 6.59, nearly);
    EXPECT_TRUE(frame.holds({0, 0}) && frame.holds({3, 0}));
    EXPECT_NEAR(std::abs(frame.degrees), 90, 1);
    game.must("club", "", twoTables);
    atTable(game, "table", "'table':'Stage','method':'other-rules','centre':[1,1],'degrees':30");
    frame = sheetOf(game, "blue").frame.value();
    EXPECT_EQ(frame, (Frame{{1, 1}, 30, 10, 6}));
    EXPECT_THAT(game.journal("blue"), HasSubstr("Go to Stage"));
    EXPECT_THAT(tableRefusal(game, "table", "'centre':[90,0]"), HasSubstr("nowhere near"));
    EXPECT_THAT(tableRefusal(game, "table", "'table':'Floor'"), HasSubstr("Window, Stage"));
}

TEST(HandOff, TheUmpireIsWarnedWhenBattlesNeedMoreTablesOrFiguresThanTheClubHas) {
    Game game(twoFronts(30));
    EXPECT_THAT(game.view().shortages, IsEmpty());
    game.must("club", "",
              "'tables':[{'name':'Window','width_cm':183,'depth_cm':122}],'figures':{'french':{'infantry':20}}");
    EXPECT_THAT(game.view().shortages, ElementsAre(HasSubstr("need 2 tables and the club has 1"),
                                                   HasSubstr("26 stands of French infantry and the club has 20")));
    atTable(game, "table");
    EXPECT_THAT(game.refusal("table", "", inBattleOf(game, "f2", "'table':'Window'")), HasSubstr("in use"));
    atTable(game, "table", "'method':'quick'", "f2");
    EXPECT_THAT(game.view().shortages, IsEmpty());
    EXPECT_THAT(game.refusal("club", "", "'figures':{'frenhc':{}}"), HasSubstr("Did you mean 'french'"));
}

TEST(HandOff, CavalryAloneDefaultsToQuickSettlement) {
    EXPECT_EQ(sheetOf(Game(facing({3, 0}, {"hussars 4", "horse-artillery 1"}, {"uhlans 4"}))).method, quickMethod);
    EXPECT_EQ(sheetOf(Game(facing({3, 0}, {"hussars 4", "light 1"}, {"uhlans 4"}))).method, usualMethod);
}

TEST(HandOff, ThatDefaultEndsWhenInfantryComesUp) {
    Sandbox field = facing({3, 0}, {"hussars 4"}, {"uhlans 4"});
    field.places["Rear"] = {-4, 0};
    field.pawn("f2", "blue", "Rear", {"line 3"});
    Game game(field);
    EXPECT_EQ(sheetOf(game).method, quickMethod);
    game.order("blue", "f2", "{'march':'Here'}");
    game.play(3);
    EXPECT_EQ(sheetOf(game).method, usualMethod);
}

TEST(HandOff, AFriendHaltedJustBehindIsInTheBattleUntilItMarches) {
    Sandbox field = facing({3.8, 0}, {"line 3"});
    field.places["Rear"] = {-1, 0};
    field.pawn("f2", "blue", "Rear", {"artillery 2"});
    Game game(field);
    EXPECT_FALSE(game.pawn("f2").engaged);
    EXPECT_NE(sheetOf(game, "blue").findTroop("f2-1"), nullptr);
    game.order("blue", "f2", "{'march':'Home'}");
    EXPECT_EQ(sheetOf(game, "blue").findTroop("f2-1"), nullptr);
}

TEST(HandOff, UnitsStartInTheCoverThatTheyStandInAndRetreatTowardTheirDepot) {
    Sandbox field = facing({3, 0}, {"line 3"});
    field.places.insert({{"North", {-4, 3}}, {"South", {-4, -4}}, {"Depot", {-10, -30}}});
    field.road({"North", "Here", "South", "Depot"});
    field.tables = "[[work]]\nside = 'france'\nat = 'Here'\nwork = 'C'\n[[depot]]\nside = 'france'\nat = 'Depot'\n";
    Game game(field);
    atTable(game, "table");
    EXPECT_EQ(sheetOf(game).findTroop("f1-1")->state, "in fieldworks");
    EXPECT_THAT(sheetOf(game, "blue").contingents.at(0).retreatBy, HasSubstr("toward South"));
}

TEST(HandOff, TheLineOfRetreatIsTheSameBeforeTheSheetsAreHandedOut) {
    Game game(facing({3, 0}, {"line 3"}));
    const SectorView preview = sheetOf(game);
    atTable(game, "table");
    const SectorView sheet = sheetOf(game);
    for (const std::size_t side : {0UL, 1UL}) {
        EXPECT_THAT(preview.contingents.at(side).retreatBy, HasSubstr("toward"));
        EXPECT_EQ(preview.contingents.at(side).retreat, sheet.contingents.at(side).retreat);
    }
}

TEST(HandOff, ALatecomerRetreatsByTheRoadThatItCame) {
    Sandbox field = facing({3, 0}, {"line 3"});
    field.places["North"] = {0, 6};
    field.road({"North", "Here"});
    field.pawn("f2", "blue", "North", {"line 3"});
    Game game(field);
    atTable(game, "table");
    game.order("blue", "f2", "{'march':'Here'}");
    game.play(6);
    EXPECT_THAT(sheetOf(game, "blue").contingents.at(1).retreatBy, HasSubstr("north,"));
}

TEST(HandOff, ALatecomerThatHasNotMarchedRetreatsOffItsOwnEdge) {
    Sandbox field = facing({3, 0}, {"line 3"});
    field.places["Rear"] = {-1, 0};
    field.pawn("f2", "blue", "Rear", {"line 3"});
    Game game(field);
    atTable(game, "table");
    World world = game.world();
    Battle battle = *world.battleOf({"f2"});
    const Pawn& pawn = world.pawns.at({"f2"});
    // It has stood still, or has come from the enemy's side.
    for (const Line& approach : {Line{pawn.at()}, Line{{1, 0}, pawn.at()}}) {
        battle.contingents.at(pawn.id) = {approach};
        const Line line =
            lineOfRetreat(world, *game.host().map(), game.host().rules(), battle, pawn, battle.sectors.at(0));
        EXPECT_LT(line.back().x, pawn.at().x - 1);
    }
}

/// Six pawns a side, on a front of 12.5 km.
Sandbox longFront() {
    Sandbox field = facing({3, 0}, {"line 3"});
    for (int i = 1; i < 6; ++i) {
        const std::string n = std::to_string(i + 1);
        field.places.insert({{"W" + n, {0, 2.5 * i}}, {"E" + n, {3, 2.5 * i}}});
        field.pawn("f" + n, "blue", "W" + n, {"line 3"});
        field.pawn("p" + n, "red", "E" + n, {"line 3"});
    }
    return field;
}

TEST(Sectors, ALongFrontIsCutToFitTheTablesAndEachUnitIsInOne) {
    const Game game(longFront());
    const BattleView battle = game.view().battles.at(0);
    ASSERT_THAT(battle.sectors, SizeIs(3));
    std::multiset<std::string> units;
    for (const SectorView& sector : battle.sectors) {
        for (const ContingentView& one : sector.contingents) {
            units.insert(one.troops.at(0).name);
            EXPECT_EQ(one.troops.at(0).arrives, std::nullopt);
        }
    }
    EXPECT_THAT(units, SizeIs(12));
    EXPECT_THAT(std::set(units.begin(), units.end()), SizeIs(12));
}

TEST(Sectors, AUnitChangesSectorInMarchingTime) {
    Game game(longFront());
    game.play(6);
    const std::string far = std::to_string(game.world().battleOf({"f6"})->sectorOf({"f6"}));
    atTable(game, "shift", "'units':['f1-1'],'to':" + far);
    const auto arrives = [&] {
        return sheetFrom(atTable(game, "sheet", "'side':'france','sector':" + far)["sheet"]).findTroop("f1-1")->arrives;
    };
    EXPECT_EQ(clockText(arrives().value()), "07:00");
    passTurns(game, 2, "f1", "'sector':" + far);
    EXPECT_EQ(clockText(arrives().value()), "07:00");
    EXPECT_THAT(tableRefusal(game, "phase"), HasSubstr("Say which"));
}

TEST(Sectors, TheUmpireSplitsAndMergesThem) {
    Game game(twoFronts(2));
    ASSERT_THAT(game.view().battles.at(0).sectors, SizeIs(1));
    EXPECT_THAT(tableRefusal(game, "split_battle", "'pawns':['f2']"), HasSubstr("both sides"));
    atTable(game, "split_battle", "'pawns':['f2','p2']");
    game.play(6);
    ASSERT_THAT(game.view().battles.at(0).sectors, SizeIs(2));
    passTurns(game, 1, "f1", "'sector':2");
    EXPECT_THAT(tableRefusal(game, "merge_battles", "'sectors':[1,2]"), HasSubstr("same TT"));
    passTurns(game, 1, "f1", "'sector':1");
    atTable(game, "merge_battles", "'sectors':[1,2]");
    EXPECT_THAT(sheetOf(game).contingents, SizeIs(4));
}

TEST(Sectors, NearOnePlaceHaveDifferentNames) {
    Game game(twoFronts(1));
    game.play(1);
    atTable(game, "split_battle", "'pawns':['f2','p2']");
    const auto sectors = game.view().battles.at(0).sectors;
    EXPECT_NE(sectors.at(0).name, sectors.at(1).name);
}

TEST(Sectors, TwoBattlesJoinedStayOneAndKeepTheirLosses) {
    Game game(twoFronts(8));
    game.play(1);
    atTable(game, "fire", "'firer':'p2-5','target':'f2-1','inches':3,'rolls':[9]", "f2");
    atTable(game, "merge_battles", "'with':'" + game.world().battleOf({"f2"})->id.text + "'");
    game.play(1);
    ASSERT_THAT(game.view().battles, SizeIs(1));
    EXPECT_THAT(game.view().battles[0].sectors, SizeIs(2));
    EXPECT_EQ(reportFrom(atTable(game, "account")["report"]).losses.at(0).bp, 1);
}

TEST(Sectors, OneCanBeDecidedWhileTheRestGoOn) {
    Game game(longFront());
    game.play(6);
    atTable(game, "result",
            "'holds':'prussia','sector':" + std::to_string(game.world().battleOf({"f1"})->sectorOf({"f1"})));
    EXPECT_FALSE(game.pawn("f1").engaged);
    EXPECT_LT(game.pawn("f1").x, -1);
    EXPECT_TRUE(game.pawn("f6").engaged);
    EXPECT_THAT(game.view().battles.at(0).sectors, SizeIs(2));
    EXPECT_THAT(game.refusal("advance"), HasSubstr("waits for the tables"));
}

TEST(TableClock, FollowsTheMapAndTheBoardSaysWhoWaitsForWhom) {
    Game game(twoFronts(30));
    game.must("club", "", twoTables);
    EXPECT_THAT(tableRefusal(game, "phase"), HasSubstr("caught up"));
    game.play(6);
    atTable(game, "table");
    atTable(game, "table", "", "f2");
    passTurns(game, 6);
    passTurns(game, 2, "f2");
    EXPECT_EQ(sheetOf(game).state, "Done; waiting for Stage");
    EXPECT_EQ(sheetOf(game, "", "f2").state, "4 TT to play. The map waits for it");
    EXPECT_NE(game.refusal("advance"), "accepted");
    passTurns(game, 4, "f2");
    EXPECT_EQ(game.refusal("advance"), "accepted");
}

TEST(TableClock, ABattlePutOffCatchesUpLaterAndOneWaivedDoesNot) {
    Game game(twoFronts(30));
    game.play(6);
    atTable(game, "defer");
    atTable(game, "waive", "", "f2");
    game.play(6);
    EXPECT_THAT(sheetOf(game).state, HasSubstr("12 TT"));
    EXPECT_THAT(sheetOf(game, "", "f2").state, HasSubstr("6 TT"));
}

TEST(TableClock, WithdrawingAtTheEndOfATurnDoesNotEscapeTheAttackMadeInIt) {
    Game game(facing({3, 0}, {"line 3"}));
    takeUp(game, "p1", "attack");
    game.play(6);
    takeUp(game, "f1", "withdraw");
    EXPECT_THAT(game.refusal("advance"), HasSubstr("waits for the tables"));
}

TEST(TableClock, TheTableKeepsTheWeatherOfTheTurnThatItPlays) {
    Game game(facing({3, 0}, {"line 3"}, {"artillery 2"}));
    game.play(6, {10});
    game.must("weather", "", "'roll':1");
    EXPECT_THAT(tableRefusal(game, "fire", "'firer':'p1-1','target':'f1-1','inches':23"),
                HasSubstr("beyond 22 inches"));
}

TEST(Announcements, ADispatchIsHandedOverAtTheTablesTtAndNotBefore) {
    Sandbox field = facing({3, 0}, {"line 3"});
    field.places["Army"] = {-6, 0};
    field.general("chief", "france", "Army", "army");
    Game game(field);
    game.must("send", "chief", "'to':'blue','text':'Hold on.','rolls':[1]");
    game.play(6);
    atTable(game, "table");
    passTurns(game, 2);
    EXPECT_EQ(game.received("blue", "Hold on."), "never");
    passTurns(game, 1);
    EXPECT_EQ(game.received("blue", "Hold on."), "05:30");
    EXPECT_THAT(sheetOf(game).notices, ElementsAre("A dispatch from General chief is handed to General blue."));
}

TEST(Announcements, ReinforcementsComeOnAtTheirTtByTheirRoadWhileTheRestOfTheCorpsMarchesElsewhere) {
    Sandbox field = facing({3, 0}, {"line 3"});
    field.places.insert({{"Rear", {-6, 0}}, {"Depot", {-20, 0}}});
    field.pawn("f2", "blue", "Rear", {"line 3"});
    field.pawn("f3", "blue", "Depot", {"line 3"});
    Game game(field);
    game.order("blue", "f2", "{'march':'Here'}");
    game.order("blue", "f3", "{'march':'Home'}");
    game.play(6);
    atTable(game, "table");
    atTable(game, "sketch", "'rub_out':'Here'");  // Which would hide the road behind it.
    EXPECT_NEAR(game.pawn("f3").x, -32, nearly);
    EXPECT_THAT(sheetOf(game, "blue").contingents, SizeIs(2));
    const TroopView coming = *sheetOf(game, "blue").findTroop("f2-1");
    EXPECT_THAT(coming.road, HasSubstr("by the road from Rear"));
    while (sheetOf(game).time < coming.arrives) {
        EXPECT_THAT(sheetOf(game, "blue").notices, IsEmpty());
        EXPECT_THAT(sheetOf(game, "red").figures, SizeIs(1));
        atTable(game, "phase");
        EXPECT_THAT(tableRefusal(game, "fire", "'firer':'p1-1','target':'f2-1','inches':3"), HasSubstr("not come on"));
        EXPECT_THAT(tableRefusal(game, "move", "'units':['f2-1']"), HasSubstr("f2-1 has not come on"));
        passTurns(game, 1);
    }
    EXPECT_THAT(sheetOf(game, "blue").notices, ElementsAre(HasSubstr("Pawn f2 comes on at")));
    EXPECT_THAT(sheetOf(game, "red").notices, IsEmpty());
    EXPECT_THAT(sheetOf(game, "red").figures, SizeIs(2));
}

TEST(Announcements, AWorkAppearsOnThePlanAtTheTtThatItIsFinished) {
    Game game(facing({3, 0}, {"line 3", "engineers 1"}));
    game.order("blue", "f1", "{'work':'F','rolls':[50]}");
    game.play(6);
    atTable(game, "table", "'method':'other-rules'");
    passTurns(game, 2);
    EXPECT_THAT(sheetOf(game, "blue").sites, IsEmpty());
    passTurns(game, 1);
    EXPECT_THAT(sheetOf(game, "blue").sites, SizeIs(1));
    EXPECT_THAT(sheetOf(game).notices, ElementsAre(HasSubstr("oopholed wall")));
}

TEST(Sheets, HaveArrowsALineOfRetreatAndTheFiguresNeeded) {
    Game game(facing({3, 0}, {"line 3", "hussars 4"}));
    atTable(game, "table");
    game.must("arrow", "blue", "'pawn':'f1','to':[[1,1],'There']");
    const SectorView sheet = sheetOf(game, "blue");
    EXPECT_THAT(sheet.contingents.at(0).arrow, ElementsAre(testing::_, Point{1, 1}, Point{3, 0}));
    EXPECT_THAT(sheet.contingents.at(0).retreatBy, HasSubstr("west"));
    EXPECT_THAT(sheet.figuresNeeded, ElementsAre("French stands: 3 infantry, 2 cavalry"));
    EXPECT_THAT(game.refusal("arrow", "red", "'pawn':'f1','to':[]"), HasSubstr("f1"));
}

TEST(Results, TheTtInWhichAPawnMarchedUpIsNotCountedTwice) {
    Game game(facing({7, 0}, {"line 3"}));
    game.order("blue", "f1", "{'march':'There'}", "'on_contact':'attack'");
    game.play(6);
    atTable(game, "result", "'draw':true");
    EXPECT_EQ(game.pawn("f1").marchedToday, 6);
}

TEST(Sheets, AnAttackPointsTheSameWayOnceItIsOverTheMiddleOfTheTable) {
    Game game(facing({3, 0}, {"line 3"}));
    takeUp(game, "f1", "attack");
    atTable(game, "table");
    for (const std::string place : {"[0.5,0]", "[2.2,0]"}) {
        atTable(game, "losses", "'positions':{'f1-1':" + place + "}");
        const Line arrow = sheetOf(game, "blue").contingents.at(0).arrow;
        ASSERT_THAT(arrow, SizeIs(2));
        EXPECT_GT(arrow.back().x, arrow.front().x + 1) << place;
    }
}

TEST(Sheets, AnArmyGeneralSeesHisCorpsSheetOnlyAtATableThatHeHasReached) {
    for (const auto& [place, battles] : {std::pair("Here", 1), {"Home", 0}}) {
        Sandbox field = facing({3, 0}, {"line 3"});
        field.general("chief", "france", place, "army");
        field.general("blue", "france", "f1", "corps", "chief");
        Game game(field);
        EXPECT_THAT(game.view("chief").battles, IsEmpty());
        atTable(game, "table");
        EXPECT_THAT(game.view("chief").battles, SizeIs(battles));
    }
}

TEST(Sheets, ALentDivisionGivesAnIdleSeatItsSheetAndNothingElse) {
    Sandbox field = twoFronts(2);
    field.general("idle", "france", "Home");
    Game game(field);
    atTable(game, "table");
    View before = game.view("idle");
    EXPECT_THAT(tableRefusal(game, "lend", "'pawn':'p1','to':'idle'"), HasSubstr("other side"));
    atTable(game, "lend", "'pawn':'f2','to':'idle'");
    View after = game.view("idle");
    ASSERT_THAT(after.battles.at(0).sectors.at(0).contingents, SizeIs(1));
    for (const char* reader : {"", "wing", "idle"}) EXPECT_EQ(sheetOf(game, reader).findTroop("f2-1")->number, 7);
    EXPECT_EQ(sheetOf(game).findTroop("p1-1")->number, 1);
    EXPECT_EQ(game.refusal("arrow", "idle", "'pawn':'f2','to':[[2,2]]"), "accepted");
    EXPECT_THAT(after.journal.back().text, HasSubstr("You are lent Pawn f2"));
    after.journal.pop_back();
    after.battles.clear();
    EXPECT_EQ(jsonText(toNode(after)), jsonText(toNode(before)));
    game.result("'holds':'france'");
    EXPECT_THAT(game.view("idle").battles, IsEmpty());
}

TEST(LineOfRetreat, WithNoDepotLeadsTowardTheRestOfTheCorps) {
    for (const auto& [rest, village] : {std::pair("[-9,20]", "North"), {"[-9,-20]", "South"}}) {
        Sandbox field = facing({3, 0}, {"line 3"});
        field.places.insert({{"North", {-3, 4}}, {"South", {-3, -4}}});
        field.road({"North", "Here", "South"});
        field.pawn("f2", "blue", rest, {"line 3"});
        Game game(field);
        atTable(game, "table");
        EXPECT_THAT(sheetOf(game, "blue").contingents.at(0).retreatBy, HasSubstr(village));
    }
}

}  // namespace
}  // namespace estafette::test
