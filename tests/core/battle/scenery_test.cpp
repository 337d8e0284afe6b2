#include "core/common/formats/codec.h"
#include "core/seat/scenery/pieces_needed.h"
#include "tests/core/battle/fighting.h"

namespace estafette::test {
namespace {

Sandbox ridgeBetween(const Words& units = {"line 3"}, const Words& enemy = {"line 3"}) {
    Sandbox field = facing({3, 0}, units, enemy);
    field.feature("LineString", {{1.5, -2}, {1.5, 2}}, "'kind':'hill','rise':80,'width':2");
    return field;
}

struct Scenery : testing::Test {
    void lay(const Sandbox& field, const std::string& seed = "1") {
        game.emplace(field, Game::Kept::onDisk, seed).play(6);
        atTable(*game, "table");
    }
    void sketch(const std::string& keys) { atTable(*game, "sketch", keys); }
    [[nodiscard]] std::shared_ptr<const TableModel> model() const {
        return modelOf(*game->host().map(), sheetOf(*game, "blue"));
    }
    [[nodiscard]] std::ptrdiff_t count(PieceKind kind) const {
        return std::ranges::count(model()->scenery, kind, &Piece::kind);
    }
    [[nodiscard]] std::size_t enemiesSeen() const { return sheetOf(*game, "blue").figures.size(); }
    [[nodiscard]] std::string list() const {
        std::string text;
        for (const Needs& part : piecesNeeded(*model(), {}, true))
            text += worded(part.heading) + ": " + worded(joined("semicolon", part.lines)) + '\n';
        return text;
    }

    std::optional<Game> game;
};

TEST_F(Scenery, HillsAreCutToTheLevelsThatTheClubOwnsAndEachStandsOnTheOneBelow) {
    lay(ridgeBetween());
    for (const int levels : {0, 1, 2, 4}) {
        game->must("club", "", "'levels':" + std::to_string(levels));
        game->reopen();
        const auto built = model();
        ASSERT_THAT(built->contours, SizeIs(levels));
        EXPECT_EQ(built->levelAt({1.5, 0}), levels);
        EXPECT_EQ(built->levelAt({0, 0}), 0);
        for (std::size_t i = 1; i < built->contours.size(); ++i) {
            for (const Point corner : built->contours[i].line)
                EXPECT_TRUE(encloses(built->contours[i - 1].line, corner));
        }
    }
    EXPECT_EQ(count(PieceKind::crest), 1);
    const Node contour = atTable(*game, "sheet", "'side':'france'")["sheet"]["contours"].items.at(0);
    EXPECT_EQ(contour["level"].number, 1);
    EXPECT_THAT(contour["line"].items.size(), AllOf(testing::Gt(8U), testing::Lt(60U)));
}

TEST_F(Scenery, ARidgeAsTheEditorDrawsItHasOneCrestHoweverItLies) {
    for (int tried = 0; tried < 24; ++tried) {
        const Point middle = Point{1.2, -0.3} + Point{0.023, 0.023} * tried;
        const Point half = std::array{Point{0, 1.5}, Point{1.5, 0}, Point{1, 1.2}}.at(tried % 3);
        Sandbox field = facing({3, 0}, {"line 3"});
        field.feature("LineString", {middle - half, middle + half}, "'kind':'hill','rise':40,'width':1.5");
        lay(field);
        EXPECT_EQ(count(PieceKind::crest), 1) << tried;
    }
}

TEST_F(Scenery, AStreamHasItsFordARiverItsBridgeAndEachIsListed) {
    Sandbox field = facing({3, 0}, {"line 3"});
    field.feature("LineString", {{1, -9}, {1, 9}}, "'kind':'river','class':'stream'");
    field.river({{2, -9}, {2, 9}});
    field.feature("Polygon", {{0, 1}, {0.9144, 1}, {0.9144, 2.8288}, {0, 2.8288}}, "'kind':'forest'");
    field.feature("LineString", {{2.6, 1}, {2.6, 2}}, "'kind':'hill','rise':70,'width':0.7");
    lay(field);
    EXPECT_GT(count(PieceKind::steep), 0);
    EXPECT_THAT(list(), AllOf(HasSubstr("W1: 20 × 10 in"), HasSubstr("One ford"), HasSubstr("One bridge"),
                              HasSubstr("Stream: 72 in"), HasSubstr("Country road: 48 in"), HasSubstr("Here: "),
                              HasSubstr("Hills, level 2")));
}

TEST_F(Scenery, AnEnemyBehindAHillIsOnNoSheetUntilSomebodyClimbsIt) {
    lay(ridgeBetween());
    EXPECT_EQ(enemiesSeen(), 0U);
    EXPECT_THAT(atTable(*game, "sheet", "'side':'prussia'")["sheet"]["figures"].items, IsEmpty());
    atTable(*game, "place", "'positions':{'f1-1':[1.5,0]}");
    ASSERT_EQ(enemiesSeen(), 1U);
    EXPECT_EQ(sheetOf(*game, "blue").figures[0].mark, "A");
    EXPECT_THAT(sheetOf(*game, "red").figures, SizeIs(1));
}

TEST_F(Scenery, ASeatIsToldWhatASpotSeesOnHisOwnTableAlone) {
    lay(ridgeBetween());
    const auto hidden = codec::decode<std::vector<Line>>(
        game->must("sight", "blue", inBattleOf(*game, "f1", "'from':'Here'"))["hidden"]);
    EXPECT_TRUE((Area{{}, hidden}.holds({2.8, 1})));
    EXPECT_FALSE((Area{{}, hidden}.holds({0.2, 1})));
    const Node up = game->must("sight", "blue", inBattleOf(*game, "f1", "'from':'Here','to':[1.4,0]"));
    EXPECT_TRUE(up["clear"].isTrue());
    EXPECT_EQ(up["to_level"].number, 2);
    EXPECT_THAT(game->refusal("sight", "blue", inBattleOf(*game, "f1", "'from':'Home'")),
                HasSubstr("none of your combat sheets"));
    EXPECT_THAT(game->refusal("sight", "blue", "'battle':'other','from':'Here'"),
                HasSubstr("none of your combat sheets"));
}

TEST_F(Scenery, WhatIsDrawnHidesTheEnemyUntilItIsMovedOrRubbedOut) {
    lay(facing({3, 0}, {"line 3"}));
    ASSERT_EQ(enemiesSeen(), 1U);
    for (const std::string kind : {"hill", "wood", "building"}) {
        sketch("'add':'" + kind + "','outline':[[1,-0.8],[2,-0.8],[2,0.8],[1,0.8]]");
        game->reopen();
        EXPECT_EQ(enemiesSeen(), 0U) << kind;
        sketch("'move':[1.5,0],'to':[1.5,2]");
        EXPECT_EQ(enemiesSeen(), 1U) << kind;
        EXPECT_FALSE(model()->sees({0, 2}, {3, 2})) << kind;
        sketch("'rub_out':[1.5,2]");
        EXPECT_TRUE(model()->sees({0, 2}, {3, 2})) << kind;
        sketch("'back':true");
        EXPECT_FALSE(model()->sees({0, 2}, {3, 2})) << kind;
        sketch("'clear':true");
        EXPECT_THAT(game->world().battles.begin()->second.sketches, IsEmpty());
    }
}

TEST_F(Scenery, AHillThatIsMovedKeepsACrest) {
    lay(ridgeBetween());
    sketch("'move':[1.5,0],'to':[1.7,0]");
    EXPECT_EQ(count(PieceKind::crest), 1);
}

TEST(ASheet, IsTheSameBeforeItIsHandedOutAsAfter) {
    Game game("woerth");
    const std::string battle = "'battle':'" + game.world().battles.begin()->first.text + "'";
    Node sectors = Node::list();
    for (const Sector& one : game.world().battles.begin()->second.sectors) sectors.items.emplace_back(one.number);
    if (sectors.items.size() > 1) game.must("merge_battles", "", battle + ",'sectors':" + jsonText(sectors));
    const auto arrivals = [&] {
        std::vector<std::string> found;
        const Node sheet = game.must("sheet", "", battle + ",'side':'france'")["sheet"];
        for (const Node& pawn : sheet["contingents"].items) {
            for (const Node& troop : pawn["troops"].items)
                found.push_back(jsonText(troop["at"]) + jsonText(troop["arrives"]));
        }
        return found;
    };
    const auto before = arrivals();
    game.must("table", "", battle);
    EXPECT_EQ(arrivals(), before);
}

TEST_F(Scenery, TheMapsOwnHillsAndVillagesCanBeMovedAndRubbedOut) {
    lay(ridgeBetween());
    sketch("'rub_out':[1.5,0]");
    EXPECT_EQ(model()->levelAt({1.5, 0}), 1);
    sketch("'rub_out':[1.5,0]");
    EXPECT_THAT(model()->contours, IsEmpty());
    EXPECT_EQ(count(PieceKind::crest) + count(PieceKind::steep), 0);
    EXPECT_EQ(enemiesSeen(), 1U);
    ASSERT_TRUE(sheetOf(*game, "blue").contingents[0].troops[0].cover);
    sketch("'move':'Here','to':[0,2]");
    EXPECT_FALSE(sheetOf(*game, "blue").contingents[0].troops[0].cover);
    EXPECT_EQ(model()->coverAt({0, 2}), Covering::village);
    EXPECT_THAT(list(), HasSubstr("Here: "));
}

TEST_F(Scenery, ADrawingThatCannotBeBuiltIsRefusedWithItsCause) {
    lay(ridgeBetween());
    for (const auto& [keys, cause] : {std::pair("'add':'hill','at':[1.5,0]", "already on the highest"),
                                      {"'add':'wood','at':'Home'", "not on the table"},
                                      {"'add':'hill','outline':[[0,1],[0.1,1],[0,1.1]]", "too small"},
                                      {"'rub_out':[0,3]", "no hill, wood or building"},
                                      {"'fill':true,'back':true", "Give one of"},
                                      {"'back':true", "Nothing has been drawn"}})
        EXPECT_THAT(tableRefusal(*game, "sketch", keys), HasSubstr(cause)) << keys;
    EXPECT_NE(game->refusal("sketch", "blue", inBattleOf(*game, "f1", "'fill':true")), "accepted");
}

TEST_F(Scenery, InventedDetailIsMarkedAndIsTheSameForTheSameGround) {
    const auto invented = [this](const std::string& seed, const std::string& table) {
        lay(facing({3, 0}, {"line 3"}), seed);
        atTable(*game, "table", table);
        sketch("'fill':true");
        std::set<std::string> near;
        for (const Sketch& one : game->world().battles.begin()->second.sketches) {
            if (distance(one.outline[0], {1.5, 0}) < 1.4) near.insert(codec::text(one.outline));
        }
        return near;
    };
    const auto first = invented("1", "'degrees':90");
    EXPECT_THAT(first, Not(IsEmpty()));
    EXPECT_EQ(invented("2", "'degrees':70,'centre':[1.6,0.2]"), first);
    for (const Piece& hill : model()->contours) EXPECT_TRUE(hill.invented);
    EXPECT_THAT(list(), AllOf(HasSubstr("H1*"), HasSubstr("W1*"), HasSubstr("Farm*"), HasSubstr("Here: ")));
}

TEST_F(Scenery, AQuickSettlementGoesByWhatIsDrawn) {
    const auto shotsFired = [this](const std::string& drawing) {
        lay(facing({2, 0}, {"artillery 2"}, {"artillery 2"}));
        if (!drawing.empty()) sketch(drawing);
        for (const char* pawn : {"f1", "p1"}) takeUp(*game, pawn, "hold");
        const int before = game->world().pawns.at({"p1"}).units[0].ammunition;
        atTable(*game, "settle", "'tt':1");
        return before - game->world().pawns.at({"p1"}).units[0].ammunition;
    };
    EXPECT_GT(shotsFired(""), 0);
    for (const std::string kind : {"hill", "wood"})
        EXPECT_EQ(shotsFired("'add':'" + kind + "','outline':[[0.6,-1],[1.4,-1],[1.4,1],[0.6,1]]"), 0) << kind;
}

TEST_F(Scenery, AGlacisIsInSightFromEndToEndButASteepSlopeHasDeadGroundAtItsFoot) {
    for (const auto& [brow, foot] : {std::pair(0.2, 3.0), {1.5, 1.8}}) {
        Sandbox field = facing({3, 0}, {"line 3"});
        field.feature("LineString", {{brow, -9}, {brow, 9}}, "'kind':'relief','height':280");
        field.feature("LineString", {{foot, -9}, {foot, 9}}, "'kind':'relief','height':200");
        lay(field);
        ASSERT_EQ(model()->levelAt({-0.5, 1}), 2);
        EXPECT_EQ(model()->sees({-0.5, 1}, {foot - 0.1, 1}), foot == 3);
        EXPECT_TRUE(model()->sees({1.45, 1}, {foot + 0.2, 1}));
    }
}

}  // namespace
}  // namespace estafette::test
