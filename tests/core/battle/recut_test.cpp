#include "tests/core/battle/fighting.h"

namespace estafette::test {
namespace {

/// So many divisions a side, of six units each, face each other along 4 km.
Sandbox crowd(int divisions) {
    Sandbox field = facing({3, 0}, aDivision, aDivision);
    for (int i = 2; i <= divisions; ++i) {
        const std::string number = std::to_string(i);
        const Km north = 4.0 * i / divisions - 2.2;
        field.places.insert({{"West" + number, {0, north}}, {"East" + number, {3, north}}});
        field.pawn("f" + number, "blue", "West" + number, aDivision);
        field.pawn("p" + number, "red", "East" + number, aDivision);
    }
    return field;
}

std::vector<SectorView> sectorsOf(const Game& game) {
    return game.view().battles.at(0).sectors;
}

TEST(Recut, ACrowdedTableKeepsItsFrameAndHalfItsTroopsGoToANewOne) {
    Game game(crowd(8));
    game.play(6);
    atTable(game, "table");
    const Frame built = sheetOf(game).frame.value();
    EXPECT_EQ(sheetOf(game).outgrown, "96 units are to fight on a table that has room for about 60.");
    EXPECT_THAT(atTable(game, "cut")["tables"].items, SizeIs(2));
    atTable(game, "recut");
    const auto sectors = sectorsOf(game);
    ASSERT_THAT(sectors, SizeIs(2));
    EXPECT_EQ(sectors[0].frame, built);
    for (const SectorView& one : sectors) {
        EXPECT_EQ(unitsOnTable(one), 48);
        EXPECT_EQ(one.outgrown, "");
    }
}

TEST(Recut, WhatTheClubHasNoFiguresForIsSettledQuickly) {
    Game game(crowd(2));
    game.must("club", "", "'figures':{'french':{'infantry':15}}");
    game.play(6);
    EXPECT_THAT(sheetOf(game).outgrown, HasSubstr("the club has 15"));
    atTable(game, "recut");
    EXPECT_EQ(sectorsOf(game).at(0).method, usualMethod);
    EXPECT_EQ(sectorsOf(game).at(1).method, quickMethod);
    EXPECT_THAT(game.view().shortages, IsEmpty());
}

TEST(Recut, TheUmpireMayMoveItsFramesAndPawnsOrKeepItWhole) {
    Game game(crowd(8));
    game.play(6);
    atTable(game, "recut", "'keep':true");
    EXPECT_EQ(sheetOf(game).outgrown, "");
    EXPECT_THAT(tableRefusal(game, "recut", "'tables':[{'centre':[1.5,0]},{'centre':[1.5,2],'pawns':['f8']}]"),
                HasSubstr("both sides"));
    atTable(game, "recut", "'tables':[{'centre':[1.5,0]},{'centre':[1.5,2],'pawns':['f8','p8']}]");
    EXPECT_EQ(sectorsOf(game).at(1).frame.value().centre, (Point{1.5, 2}));
    EXPECT_THAT(sectorsOf(game).at(1).contingents, SizeIs(2));
}

TEST(Reserves, ThoseWhoCannotComeOnInThisToNeedNoFigures) {
    Game game(facing({3, 0}, {"line 3", "line 3"}));
    game.play(6);
    atTable(game, "table");
    passTurns(game, 4);
    atTable(game, "place", "'positions':{'f1-2':[-6,0]}");
    const SectorView sheet = sheetOf(game, "blue");
    EXPECT_TRUE(sheet.findTroop("f1-2")->reserve);
    EXPECT_THAT(sheet.figuresNeeded, ElementsAre("French stands: 3 infantry", HasSubstr("for the reserves")));
}

}  // namespace
}  // namespace estafette::test
