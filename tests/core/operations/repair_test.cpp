#include "tests/core/expectations.h"

namespace estafette::test {
namespace {

/// The line from Metz to Nancy has been cut half way along, by f2.
struct CutLine : testing::Test {
    static Sandbox field() {
        Sandbox field({{"Metz", {0, 0}}, {"Nancy", {0, -48}}, {"Cut", {0.5, -24}}, {"Farm", {2, -24}}});
        field.road({"Metz", "Nancy"}, "rail");
        field.road({"Cut", "Farm"});
        field.blue("Metz", {"line 2"});
        field.trains("france", "Metz", 2);
        field.pawn("f2", "blue", "Cut", {"engineers 1"});
        field.pawn("f3", "blue", "Farm", {"engineers 1"});
        return field;
    }
    CutLine() {
        game.order("", "f2", "{'work':'H','rolls':[1]},{'demolish':true}");
        game.play(6);
    }
    std::string byRail() { return game.refusal("preview", "blue", "'pawn':'f1','steps':[{'rail':'Nancy'}]"); }

    Game game{field(), Game::Kept::onDisk};
};

TEST_F(CutLine, IsMendedAtTheOddsOfLightChargesAndCarriesTrainsAgain) {
    EXPECT_THAT(game.pawn("f2").can, Contains("repair"));
    EXPECT_THAT(game.pawn("f1").can, Not(Contains("repair")));
    game.order("", "f2", "{'repair':true,'rolls':[40]}");
    game.play(8);
    EXPECT_EQ(game.pawn("f2").doing, "At work: repair of the railway track at Cut");
    EXPECT_NE(byRail(), "accepted");
    game.play(1);
    game.reopen();
    EXPECT_THAT(game.view("blue").sites, IsEmpty());
    EXPECT_THAT(game.pawn("f2").can, Not(Contains("repair")));
    game.order("blue", "f1", "{'rail':'Nancy'}");
    game.play(10);
    EXPECT_NEAR(game.pawn("f1").y, -48, nearly);
}

TEST_F(CutLine, CanBeCutAgain) {
    game.order("", "f2", "{'repair':true,'rolls':[1]},{'work':'H','rolls':[1]}");
    game.play(5);
    EXPECT_EQ(byRail(), "accepted");
    game.play(5);
    game.order("", "f2", "{'demolish':true}");
    game.play(1);
    EXPECT_NE(byRail(), "accepted");
    EXPECT_THAT(game.view("blue").sites, SizeIs(1));
}

TEST_F(CutLine, NeedsEngineersWithinReach) {
    EXPECT_THAT(game.refusal("order", "blue", "'pawn':'f1','steps':[{'repair':true}]"), HasSubstr("no engineers"));
    EXPECT_THAT(game.refusal("order", "blue", "'pawn':'f3','steps':[{'repair':true}]"), HasSubstr("No cut track"));
    EXPECT_THAT(game.preview("blue", "f3", "{'march':'Cut'},{'repair':true}").steps.at(1), HasSubstr("10% by"));
}

}  // namespace
}  // namespace estafette::test
