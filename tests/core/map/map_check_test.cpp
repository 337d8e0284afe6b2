#include "core/common/map/map_check.h"

#include "tests/core/expectations.h"

namespace estafette::test {
namespace {

Words warningsOn(const Map& map) {
    Problems problems;
    checkSense(map, problems);
    Words said;
    for (const Problem& problem : problems.all()) said.push_back(english(problem.located()));
    return said;
}

TEST(MapCheck, NamesUnreachablePlacesAndSenselessRoads) {
    Sandbox field(
        {{"A", {0, 0}}, {"B", {10, 0}}, {"C", {20, 0}}, {"D", {30, 0}}, {"Isle", {0, 50}}, {"Islet", {5, 50}}});
    field.road({"A", "B", "A"});
    field.road({"Isle", "Islet"});
    field.stations.insert("A");
    field.feature("LineString", {{10, 0}, {20, 0}}, "'kind':'road','from':'B','to':'C','km':2");
    field.feature("LineString", {{20, 0}, {30, 40}}, "'kind':'road','from':'C','to':'D'");
    const Words said = warningsOn(*Game(field).host().map());
    for (const char* fault :
         {"No road leads to 'Paris'", "'Isle' cannot be reached", "'A' has a station but no railway", "is drawn twice",
          "2 km long, but they are 10 km apart", "an end 40 km from its place", "though they are only 10 km apart"}) {
        EXPECT_THAT(said, Contains(AllOf(HasSubstr("ground.geojson:"), HasSubstr(fault))));
    }
}

TEST(MapCheck, TheBundledTheatreIsWholeAndMakesSense) {
    const Game game("frontier-battles");
    const Map& map = *game.host().map();
    EXPECT_THAT(warningsOn(map), IsEmpty());
    EXPECT_GE(map.places.size(), 800U);
    EXPECT_EQ(map.regionAt(map.place("Strasbourg").at), "Alsace");
    EXPECT_EQ(map.regionAt(map.place("Verdun").at), "Lorraine");
    for (const Siding& siding : game.world().sidings) {
        const Point front = map.place(siding.side.text == "france" ? "Forbach" : "Saarbrücken").at;
        EXPECT_TRUE(findRoute(map, {}, {}, Travel::rail, map.place(siding.station).at, front)) << siding.station;
    }
}

}  // namespace
}  // namespace estafette::test
