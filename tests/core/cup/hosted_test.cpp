// A cup game on the same host as any other: its file, undo, commands, faulty files and report.
#include "core/umpire/debrief/chronicler.h"
#include "core/umpire/debrief/document.h"
#include "core/umpire/world/records.h"
#include "tests/core/battle/fighting.h"
#include "tests/support/patterns.h"

namespace estafette::test {
namespace {

TEST(HostedCups, UndoGivesNoSecondDrawAndTheFileOpensAsItWas) {
    Game game("afternoon-crisis", Game::Kept::onDisk);
    const std::string first = game.must("draw")["chit"].text;
    const std::string second = game.must("draw")["chit"].text;
    game.must("undo", "", "'steps':2");
    EXPECT_EQ(game.must("draw")["chit"].text, first);
    game.must("mark", "", "'formation':'pr-x','units':['Corps Art.'],'state':'battleworn'");
    const std::string before = worldText(game.world());
    game.reopen();
    EXPECT_EQ(worldText(game.world()), before);
    EXPECT_EQ(game.must("draw")["chit"].text, second);
}

TEST(HostedCups, EachScenarioIsReadBackFromItsFileAsItStood) {
    for (const char* name : {"afternoon-crisis", "twilight-of-the-guards", "day-of-battle", "bloody-thursday",
                             "beckoning-victory", "it-will-cost-what-it-will", "eylau"}) {
        Game game(name, Game::Kept::onDisk);
        for (int stop = 0; stop < 4; ++stop) {
            game.must(stop % 2 == 0 ? "advance" : "draw", "", "'override':true");
            const cup::State before = game.world().cup;
            const Node shown = toNode(game.view());
            game.reopen();
            EXPECT_TRUE(game.world().cup == before && toNode(game.view()) == shown) << name;
        }
    }
}

TEST(HostedCups, ASuddenVictoryEndsItAndCanBeUndone) {
    Game game("day-of-battle", Game::Kept::onDisk);
    game.must("hold", "", "'place':'Gravelotte','side':'prussia'");
    EXPECT_THAT(game.view("bazaine").verdict.value().text, HasSubstr("Overwhelming"));
    EXPECT_THAT(game.refusal("draw"), HasSubstr("is over"));
    game.must("undo");
    EXPECT_FALSE(game.view("bazaine").over);
}

TEST(HostedCups, BadCommandsNameTheirFaultAndChangeNothing) {
    Game game("day-of-battle");
    const std::string before = worldText(game.world());
    EXPECT_THAT(game.refusal("draw"), HasSubstr("France: Who stirs at 09:00"));
    EXPECT_THAT(game.refusal("choose", "bazaine", "'choice':'wake 09:00','pick':['fr-gaurd']"),
                HasSubstr("Did you mean 'fr-guard'"));
    EXPECT_THAT(game.refusal("choose", "bazaine", "'choice':'wake 09:00','pick':['fr-ii','fr-vi']"),
                HasSubstr("exactly 1"));
    EXPECT_THAT(game.refusal("choose", "bazaine", "'choice':'wake 09:00','pick':'fr-ii','time':'1870-08-16T07:00'"),
                HasSubstr("not open"));
    EXPECT_THAT(game.refusal("choose", "moltke", "'choice':'wake 09:00','pick':['fr-ii']"), HasSubstr("not open"));
    EXPECT_THAT(game.refusal("hold", "", "'place':'Gravelote','side':'prussia'"),
                HasSubstr("Did you mean 'Gravelotte'"));
    EXPECT_THAT(game.refusal("hold", "", "'place':'Gravelotte','side':'spain'"), HasSubstr("'spain'"));
    EXPECT_THAT(game.refusal("mark", "", "'formation':'fr-ii','units':['Lapaset'],'state':'broken'"),
                HasSubstr("Did you mean 'Lapasset'"));
    EXPECT_THAT(game.refusal("draw", "moltke"), HasSubstr("umpire"));
    EXPECT_THAT(game.refusal("weather", "", "'roll':3"), HasSubstr("no map"));
    EXPECT_THAT(game.refusal("order", "bazaine", "'pawn':'f1','steps':[]"), HasSubstr("no map"));
    EXPECT_EQ(worldText(game.world()), before);
    EXPECT_THAT(Game("first-contact").refusal("draw"), HasSubstr("no cup"));
}

TEST(HostedCups, TheUmpireMayAmendTracksArrivalsAndTheCup) {
    Game game("day-of-battle", Game::Kept::onDisk);
    game.must("advance", "", "'override':true");
    game.must("amend_cup", "", "'group':'I','due':'1870-08-16T09:00'");
    game.must("draw", "", "'override':true,'chit':'pr-ix#1'");
    game.must("amend_cup", "", "'track':'spirit','chits':2");
    game.must("amend_cup", "", "'remove':'fortunes'");
    game.must("amend_cup", "", "'add':'fr-guard'");
    const CupView cup = game.view().cup.value();
    EXPECT_EQ(cup.drawn.at(0).name, "IX Corps");
    EXPECT_THAT(cup.tracks.at(1).text, HasSubstr("Chits: 2. Succeeds on 1–4."));
    EXPECT_EQ(std::ranges::count(cup.inCup, "Fortunes of War", &ItemView::name), 0);
    EXPECT_GE(std::ranges::count(cup.inCup, "Imperial Guard", &ItemView::name), 1);
    EXPECT_GE(debrief::chronicleOf(game.host()).rulings.size(), 5U);
}

TEST(HostedCups, TheReportTellsEachTurnAndASidesEditionOnlyItsOwnSecrets) {
    Game game("beckoning-victory", Game::Kept::onDisk);
    game.must("choose", "bazaine", "'choice':'goal','pick':['north']");
    for (int turn = 0; turn < 2; ++turn) game.must("advance", "", "'override':true");
    const auto told = [&](const std::string& side) {
        std::string words;
        for (const debrief::Block& block :
             storyOf(debrief::chronicleOf(game.host(), side), *game.host().map()).blocks) {
            if (const auto* prose = std::get_if<debrief::Prose>(&block)) words += prose->text + '\n';
        }
        return words;
    };
    EXPECT_THAT(told(""), AllOf(HasSubstr("North route"), HasSubstr("The chits came out in this order: 5th Cavalry"),
                                HasSubstr("Hermann Luttmann"), Not(HasSubstr("[cup."))));
    EXPECT_THAT(told("france"), AllOf(HasSubstr("North route"), Not(HasSubstr("Prussia chooses"))));
    EXPECT_THAT(told("prussia"),
                AllOf(HasSubstr("Prussia chooses"), Not(HasSubstr("France chooses")), Not(HasSubstr("route"))));
}

TEST(HostedCups, FaultsInACardAreAllNamedWithTheirLines) {
    const Scratch folder;
    std::string text = bytesOf(bundled().scenario("day-of-battle"));
    for (const auto& [good, bad] :
         {std::pair<std::string, std::string>("worn = [\"Barn Art.\"]", "worn = [\"Barn Arty\"]"),
          {"formation = \"pr-ix\"", "formation = \"pr-xi\""}})
        text.replace(text.find(good), good.size(), bad);
    EXPECT_THAT(refusalOf([&] { static_cast<void>(readScenario(folder.write("mine.toml", text), bundled(), {})); }),
                AllOf(HasPattern("mine.toml:[0-9]+: .*'Barn Arty'"), HasPattern("mine.toml:[0-9]+: .*'pr-xi'")));
}

TEST(TableCups, EachPawnMovesAsItIsDrawnAndThenTheGunsFire) {
    Sandbox field = facing({3, 0}, {"line 3"}, {"line 3"});
    field.pawn("f2", "blue", "Here", {"line 3"});
    Game game(field);
    game.play(6);
    atTable(game, "table", "'cup':true");
    std::set<std::string> drawn;
    while (atTable(game, "phase")["phase"].text == "first-move") {
        const std::string pawn = sheetOf(game).drawn.text;
        ASSERT_TRUE(drawn.insert(pawn).second);
        EXPECT_EQ(sheetOf(game, "blue").drawn.text, pawn == "p1" ? "" : pawn);
        for (const std::string mover : {"f1", "f2", "p1"})
            EXPECT_EQ(tableRefusal(game, "move", "'units':['" + mover + "-1'],'heading':'forward'") == "accepted",
                      mover == pawn);
    }
    EXPECT_THAT(drawn, ElementsAre("f1", "f2", "p1"));
    EXPECT_EQ(sheetOf(game).phase, Phase::artillery);
    passTurns(game, 1);
    atTable(game, "phase");
    EXPECT_TRUE(sheetOf(game).drawn);
    atTable(game, "settle");
}

}  // namespace
}  // namespace estafette::test
