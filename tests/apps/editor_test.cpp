#include "core/umpire/scenario/bundle.h"
#include "tests/apps/editing.h"

namespace estafette::test {
namespace {

TEST(Editor, EveryPartOfWaterlooOpensAndADailyGoalAndAVariantCanBeChanged) {
    const Scratch folder;
    for (const std::string name : {"waterloo", "road-to-verdun"}) {
        const Path file = folder / (name + ".estafette");
        editor::EditorWindow window(workshop::openDraft(bundled().scenario(name), bundled()), qs(pathText(file)),
                                    bundled());
        window.show();
        window.resize(1366, 740);
        EXPECT_EQ(textOf(window, "problems"), "") << name;
        photograph(window, name + "-editor");
        chooseFromMenu(window, "Variant", "add-more");
        enter(window, "key-days", "1");
        const bool card = name != "waterloo";
        clickRow(window, "records", card ? "Bazaine" : "Wellington");
        enter(window, "key-successor", "Uxbridge II");
        photograph(window, name + "-general");
        clickRow(window, "records", "The scenario");
        if (card) click(window, "tick-battle");
        clickTab(window, "House rules");
        if (card) clickRow(window, "rule-tables", "Daily goals");
        if (card)
            the<QTableWidget>(window, "rule-grid")
                .item(0, 3)
                ->setText("pristine = 9; fit = 3; depleted = 2; shattered = 1");
        photograph(window, name + "-goals");
        click(window, "leave");
        const std::string variant = workshop::openDraft(file, bundled()).scenario["variant"].items.back()["id"].text;
        const Scenario saved = readScenario(file, bundled(), {.ticked = {variant}});
        EXPECT_EQ(saved.turns(), 7) << name;
        EXPECT_THAT(saved.sources.scenario.files.at("scenario.toml"), HasSubstr("Uxbridge II"));
        EXPECT_EQ(saved.sources.scenario.files.contains("cup.toml") &&
                      saved.sources.scenario.files.at("cup.toml").find("pristine = 9") != std::string::npos,
                  card);
    }
}

TEST(Editor, AProblemLeadsToItsPlace) {
    const Scratch folder;
    const QString file = qs(pathText(folder / "own.estafette"));
    workshop::Draft draft = workshop::openDraft(bundled().scenario("first-contact"), bundled());
    draft.at({"pawn", 2}).set("arrives", "02/08/1870 4:00");
    editor::EditorWindow window(draft, file, bundled());
    window.show();
    clickTab(window, "Map");
    clickRow(window, "problems", "could be 2 August 1870 or 8 February 1870");
    enter(window, "key-arrives", "10 aug 1870 7h");
    awaitText(window, "problems", "arrives before the scenario starts");
    enter(window, "key-arrives", "16 aug 1870 7h");
    EXPECT_EQ(textOf(window, "problems"), "");
    click(window, "leave");
    EXPECT_THAT(readScenario(toPath(file), bundled(), {}).world.arrivals, SizeIs(1));
}

TEST_F(EditingACopy, AFigureThatIsTypedIsKeptWhenAnotherTableIsChosenAtOnce) {
    clickTab(window, "House rules");
    clickRow(window, "rule-tables", "Paces");
    the<QTableWidget>(window, "rule-grid").item(0, 0)->setText("2.75");
    the<ui::List>(window, "rule-tables").choose("2");
    awaitText(window, "rule-tables", "Paces and marches (changed: 1)");
    EXPECT_THAT(saved().rules.files.at("rules.toml"), HasSubstr("2.75"));
}

TEST_F(EditingACopy, FootChasseursAreAskedAboutAndATotalIsPassedOver) {
    clickTab(window, "Order of battle");
    chooseFile(window, "import-forces",
               folder.write("more.csv",
                            "Pion;Unité;Type;Bataillons\nDivision Vergé;13e chasseurs à pied;Chasseurs;1\n"
                            "Division Vergé;4e chasseurs;Chasseurs;4\n;Total;;5\n"));
    pick(window, "match Chasseurs (13e chasseurs à pied)", "Light infantry");
    click(window, "go-ahead");
    const auto forces = saved().forces;
    EXPECT_EQ(forces.at(forces.size() - 2)[Column::type], "light");
    EXPECT_EQ(forces.back()[Column::type], "chasseurs");
}

TEST_F(EditingACopy, ASpreadsheetFromAnOldMacIsReadAsSuchOnceTheUserSaysSo) {
    clickTab(window, "Order of battle");
    chooseFile(window, "import-forces",
               folder.write("mac.csv", "pawn,unit,type,count\rDivision Verg\x8E,1er r\x8Egiment,line,3\r"));
    pick(window, "import-encoding", "Mac (Roman)");
    click(window, "go-ahead");
    EXPECT_EQ(saved().forces.back()[Column::unit], "1er régiment");
}

}  // namespace
}  // namespace estafette::test
