#include "core/umpire/battle/players.h"
#include "core/umpire/turn/club_night.h"
#include "core/umpire/world/records.h"
#include "tests/core/battle/fighting.h"
#include "tests/core/host/twins.h"

namespace estafette::test {
namespace {

/// f1 attacks p1 at about 06:00, and f2 comes up behind it some hours later.
struct ClubNight : testing::Test {
    static Sandbox field() {
        Sandbox made = facing({10, 0}, aDivision, aDivision);
        made.places["Rear"] = {-14, 0};
        made.places["Quiet"] = {-90, 60};
        made.road({"Home", "Rear", "Here"});
        made.pawn("f2", "green", "Rear", aDivision);
        made.general("green", "france", "f2");
        made.pawn("f3", "idle", "Quiet", {"line 3"});
        made.general("idle", "france", "f3");
        return made;
    }
    void SetUp() override {
        game.order("blue", "f1", "{'march':'There'}", "'on_contact':'attack'");
        game.order("green", "f2", "{'march':'There'}", "'on_contact':'attack'");
        game.order("red", "p1", "", "'on_contact':'hold'");
    }

    Game game{field(), Game::Kept::onDisk};
};

TEST(LongTurn, AQuietDayIsOneCommandAndOneUndo) {
    Game game(longRoad({"line 3"}), Game::Kept::onDisk);
    game.order("blue", "f1", "{'march':[20,0]}");
    EXPECT_TRUE(game.must("play_day")["done"].isTrue());
    EXPECT_EQ(game.world().almanac.now, game.world().almanac.start.plus(minutesPerDay));
    EXPECT_NEAR(game.pawn("f1").x, 20, nearly);
    game.must("undo");
    EXPECT_EQ(game.world().almanac.now, game.world().almanac.start);
}

TEST(LongTurn, TheStaffCoverForASilentPlayerForThatDayOnlyAndTellHim) {
    Game game(longRoad({"line 3"}));
    game.must("play_day", "", "'cover':['blue']");
    EXPECT_FALSE(game.world().knowledge.at({"blue"}).automated);
    EXPECT_THAT(game.journal("blue"), HasSubstr("staff"));
}

TEST(LongTurn, APawnWithNoOrdersForAMeetingActsInTheirSpirit) {
    Game game(facing({10, 0}, aDivision, {"line 1"}));
    game.order("blue", "f1", "{'march':'Heim'}");
    game.must("play_day");
    EXPECT_THAT(game.journal("blue"), HasSubstr("It was on its way to Heim, and your staff have it"));
    EXPECT_GT(game.pawn("f1").x, 12);
    EXPECT_THAT(game.journal("red"), HasSubstr("It had nowhere to go"));
}

TEST(LongTurn, TheStaffForceNoMarchToGetPastTheEnemy) {
    int marchedOn = 0;
    for (int km = 10; km < 30; ++km) {
        Sandbox field = facing({60, 0}, aDivision);
        field.pawn("p9", "red", "[" + std::to_string(km) + ",3.9]", {"line 1"});
        Game game(field);
        game.order("blue", "f1", "{'march':'There'}");
        game.must("play_day");
        EXPECT_THAT(game.journal("blue"), Not(HasSubstr("forces its march"))) << km;
        marchedOn += game.journal("blue").find("have it march on") == std::string::npos ? 0 : 1;
    }
    EXPECT_GT(marchedOn, 0);
}

TEST(LongTurn, TheStaffDoNotCancelAnOrderThatIsOnItsWay) {
    Sandbox field = facing({3, 0}, {"line 3 1"}, aDivision);
    field.places["Quarters"] = {-12, 0};
    field.general("blue", "france", "Quarters");
    Game game(field);
    game.play(1);
    game.order("blue", "f1", "{'march':'There'}", "'on_contact':'attack'");
    game.must("play_day");
    EXPECT_THAT(game.journal("blue"), HasSubstr("before your order has reached it"));
    EXPECT_THAT(game.log(),
                AllOf(HasSubstr("f1 takes its order: march to There"), Not(HasSubstr("ignores the order"))));
}

TEST(LongTurn, TheStaffDoNotFightAgainWithTroopsThatHaveJustBeenBeaten) {
    Game game(facing({3, 0}, aDivision, aDivision));
    takeUp(game, "f1", "attack");
    game.must("play_day");
    atTable(game, "result", "'holds':'france'");
    game.order("", "f1", "{'march':'Heim'}", "'on_contact':'attack'");
    game.must("play_day", "", "'tt':2");
    EXPECT_THAT(game.journal("red"), HasSubstr("was beaten earlier today"));
    EXPECT_THAT(clubBattles(game.world(), game.host().rules()), SizeIs(0));
}

TEST_F(ClubNight, TheDayStopsForTheBattleAndForeseesWhoComesIntoIt) {
    const Node answer = game.must("play_day");
    EXPECT_FALSE(answer["done"].isTrue());
    EXPECT_THAT(answer["tables"].items, SizeIs(1));
    game.reopen();
    const std::string before = worldText(game.world());
    const Node ahead = atTable(game, "foresee");
    EXPECT_THAT(jsonText(ahead["arrivals"]), HasSubstr("Pawn f2"));
    EXPECT_EQ(worldText(game.world()), before);
    EXPECT_FALSE(game.world().battleOf({"f2"}));
    EXPECT_THAT(game.refusal("gazette"), HasSubstr("waits"));
    EXPECT_EQ(game.refusal("foresee", "blue", inBattleOf(game, "f1")).find("accepted"), std::string::npos);
}

TEST_F(ClubNight, TheMapKeepsAheadOfATableSoThatItIsFoughtInOneSitting) {
    game.must("play_day");
    atTable(game, "table");
    passTurns(game, 28);
    ASSERT_TRUE(game.world().battleOf({"f2"}));
    EXPECT_THAT(jsonText(toNode(sheetOf(game))), HasSubstr("f2-1"));
}

TEST_F(ClubNight, TheRestOfTheDayFollowsFromTheResult) {
    game.must("play_day");
    game.must("play_day", "", "'tt':4");
    game.result("'bp':{'p1-1':2,'f1-1':5},'holds':'france'");
    while (!game.must("play_day")["done"].isTrue()) game.result("'holds':'france'");
    EXPECT_EQ(clockText(game.world().almanac.now), "04:00");
    EXPECT_GT(game.pawn("p1").x, 11);
    const std::string news = jsonText(game.must("gazette"));
    EXPECT_THAT(news, HasSubstr("France holds the field"));
    for (const char* secret : {"Pawn", "General", "BP", " men", "Rear"}) EXPECT_THAT(news, Not(HasSubstr(secret)));
}

TEST_F(ClubNight, ABattleCanBeLeftToTheProgram) {
    const std::string battle = jsonText(game.must("play_day")["tables"]);
    game.must("play_day", "", "'quick':" + battle);
    EXPECT_GT(game.world().almanac.now, game.world().almanac.start.plus(6 * minutesPerHour));
    EXPECT_GT(game.world().pastBattles.size(), 0);
}

TEST(LongTurn, ABattleThatWillBeginWhileAnotherIsFoughtIsForeseen) {
    Sandbox field = facing({10, 0}, aDivision, aDivision);
    field.places.insert({{"Nord", {0, 60}}, {"Norden", {20, 60}}});
    field.road({"Nord", "Norden"});
    field.general("wing", "france", "f2");
    field.pawn("f2", "wing", "Nord", aDivision);
    field.pawn("p2", "red", "Norden", aDivision);
    Game game(field);
    game.order("blue", "f1", "{'march':'There'}", "'on_contact':'attack'");
    game.order("wing", "f2", "{'march':'Norden'}", "'on_contact':'attack'");
    game.must("play_day");
    EXPECT_THAT(jsonText(atTable(game, "foresee")["others"]),
                AllOf(HasSubstr("Battle of Norden"), HasSubstr("General wing")));
}

TEST(LongTurn, TheGazetteIsTheSameWhateverMarchesAreMade) {
    const auto after = [](const std::string& steps) {
        Game game(facing({30, 0}, {"line 3"}));
        game.order("red", "p1", steps);
        game.must("play_day");
        return jsonText(game.must("gazette")["paragraphs"]);
    };
    EXPECT_EQ(after(""), after("{'march':'Heim'}"));
    EXPECT_THAT(after(""), HasSubstr("No battle is reported"));
}

TEST_F(ClubNight, ItsSheetsHaveTheWeatherInWhichItBegins) {
    for (const char* seed : {"1", "2", "3", "4", "5", "6"}) {
        Game day(field(), Game::Kept::inMemory, seed);
        day.order("blue", "f1", "{'march':'There'}", "'on_contact':'attack'");
        day.must("play_day");
        atTable(day, "table");
        EXPECT_EQ(atTable(day, "foresee")["sheets"].items.at(0)["sheet"]["weather"].text,
                  day.view().battles.at(0).sectors.at(0).weather)
            << seed;
    }
}

TEST_F(ClubNight, APlayerWhoWasCoveredForIsStillWaitedForAtHisTable) {
    game.must("play_day", "", "'cover':['red']");
    EXPECT_EQ(playerOf(game.world(), *game.world().battleOf({"p1"}), {"p1"}), GeneralId{"red"});
}

TEST(LongTurn, TheGazetteTellsTheUmpireWhichBattlesItLeavesOut) {
    for (const bool both : {false, true}) {
        Game game(facing({3, 0}, {"line 3"}));
        game.order("blue", "f1", "", "'on_contact':'attack'");
        game.play(2);
        game.result(std::string("'holds':'france','pursuit':false,'lost':{'p1-1':1") + (both ? ",'f1-1':1}" : "}"));
        const Node news = game.must("gazette");
        EXPECT_THAT(news["withheld"].items, SizeIs(both ? 0 : 1));
        EXPECT_THAT(jsonText(news["paragraphs"]), HasSubstr(both ? "holds the field" : "No battle is reported"));
    }
}

}  // namespace
}  // namespace estafette::test
