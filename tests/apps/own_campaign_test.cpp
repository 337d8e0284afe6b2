// From an empty editor to a campaign in play.
#include <QInputDialog>
#include <QMessageBox>
#include <QRegularExpression>

#include "core/umpire/imports/workbook.h"
#include "core/umpire/scenario/bundle.h"
#include "player-app/kit/sheets/combat_sheet_printer.h"
#include "player-app/kit/sheets/plan_widget.h"
#include "player-app/window/player_window.h"
#include "referee-app/windows/start_window.h"
#include "tests/apps/editing.h"
#include "tests/apps/pdfs.h"

namespace estafette::test {
namespace {

void drawTheMap(QWidget& window, const Scratch& folder) {
    sketch().save(qs(pathText(folder / "scan.png")));
    chooseFile(window, "load-scan", folder / "scan.png");
    static_cast<void>(shown(window, "scan-shown"));
    clickAt(window, {5, 5});
    clickAt(window, {25, 5});
    auto& scale = the<QInputDialog>(window, "scale-dialog");
    scale.setTextValue("15,0");
    scale.accept();
    for (const auto& [name, at] : {std::pair("Aubry", Point{3, 10}), {"Belval", {15, 10}}, {"Cornay", {27, 10}}}) {
        clickAt(window, at);
        enter(window, "shape-name", name);
    }
    for (const auto& [tool, line] : {std::pair<QString, Line>("tool-road", {{3.1, 10}, {9, 12}, {15, 10.1}, {27, 10}}),
                                     {"tool-rail", {{3, 10}, {9, 7}, {15, 10}}},
                                     {"tool-river", {{21, 2}, {20, 18}}},
                                     {"tool-wood", {{5, 14}, {9, 14}, {7, 18}}},
                                     {"tool-region", {{1, 1}, {29, 1}, {15, 19}}}}) {
        click(window, tool);
        for (const Point& point : line) clickAt(window, point, &point == &line.back());
    }
    click(window, "tool-station");
    for (const Point place : {Point{3, 10}, {15, 10}, {27, 10}}) clickAt(window, place);
    awaitText(window, "problems", "'Cornay' has a station but no railway");
    click(window, "undo");
    photograph(window, "editor-map");
}

void raiseTheArmies(QWidget& window, const Scratch& folder) {
    clickTab(window, "Sides");
    for (const auto& [side, general, pawn, at] : {std::tuple("France", "Douay", "Division Pellé", Point{3, 10}),
                                                  {"Prussia", "Kirchbach", "9. Division", {26, 12}}}) {
        clickRow(window, "records", side);
        click(window, "add-general");
        enter(window, "key-name", general);
        clickAt(window, at);
        click(window, "add-pawn");
        the<QLineEdit>(window, "key-name").insert(pawn);
        QTest::keyClick(shown(window, "key-name"), Qt::Key_Return);
        awaitText(window, "problems", "not on the map yet");
        clickAt(window, at);
    }
    chooseFromMenu(window, "Objective", "add-more");
    clickAt(window, {14, 11});
    awaitText(window, "records", "Objective: Belval");
    photograph(window, "editor-armies");
    clickTab(window, "Order of battle");
    chooseFile(
        window, "import-forces",
        folder.write("armies.csv",
                     "Nos troupes;;;\r\nDivision;R\xE9giment;Arme;Socles\r\ndivision pelle;50e de ligne;Ligne;3\r\n"
                     "Division Pell\xE9;1er tirailleurs;Turcos;3\r\n9. Division;58. Regiment;Infanterie;3\r\nReiter;4. "
                     "Dragoner;Dragoner;4\r\n"));
    awaitText(window, "import-trouble", "No column is taken for Count");
    pick(window, "match Turcos", "Light infantry");
    pick(window, "column-4", "Count");
    photograph(*shown(window, "import-preview")->window(), "editor-import");
    pick(window, "match Reiter", "under Kirchbach");
    click(window, "go-ahead");
}

TEST(Editor, AMapAndAScenarioAreBuiltByClicksFromAPictureAndASpreadsheetAndATurnIsPlayedOnThem) {
    const Scratch folder;
    StartWindow start(bundled(), {"127.0.0.1", 0});
    start.show();
    click(start, "new-scenario");
    click(start, "go-ahead");
    QWidget& window = openWindow<editor::EditorWindow>();
    window.resize(1366, 740);
    awaitText(window, "problems", "no places yet");
    drawTheMap(window, folder);
    raiseTheArmies(window, folder);
    clickTab(window, "House rules");
    clickRow(window, "rule-tables", "Paces");
    the<QTableWidget>(window, "rule-grid").item(0, 0)->setText("1,5");
    awaitText(window, "rule-tables", "Paces and marches (changed: 1)");
    photograph(window, "editor-rules");
    EXPECT_EQ(textOf(window, "problems"), "");
    click(window, "play");

    QWidget& umpire = openWindow<UmpireWindow>();
    ASSERT_THAT(viewIn(umpire).pawns, SizeIs(3));
    EXPECT_EQ(viewIn(umpire).pawns.at(0).units.at(1).type, "light");
    EXPECT_EQ(viewIn(umpire).pawns.back().side.text, "prussia");
    EXPECT_NEAR(viewIn(umpire).pawns.at(0).x, 3, 0.15);
    PlayerWindow player;
    join(player, qs(textOf(umpire, "address")),
         QRegularExpression("Douay\\|([A-Z0-9-]+)").match(qs(textOf(umpire, "seats"))).captured(1),
         qs(textOf(umpire, "check-words")));
    auto& map = the<MapWidget>(player, "map");
    await("the map", [&] { return map.isUpToDate(); });
    const QColor under = map.grab().toImage().pixelColor(map.viewport().toScreen(Point{3, 4}).toPoint());
    EXPECT_LT(std::abs(under.red() - scanTint.red()) + std::abs(under.blue() - scanTint.blue()), 12);
    clickPawn(player, "pawn-1");
    clickGround(player, {9, 12});
    click(player, "send-order");
    awaitText(player, "pawns", "Marching to");
    click(player, "ready");
    awaitText(umpire, "seats", "Ready");
    click(umpire, "next");
    await("the march",
          [&] { return viewIn(player).time > viewIn(player).started && viewIn(player).pawns.at(0).x > 5; });

    chooseFromMenu(umpire, "House rules");
    clickRow(umpire, "rule-tables", "Paces");
    the<QTableWidget>(umpire, "rule-grid").item(1, 0)->setText("5000");
    click(umpire, "go-ahead");
    auto& complaint = dynamic_cast<QMessageBox&>(openWindow<QMessageBox>());
    EXPECT_THAT(complaint.text().toStdString(), AllOf(HasSubstr("from 0.01 to 500"), Not(HasSubstr("_km"))));
    complaint.accept();
    the<QTableWidget>(umpire, "rule-grid").item(1, 0)->setText("5");
    awaitText(umpire, "rule-tables", "Paces and marches (changed: 2)");
    click(umpire, "go-ahead");
    await("the news", [&] { return viewIn(player).journal.back().text.find("house rules") != std::string::npos; });
}

void drawTheValley(QWidget& window, const Scratch& folder) {
    sketch().save(qs(pathText(folder / "scan.png")));
    chooseFile(window, "load-scan", folder / "scan.png");
    static_cast<void>(shown(window, "scan-shown"));
    clickAt(window, {5, 5});
    clickAt(window, {25, 5});
    auto& scale = the<QInputDialog>(window, "scale-dialog");
    EXPECT_THAT(scale.labelText().toStdString(), HasSubstr("How many miles"));
    scale.setTextValue("10");
    scale.accept();
    for (const auto& [name, at] :
         {std::pair("Strasburg", Point{3, 10}), {"Kernstown", {15, 10}}, {"Winchester", {27, 10}}}) {
        clickAt(window, at);
        enter(window, "shape-name", name);
    }
    click(window, "tool-road");
    for (const double x : {3, 15, 27}) clickAt(window, {x, 10}, x == 27);
    clickTab(window, "Sides");
    for (const auto& [side, general, at] :
         {std::tuple("Union", "Banks", Point{27, 10}), {"Confederacy", "Jackson", {3, 10}}}) {
        clickRow(window, "records", side);
        click(window, "add-general");
        enter(window, "key-name", general);
        clickAt(window, at);
        chooseFromMenu(window, "Objective", "add-more");
        clickAt(window, {15, 10});
    }
    clickRow(window, "records", "Union");
    photograph(window, "valley-sides");
}

TEST(Editor, ACivilWarCampaignInMilesAndDailyTurnsReachesItsFirstTableWithNoWordOf1870) {
    const Scratch folder;
    StartWindow start(bundled(), {"127.0.0.1", 0});
    start.show();
    click(start, "new-scenario");
    clickRow(start, "periods", "American");
    photograph(*shown(start, "periods")->window(), "periods");
    click(start, "go-ahead");
    QWidget& window = openWindow<editor::EditorWindow>();
    window.resize(1366, 740);
    drawTheValley(window, folder);
    clickTab(window, "Order of battle");
    chooseFile(
        window, "import-forces",
        folder.write(
            "valley.xlsx",
            workbookOf(
                {"Armies",
                 {{"Valley, May 1862"},
                  {"Division", "Unit", "Commander", "Type", "Men", "Guns", "Quality", "Weapon", "State"},
                  {"Williams", "1st Brigade", "Donnelly", "Infantry", "1,700", "", "Green", "Springfield", "New York"},
                  {"", "2nd Brigade", "Gordon", "Infantry", "2100", "", "Trained", "Enfield", "Massachusetts"},
                  {"", "Battery M", "Cothran", "Artillery", "", "6", "", "Parrott"},
                  {"Ewell", "2nd Brigade", "Taylor", "Infantry", "3720", "", "Veteran", "Smoothbore", "Louisiana"},
                  {"", "7th Virginia", "Ashby", "Cavalry", "600", "", "Veteran", "Shotguns", "Virginia"}}})));
    pick(window, "match Williams", "under Banks");
    pick(window, "match Ewell", "under Jackson");
    photograph(*shown(window, "import-preview")->window(), "valley-import");
    click(window, "go-ahead");
    await("no problems", [&] { return textOf(window, "problems").empty(); });
    photograph(window, "valley-forces");
    clickTab(window, "House rules");
    photograph(window, "valley-words");
    clickTab(window, "Your tactical rules");
    clickRow(window, "rule-tables", "From men");
    the<QTableWidget>(window, "rule-grid").item(0, 0)->setText("300");
    await("the bases", [&] { return the<QTableWidget>(window, "table-units").item(0, 7)->text() == "6"; });
    photograph(window, "editor-table");
    click(window, "play");

    auto& umpire = dynamic_cast<UmpireWindow&>(openWindow<UmpireWindow>());
    umpire.resize(1366, 740);
    EXPECT_EQ(viewIn(umpire).pawns.back().units.front().men, 3720);
    PlayerWindow player;
    join(player, qs(textOf(umpire, "address")),
         QRegularExpression("Jackson\\|([A-Z0-9-]+)").match(qs(textOf(umpire, "seats"))).captured(1),
         qs(textOf(umpire, "check-words")));
    clickPawn(player, "pawn-2");
    clickGround(player, {27, 10});
    photograph(player, "valley-order");
    click(player, "send-order");
    click(player, "ready");
    awaitText(umpire, "seats", "Ready");
    photograph(umpire, "valley-umpire");
    click(umpire, "next");
    await("the contact", [&] { return !viewIn(player).battles.empty(); });
    click(player, "battle-attack");
    await("the stance", [&] { return viewIn(umpire).pawns.back().stance == Stance::attack; });
    click(umpire, "next");
    click(umpire, "next");
    photograph(umpire, "valley-plan");
    click(umpire, "hand-out");
    await("his plan", [&] { return std::ranges::any_of(player.findChildren<PlanWidget*>(), &QWidget::isVisible); });
    photograph(player, "valley-table");
    const Host stored(toPath(start.campaignOpen()), Store::Access::read);
    const View view = stored.viewFor({"general-2"});
    const View truth = stored.umpiresView();
    const SectorView& table = truth.battles.at(0).sectors.at(0);
    EXPECT_LT(std::abs(table.frame->toTable({truth.pawns.front().x, truth.pawns.front().y}).y), table.frame->depth / 3);
    for (const ContingentView& one : table.contingents) EXPECT_THAT(one.retreatBy, Not(HasSubstr("toward Winchester")));
    const QString sheets = printedTo(folder, [&](QIODevice& out) {
        printCombatSheet(out, Ground(stored.map()), view, view.battles.at(0).sectors.at(0), "Jackson");
    });
    EXPECT_THAT(
        pagesOfPdf(sheets),
        AllOf(Contains(HasSubstr("from Kernstown")), Contains(HasSubstr("Taylor 3720 Veteran Smoothbore 12 Louisiana")),
              Each(Not(testing::Truly([](const std::string& page) {
                  return qs(page).contains(QRegularExpression("1870|Nach Paris|Dreyse|d30| (TO|TT|BP|km)[ 0-9.]"));
              })))));
    click(umpire, "table-result");
    photograph(*shown(umpire, "result-units")->window(), "valley-result");
    EXPECT_EQ(the<QComboBox>(umpire, "measure").currentText(), "Bases");
}

}  // namespace
}  // namespace estafette::test
