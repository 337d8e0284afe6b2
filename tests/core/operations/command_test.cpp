#include "tests/core/expectations.h"

namespace estafette::test {
namespace {

TEST(Regrouping, SplitsSwapsAndMergesAndIsNotedOnTheSheet) {
    Sandbox field = longRoad({"line 3", "hussars 4"});
    field.pawn("f2", "blue", "West", {"artillery 2", "light 1"}, "offset = [0.5, 0]");
    Game game(field);
    game.must("split", "blue", "'pawn':'f1','units':['f1-2'],'name':'Vanguard'");
    game.must("merge", "blue", "'pawn':'f2','units':['f2-1'],'into':'f1'");
    game.must("merge", "blue", "'pawn':'f1','into':'f2'");
    const View view = game.view("blue");
    ASSERT_THAT(view.pawns, SizeIs(2));
    EXPECT_EQ(game.pawn("f1.1").strength, "4 squadrons");
    EXPECT_EQ(game.pawn("f2").strength, "4 battalions, 2 batteries");
    EXPECT_EQ(view.generals.at(0).with.text, "f2");
    EXPECT_EQ(view.sheets.at(0).lines.at(0).text, "TO1 TT1  Pawn f1 detaches f1-2, as the pawn Vanguard.");
}

TEST(Regrouping, OnlyAsAToStartsAndOnlyTogether) {
    Sandbox field = longRoad({"line 3", "hussars 4"});
    field.pawn("f2", "blue", "West", {"light 1"}, "offset = [0.6, 0]");
    Game game(field);
    EXPECT_THAT(game.refusal("merge", "blue", "'pawn':'f1','into':'f2'"), HasSubstr("within 500 m"));
    EXPECT_THAT(game.refusal("split", "blue", "'pawn':'f2','units':['f2-1']"), HasSubstr("must stay"));
    EXPECT_THAT(game.refusal("split", "blue", "'pawn':'f1','units':['f2-1']"), HasSubstr("no unit"));
    game.play(1);
    EXPECT_THAT(game.refusal("split", "blue", "'pawn':'f1','units':['f1-1']"), HasSubstr("before the first TT"));
}

TEST(Regrouping, RestsNobody) {
    Sandbox field = longRoad({"line 3"});
    field.pawn("f2", "blue", "West", {"light 1"}, "offset = [24, 0]");
    Game game(field);
    game.order("blue", "f1", "{'march':[24,0]}");
    game.play(12);
    game.must("merge", "blue", "'pawn':'f1','into':'f2'");
    game.order("blue", "f2", "{'march':'East'}");
    game.play(6);
    EXPECT_NEAR(game.pawn("f2").x, 24, nearly);
}

TEST(Generals, RideAtCavalryPaceAndJoinAPawn) {
    Sandbox field = longRoad({"line 3"});
    field.pawn("f2", "blue", "West", {"light 1"}, "offset = [10, 0]");
    Game game(field);
    game.must("ride", "blue", "'pawn':'f2'");
    game.play(2);
    EXPECT_EQ(game.view("blue").generals.at(0).x, 8);
    game.play(1);
    EXPECT_EQ(game.view("blue").generals.at(0).with.text, "f2");
}

TEST(Generals, AloneNearTheEnemyFleeOrOnATenAreSucceeded) {
    for (const auto& [roll, name] : {std::pair("9", "General blue"), {"10", "General blue's successor"}}) {
        Game game(facing({7, 0}, {"line 3"}));
        game.must("ride", "blue", std::string("'to':'Heim','rolls':[") + roll + "]");
        game.play(5);
        EXPECT_EQ(game.view("blue").generals.at(0).name, name);
        EXPECT_EQ(game.view("blue").generals.at(0).with.text, "f1");
    }
}

TEST(Generals, WhoseLastPawnIsDestroyedPlayOn) {
    Game game(facing({3, 0}, {"line 3"}));
    game.result("'bp':{'f1-1':0},'holds':'prussia','rolls':[1]");
    game.play(1);
    EXPECT_THAT(game.view("blue").pawns, IsEmpty());
    EXPECT_EQ(game.refusal("ride", "blue", "'to':'Home'"), "accepted");
}

Sandbox twoCorps() {
    Sandbox field = armyAndCorps(6);
    field.general("wing", "france", "Goal", "corps", "chief");
    field.general("divisional", "france", "f2", "division", "blue");
    for (const char* id : {"f2", "f3"}) field.pawn(id, "divisional", "Corps", {"line 3"});
    field.pawn("f4", "chief", "Army", {"artillery 4"});
    return field;
}

TEST(Transfers, MoveAWholeDivisionWhenTheDispatchArrives) {
    Game game(twoCorps());
    EXPECT_THAT(game.refusal("transfer", "blue", "'pawn':'f2','to':'wing'"), HasSubstr("Only an army general"));
    game.must("transfer", "chief", "'pawn':'f2','to':'wing','rolls':[1]");
    game.play(2);
    EXPECT_THAT(game.view("wing").pawns, IsEmpty());
    game.play(1);
    EXPECT_THAT(game.view("wing").pawns, SizeIs(2));
    EXPECT_THAT(game.view("blue").pawns, SizeIs(1));
    EXPECT_EQ(game.refusal("order", "wing", "'pawn':'f3','steps':[]"), "accepted");
}

TEST(Transfers, ALostDispatchMovesNothingAndAReserveCanBeGiven) {
    Game game(twoCorps());
    game.must("transfer", "chief", "'pawn':'f2','to':'chief','rolls':[10,1]");
    game.must("transfer", "chief", "'pawn':'f4','to':'blue','rolls':[1]");
    game.play(3);
    EXPECT_THAT(game.view("blue").pawns, SizeIs(4));
    EXPECT_THAT(game.view("chief").pawns, IsEmpty());
}

TEST(Generals, AnArmyGeneralCommandsAtAnyTableThatHeReaches) {
    Sandbox field = facing({3, 0}, {"line 3"});
    field.places["Rear"] = {-4, 0};
    field.general("chief", "france", "Rear", "army");
    Game game(field);
    EXPECT_THAT(game.view("blue").battles.at(0).chiefs, ElementsAre("General blue"));
    game.must("ride", "chief", "'pawn':'f1'");
    game.play(1);
    EXPECT_THAT(game.view().battles.at(0).chiefs, ElementsAre("General chief for France", "General red for Prussia"));
}

TEST(Guns, AreHeardWithin15KmAndOnlyWhileThereIsFighting) {
    for (const auto& [km, stance, heard] : {std::tuple(15.0, "attack", 1), {15.1, "attack", 0}, {15.0, "hold", 0}}) {
        Sandbox field = facing({2, 0}, {"line 3"});
        field.places["Hill"] = {1, -km};
        field.general("wing", "france", "Hill");
        Game game(field);
        game.must("stance", "blue", "'pawn':'f1','stance':'hold'");
        game.must("stance", "red", std::string("'pawn':'p1','stance':'") + stance + "'");
        game.play(4);
        EXPECT_THAT(game.view("wing").sounds, SizeIs(heard));
        EXPECT_EQ(game.journal("wing"), heard ? "04:30 Gunfire is heard to the north.\n" : "");
    }
}

TEST(Orders, SeveralPawnsTakeOneOrderOrNoneDoes) {
    Sandbox field = longRoad({"line 3"});
    field.pawn("f2", "blue", field.places.begin()->first, {"engineers 1"});
    Game game(field);
    EXPECT_THAT(game.refusal("order", "blue", "'pawn':'f2','with':['f1'],'steps':[{'work':'C'}]"),
                HasSubstr("Pawn f1: "));
    EXPECT_THAT(game.view("blue").outbox, IsEmpty());
    const std::string both = "'pawn':'f1','with':['f2','f1'],'steps':[{'march':[20,0]}]";
    EXPECT_THAT(game.must("preview", "blue", both)["preview"]["others"].items, SizeIs(1));
    game.must("order", "blue", both);
    EXPECT_THAT(game.view("blue").outbox, SizeIs(2));
}

}  // namespace
}  // namespace estafette::test
