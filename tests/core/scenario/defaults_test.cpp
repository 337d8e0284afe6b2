#include "core/umpire/debrief/chronicler.h"
#include "tests/core/expectations.h"
#include "tests/support/game.h"

namespace estafette::test {
namespace {

TEST(Defaults, NoBundledScenarioBendsTheRuleOnInterceptionsAndEachHasAnIntroduction) {
    for (const Path& file : bundled().scenarios()) {
        const Scenario scenario = readScenario(file, bundled(), {});
        EXPECT_THAT(scenario.sources.variants, Not(Contains("safe-rear"))) << file;
        EXPECT_THAT(scenario.summary, Not(IsEmpty())) << file;
        EXPECT_THAT(readScenario(file, bundled(), {.asPrinted = true}).sources.variants, IsEmpty()) << file;
    }
    for (const char* name : {"road-to-verdun", "escape-from-metz"})
        EXPECT_THAT(debrief::chronicleOf(Game(name, Game::Kept::onDisk).host()).summary, Not(IsEmpty()));
}

TEST(Defaults, AVariantInForceIsNamedToEverySeatAndInTheReport) {
    Sandbox field = longRoad({"line 3"});
    EXPECT_EQ(Game(field).view("blue").variants, "No variant is in force.");
    field.variants = {"safe-rear"};
    const Game game(field, Game::Kept::onDisk);
    EXPECT_THAT(game.view("red").variants, HasSubstr(game.host().rules().inForce.at(0).name));
    EXPECT_EQ(worded(debrief::chronicleOf(game.host(), "france").variants), game.view("red").variants);
}

TEST(Defaults, ARoadInPartsIsAsLongInWhateverOrderAndWhicheverWayTheyRun) {
    Words parts{"[[0,0],[0,3]]", "[[0,10],[0,7]]", "[[0,7],[0,3]]"};
    do {
        const Scratch folder;
        Sandbox field = longRoad({"line 3"});
        field.places["Mill"] = {0, 10};
        const Path scenario = field.write(folder);
        folder.write(
            "map/parts.geojson",
            doubleQuoted("{'type':'FeatureCollection','features':[{'type':'Feature','properties':{'kind':'road','from':"
                         "'West','to':'Mill'},'geometry':{'type':'MultiLineString','coordinates':[" +
                         parts[0] + ',' + parts[1] + ',' + parts[2] + "]}}]}"));
        Host host(readScenario(scenario, bundled(), {}));
        EXPECT_NEAR(
            host.executeLine(Actor::theUmpire(),
                             commandText("preview", "blue", "'pawn':'f1','steps':[{'march':'Mill'}]"))["preview"]["km"]
                .number,
            10, nearly);
    } while (std::ranges::next_permutation(parts).found);
}

}  // namespace
}  // namespace estafette::test
