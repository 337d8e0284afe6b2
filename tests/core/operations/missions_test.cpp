#include "tests/core/expectations.h"

namespace estafette::test {
namespace {

const Words division{"line 13", "artillery 3", "engineers 1"};

TEST(Scouts, CloseTo1KmCountTheEnemyAndFallBackTheWayTheyCame) {
    Game game(facing({9, 0}, {"hussars 4"}, division));
    game.order("blue", "f1", "{'scout':'Heim','rolls':[7]}");
    game.play(2);
    EXPECT_NEAR(game.gap("f1", "p1"), 1, nearly);
    EXPECT_THAT(game.view().battles, IsEmpty());
    EXPECT_EQ(game.view("blue").contacts.at(0).note, "about 12 battalions, about 4 batteries, some engineers");
    EXPECT_THAT(game.view("red").contacts, SizeIs(1));
    game.play(2);
    EXPECT_NEAR(game.pawn("f1").x, 0, nearly);
    EXPECT_EQ(game.pawn("f1").units[0].bp, 6);
    EXPECT_THAT(game.log(), Not(HasSubstr("engaged")));
}

TEST(Scouts, LoseMenOnAHighRollAndSoonerAgainstCavalry) {
    for (const auto& [enemy, roll] : {std::pair("line 3", "8"), {"uhlans 4", "6"}}) {
        Game game(facing({9, 0}, {"hussars 4"}, {enemy}));
        game.order("blue", "f1", std::string("{'scout':'There','rolls':[") + roll + "]}");
        game.play(2);
        EXPECT_EQ(game.pawn("f1").units[0].bp, 5);
    }
}

TEST(Scouts, GoOnWithTheirOrderOnceBack) {
    Game game(facing({9, 0}, {"hussars 4"}));
    game.order("blue", "f1", "{'scout':'There'},{'march':'Home'}");
    game.play(5);
    EXPECT_NEAR(game.pawn("f1").x, -4, nearly);
}

TEST(Scouts, TurnAsideToAnEnemyNearTheirRoad) {
    Sandbox field = longRoad({"hussars 4"});
    field.places["Flank"] = {8, 3};
    field.red("Flank", {"line 3"});
    Game game(field);
    game.order("blue", "f1", "{'scout':[8,0]}");
    game.play(6);
    EXPECT_THAT(game.journal("blue"), HasSubstr("show his strength"));
    EXPECT_NEAR(game.pawn("f1").x, 0, nearly);
}

TEST(Scouts, MustBeMountedAndNotFrenchCuirassiersAndSeeASquareOf6Km) {
    const std::string order = "'pawn':'f1','steps':[{'scout':'There'}]";
    EXPECT_THAT(Game(facing({50, 0}, {"line 3", "hussars 4"})).refusal("order", "blue", order),
                HasSubstr("all mounted"));
    Game game(facing({50, 0}, {"cuirassiers 4"}, {"cuirassiers 4"}));
    EXPECT_THAT(game.refusal("order", "blue", order), HasSubstr("cuirassiers do not scout"));
    game.order("red", "p1", "{'scout':'Here'}");
    game.play(1);
    EXPECT_EQ(game.pawn("p1").square, 3);
}

/// Red's Uhlans, p2, have f1 in the corner of their square. Red himself is 20 km off; blue's chief is at Post.
struct Hunting : testing::Test {
    static Sandbox ground(const Words& quarry) {
        Sandbox field = longRoad(quarry);
        field.places.insert({{"Wood", {-3.5, 3.5}}, {"Lane", {-3.5, 0}}, {"HQ", {0, 20}}, {"Post", {0, -9}}});
        field.road({"Wood", "Lane", "West"});
        field.general("red", "prussia", "HQ");
        field.general("chief", "france", "Post", "army");
        field.pawn("p2", "red", "Wood", {"uhlans 4"});
        return field;
    }
    static void loose(Game& game) {
        game.play(1);
        game.order("", "p2", "{'hunt':'" + game.view("red").contacts.at(0).id.text + "'}");
    }
};

TEST_F(Hunting, UhlansKeep3KmOffAndTheirNewsComesLate) {
    Game game(ground({"line 3"}));
    loose(game);
    game.order("blue", "f1", "{'march':'East'}");
    game.play(9);
    EXPECT_NEAR(game.pawn("f1").x, 18, nearly) << "the column is not held up";
    EXPECT_NEAR(game.pawn("p2").x, 18 - 1.2 - 3, 0.1);
    EXPECT_THAT(game.view().battles, IsEmpty());
    const View red = game.view("red");
    ASSERT_THAT(red.contacts, SizeIs(1));
    EXPECT_EQ(red.clock.ticksBetween(red.contacts[0].seen, red.time), 6);
    EXPECT_THAT(red.inbox.at(0).text, HasSubstr("marching east. It looks fresh"));
    EXPECT_THAT(red.pawns.at(0).route, IsEmpty());
}

TEST_F(Hunting, TheirOwnPlaceTellsTheirGeneralNothingBeforeTheirRiderDoes) {
    Game still(ground({"line 3"}));
    Game marching(ground({"line 3"}));
    for (Game* game : {&still, &marching}) {
        loose(*game);
        game->play(8);
    }
    marching.order("blue", "f1", "{'march':'East'}");
    for (int tick = 0; tick < 3; ++tick) {
        for (Game* game : {&still, &marching}) game->play(1);
        EXPECT_EQ(jsonText(toNode(marching.view("red"))), jsonText(toNode(still.view("red"))));
    }
    EXPECT_GT(distance(marching.world().pawns.at({"p2"}).at(), still.world().pawns.at({"p2"}).at()), 1);
}

TEST_F(Hunting, TheyBackAwayFromInfantryAndAreCaughtByCavalry) {
    for (const auto& [quarry, caught] : {std::pair("line 3", false), {"hussars 4", true}}) {
        Game game(ground({quarry}));
        loose(game);
        game.play(2);
        game.order("blue", "f1", "{'march':'Wood'}");
        game.play(1);
        EXPECT_EQ(game.pawn("p2").engaged, caught);
        EXPECT_NEAR(game.gap("f1", "p2"), caught ? 1 : 3, 0.3);
    }
}

TEST_F(Hunting, ANineCountsAsATenToOrFromTheQuarry) {
    Game game(ground({"line 3"}));
    game.must("send", "blue", "'to':'chief','text':'Before.','rolls':[9]");
    loose(game);
    game.must("send", "blue", "'to':'chief','text':'From.','rolls':[9,9]");
    game.must("send", "chief", "'to':'blue','text':'To.','rolls':[9,9]");
    game.must("send", "chief", "'to':'blue','text':'Eight.','rolls':[8]");
    game.play(5);
    EXPECT_EQ(game.received("chief", "Before."), "06:00");
    EXPECT_EQ(game.received("chief", "From."), "never");
    EXPECT_EQ(game.received("blue", "To."), "never");
    EXPECT_EQ(game.received("blue", "Eight."), "06:30");
}

TEST_F(Hunting, CalledInTheySlipAwayUnengaged) {
    Game game(ground({"line 3"}));
    loose(game);
    game.play(2);
    game.order("", "p2", "{'march':[-20,0],'off_road':true}");
    game.play(2);
    EXPECT_THAT(game.log(), Not(HasSubstr("engaged")));
}

TEST_F(Hunting, AColdTrailEndsTheHunt) {
    Game game(ground({"hussars 4"}));
    game.play(1);
    game.order("blue", "f1", "{'march':'East'}");
    game.play(5);
    game.order("", "p2", "{'hunt':'" + game.view("red").contacts.at(0).id.text + "'}");
    game.play(4);
    EXPECT_THAT(game.journal("red"), HasSubstr("finds no trail"));
}

TEST_F(Hunting, NeedsGermanUhlansAloneAndAKnownColumn) {
    Game game(facing({3.5, 3.5}, {"uhlans 4"}, {"uhlans 4", "line 3"}));
    game.play(1);
    EXPECT_THAT(game.refusal("order", "blue", "'pawn':'f1','steps':[{'hunt':'blue-1'}]"),
                HasSubstr("only Prussian and Bavarian"));
    EXPECT_THAT(game.refusal("order", "red", "'pawn':'p1','steps':[{'hunt':'red-1'}]"), HasSubstr("Split them"));
    EXPECT_THAT(game.refusal("order", "red", "'pawn':'p1','steps':[{'hunt':'blue-1'}]"), HasSubstr("no contact"));
}

}  // namespace
}  // namespace estafette::test
