#include "tests/core/battle/fighting.h"

namespace estafette::test {
namespace {

/// Blue has marched from 6 km to 18, and has the enemy in his patrols' square. TO1 has just ended.
struct Reporting : testing::Test {
    static Sandbox ground() {
        Sandbox field = armyAndCorps(6);
        field.places.insert({{"Halt", {18, 0}}, {"Flank", {18, 7}}, {"Wing", {18, -9}}});
        field.variants = {"wide-patrols"};
        field.pawn("f2", "blue", "Corps", {"hussars 4"}, "offset = [12, 0]");
        field.red("Flank", {"line 3"});
        field.general("wing", "france", "Wing");
        return field;
    }
    void SetUp() override {
        game.order("blue", "f1", "{'march':'Halt'}");
        game.play(6);
    }
    void deliver() {
        game.must("weather", "", "'roll':1");
        game.must("advance", "", "'tt':5,'rolls':[1,1]");
    }

    Game game{ground()};
};

TEST_F(Reporting, IsDraftedUnderFiveHeadingsAndBuildsTheArmysMap) {
    EXPECT_EQ(game.view("chief").friends.at(0).x, 6);
    deliver();
    EXPECT_EQ(game.view("chief").inbox.at(0).text,
              "Position: Pawn f1 at Halt; Pawn f2 at Halt.\n"
              "State: not engaged, fresh.\n"
              "Enemy: near Flank at 07:00.\n"
              "Supply: fed, full ammunition.\n"
              "Requests: none");
    const View chief = game.view("chief");
    EXPECT_EQ(chief.friends.at(0).x, 18);
    EXPECT_EQ(clockText(chief.friends.at(0).seen), "07:00");
    EXPECT_EQ(clockText(chief.contacts.at(0).seen), "07:00");
    EXPECT_EQ(clockText(chief.time), "09:30");
}

TEST_F(Reporting, MayBeRewrittenAndCopied) {
    game.must("report", "blue", "'text':'All quiet.','requests':'Send bread.','copies':['wing'],'sketch':false");
    deliver();
    for (const char* reader : {"chief", "wing"}) {
        EXPECT_EQ(game.view(reader).inbox.at(0).text, "All quiet.\nRequests: Send bread.");
        EXPECT_THAT(game.view(reader).contacts, IsEmpty());
    }
    EXPECT_THAT(game.refusal("report", "blue", "'text':'Late.'"), HasSubstr("No report is waiting"));
    game.play(1);
    EXPECT_FALSE(game.view("blue").report.value().text);
    EXPECT_THAT(game.view("blue").report.value().copies, SizeIs(1));
}

TEST_F(Reporting, TakesAMergedPawnOffTheArmysMap) {
    game.must("merge", "blue", "'pawn':'f2','into':'f1'");
    deliver();
    EXPECT_THAT(game.view("chief").friends, SizeIs(1));
}

TEST(Reports, SayThatPawnsHaveLeftTheMapEvenIfNoneIsLeft) {
    Sandbox field = armyAndCorps(6);
    field.tables = "[[exit]]\nside = 'france'\nat = 'Corps'\npoints = 1\n";
    Game game(field);
    game.order("blue", "f1", "{'march':'Corps','leave':true}");
    game.play(6);
    game.must("advance", "", "'rolls':[1]");
    EXPECT_THAT(game.view("chief").inbox.at(0).text, HasSubstr("left the map (Pawn f1)"));
    EXPECT_THAT(game.view("chief").friends, IsEmpty());
}

TEST_F(Reporting, CapturedIsReadButMarksNothing) {
    game.must("report", "blue", "'rolls':[10,1]");
    game.play(5);
    EXPECT_THAT(game.view("red").inbox.at(0).text, HasSubstr("Pawn f1 at Halt"));
    EXPECT_THAT(game.view("red").friends, IsEmpty());
    EXPECT_EQ(game.view("chief").friends.at(0).x, 6);
}

TEST_F(Reporting, TheUmpireMayDescribeAContact) {
    game.must("describe", "", "'seat':'blue','contact':'blue-1','text':'a long column'");
    game.play(1);
    EXPECT_EQ(game.view("blue").contacts.at(0).note, "a long column");
}

TEST(Reports, FreshnessFollowsFromLossesAndMarching) {
    Sandbox field = facing({3, 0}, {"line 3 10"});
    field.general("chief", "france", "Home", "army");
    field.general("blue", "france", "f1", "corps", "chief");
    field.pawn("f2", "blue", "Here", {"line 3"});
    Game game(field);
    game.play(6);
    game.result("'bp':{'f1-1':7,'f2-1':0}");
    EXPECT_THAT(game.view("blue").report.value().draft, HasSubstr("engaged, very tired; destroyed (Pawn f2)"));
    Game marched(longRoad({"line 3"}));
    marched.order("blue", "f1", "{'march':'East'}");
    marched.play(9);
    EXPECT_EQ(marched.pawn("f1").condition, "tired");
}

std::vector<std::string> conflicts(const std::string& directive, const std::string& steps,
                                   const std::string& more = "") {
    Sandbox field = armyAndCorps(0.4);
    field.places.insert({{"Lane", {20, 10}}, {"Back", {-20, 0}}});
    field.road({"Corps", "Lane", "Goal"});
    field.road({"Back", "Army"});
    Game game(field);
    game.must("direct", "chief", "'to':'blue'," + directive);
    game.order("blue", "f1", steps, more);
    return game.view("blue").sheets.at(0).conflicts;
}

TEST(Directives, OrdersThatGoAgainstThemAreFlagged) {
    const std::string march = "'task':'march','attitude':'cautious','goal':'Goal','roads':['Lane']";
    EXPECT_THAT(conflicts(march, "{'march':'Goal','via':['Lane']}"), IsEmpty());
    EXPECT_THAT(conflicts(march, "{'march':'Goal'}"), ElementsAre(HasSubstr("road by Lane")));
    EXPECT_THAT(conflicts(march, "{'march':'Back'}"), ElementsAre(HasSubstr("away from Goal")));
    EXPECT_THAT(conflicts(march, "{'rest':6}"), ElementsAre(HasSubstr("no order to march")));
    EXPECT_THAT(conflicts(march, "{'march':'Lane'}", "'on_contact':'attack'"), ElementsAre(HasSubstr("cautious")));
    EXPECT_THAT(conflicts("'task':'rest','attitude':'aggressive'", "{'march':'Lane'}", "'on_contact':'withdraw'"),
                ElementsAre(HasSubstr("aggressive"), HasSubstr("to rest")));
}

TEST(Directives, ASheetSentBackVoidsWhatConflicts) {
    Game game(armyAndCorps(0.4));
    game.must("direct", "chief", "'to':'blue','task':'rest','attitude':'cautious'");
    EXPECT_THAT(game.preview("blue", "f1", "{'march':'Goal'}").warnings, Contains(HasSubstr("Against your directive")));
    game.order("blue", "f1", "{'march':'Goal'}");
    game.must("ready", "blue");
    game.must("send_back", "", "'seat':'blue','text':'Obey.'");
    const OrderSheetView sheet = game.view("blue").sheets.at(0);
    EXPECT_TRUE(sheet.sentBack && !sheet.ready);
    EXPECT_THAT(game.pawn("f1").order, IsEmpty());
    EXPECT_THAT(game.letter("blue", "Obey.").value().text, HasSubstr("the directive is to rest"));
}

TEST(Reports, SayOnceHowABattleEndedAndAnArmyPassesItOn) {
    for (const auto& [holds, words] :
         {std::pair("'holds':'france'", "holds the field."), {"'holds':'prussia'", "has lost the field."}}) {
        Sandbox field = facing({3, 0}, aDivision, aDivision);
        field.places["Rear"] = {-12, 0};
        field.road({"Here", "Rear"});
        field.general("emperor", "france", "Rear", "army");
        field.general("chief", "france", "Rear", "army", "emperor");
        field.general("blue", "france", "f1", "corps", "chief");
        Game game(field);
        takeUp(game, "f1", "attack");
        game.play(6);
        atTable(game, "result", holds);
        EXPECT_THAT(game.view("blue").report.value().draft, AllOf(testing::StartsWith("Battle of "), HasSubstr(words)));
        for (int turn = 0; turn < 3; ++turn) game.must("advance", "", "'tt':6,'override':true,'rolls':[1,1]");
        for (const char* seat : {"chief", "emperor"})
            EXPECT_THAT(game.view(seat).inbox, Contains(testing::Field(&DispatchView::text, HasSubstr(words))).Times(1))
                << seat;
    }
}

}  // namespace
}  // namespace estafette::test
