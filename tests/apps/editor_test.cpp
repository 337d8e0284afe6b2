
#include <QMessageBox>

#include <QInputDialog>
#include <QPainter>
#include <QRegularExpression>
#include "core/common/map/landscape.h"
#include "core/common/map/map_reader.h"
#include "core/umpire/imports/workbook.h"
#include "core/umpire/scenario/bundle.h"
#include "player-app/kit/sheets/combat_sheet_printer.h"
#include "player-app/kit/sheets/plan_widget.h"
#include "player-app/window/player_window.h"
#include "referee-app/editor/editor_window.h"
#include "referee-app/editor/scan.h"
#include "referee-app/windows/start_window.h"
#include "tests/apps/driving.h"
#include "tests/apps/pdfs.h"
#include "tests/support/geodata.h"

namespace estafette::test {
namespace {

const QColor scanTint(226, 208, 160);

/// A club's sketch map, at 40 pixels to the kilometre.
QImage sketch() {
    QImage picture(1200, 800, QImage::Format_RGB32);
    picture.fill(scanTint);
    QPainter pen(&picture);
    pen.setRenderHint(QPainter::Antialiasing);
    pen.setPen(QPen(QColor(150, 115, 70), 2));
    for (const QPointF hill : {QPointF(520, 140), QPointF(1020, 640), QPointF(560, 660)}) {
        for (int ring = 1; ring <= 5; ++ring) pen.drawEllipse(hill, ring * 26, ring * 17);
    }
    return picture;
}

void clickAt(QWidget& window, Point point, bool twice = false) {
    auto& canvas = the<editor::Canvas>(window, "canvas");
    const QPoint pixel = canvas.viewport().toScreen(point).toPoint();
    QTest::mouseClick(&canvas, Qt::LeftButton, {}, pixel);
    if (twice) QTest::keyClick(&canvas, Qt::Key_Return);
}

void enter(QWidget& window, const QString& name, const QString& text) {
    type(window, name, text);
    QTest::keyClick(shown(window, name), Qt::Key_Return);
}

void chooseFile(QWidget& window, const QString& button, const Path& file) {
    click(window, button);
    // Key by key, it would bring up the list of completions, which takes the Return.
    auto& name = the<QLineEdit>(window, "fileNameEdit");
    name.setText(qs(pathText(file)));
    QTest::keyClick(&name, Qt::Key_Return);
}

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

struct EditingACopy : testing::Test {
    EditingACopy() { window.show(); }
    workshop::Draft saved() {
        click(window, "leave");
        return workshop::openDraft(folder / "own.estafette", bundled());
    }

    Scratch folder;
    editor::EditorWindow window{workshop::openDraft(bundled().scenario("first-contact"), bundled()),
                                qs(pathText(folder / "own.estafette")), bundled()};
};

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

TEST_F(EditingACopy, AScanThatIsTurnedIsFittedToThreePlacesWhichStayWhereTheyAre) {
    const workshop::Draft before = saved();
    clickTab(window, "Map");
    sketch().save(qs(pathText(folder / "scan.png")));
    chooseFile(window, "load-scan", folder / "scan.png");
    static_cast<void>(shown(window, "scan-shown"));
    const Point loaded = saved().map->scan.covers.high - saved().map->scan.covers.low;
    const Point metz = before.map->findPlace("Metz")->at();
    click(window, "tool-fit");
    for (const char* name : {"Metz", "Saverne", "Saarbrücken"}) {
        const Point town = before.map->findPlace(name)->at();
        clickAt(window, metz + Point{metz.y - town.y, town.x - metz.x} * 0.5);
        clickAt(window, town);
    }
    const workshop::Draft after = saved();
    EXPECT_NEAR((after.map->scan.covers.high - after.map->scan.covers.low).y / loaded.x, 2, 0.15);
    EXPECT_LT(distance(after.map->findPlace("Metz")->at(), metz), nearly);
}

TEST(Editor, ASkewedScanHasEachOfItsPointsWhereTheMapDoes) {
    const Scratch folder;
    QImage picture(400, 400, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter(&picture).fillRect(290, 90, 20, 20, Qt::black);
    picture.save(qs(pathText(folder / "scan.png")));
    const Scan scan = editor::scanFrom(qs(pathText(folder / "scan.png")), 40);
    const std::array<Point, 3> onScan{{{10, 10}, {30, 10}, {10, 30}}};
    const Scan fitted = editor::fitted(scan, onScan, {{{0, 0}, {18, 8}, {-3, 21}}});
    const QImage upright = Backdrop(fitted).levels.at(0);
    const auto greyAt = [&](Point at) {
        const Box& box = fitted.covers;
        return qGray(upright.pixel(qRound((at.x - box.low.x) / (box.high.x - box.low.x) * upright.width()),
                                   qRound((box.high.y - at.y) / (box.high.y - box.low.y) * upright.height())));
    };
    EXPECT_LT(greyAt({15, 29}), 40);
    EXPECT_GT(greyAt({18, 29}), 200);
    EXPECT_THAT(refusalOf([&] { static_cast<void>(editor::fitted(scan, onScan, {{{0, 0}, {10, 0}, {20, 0.1}}})); }),
                HasSubstr("one line"));
    EXPECT_THAT(refusalOf([&] { static_cast<void>(editor::fitted(scan, onScan, {{{0, 0}, {0, 20}, {20, 0}}})); }),
                HasSubstr("mirror"));
}

TEST(Editor, AMapIsMadeFromRealGroundAndGivenAHillAndARidge) {
    const Scratch folder;
    writeShire(folder / "shire.osm.pbf");
    writeGeoTiff(folder / "heights.tif", {}, eastwardSlope);
    editor::EditorWindow window(workshop::blankDraft(bundled()), qs(pathText(folder / "own.estafette")), bundled());
    window.show();
    click(window, "real-ground");
    chooseFile(window, "choose-osm", folder / "shire.osm.pbf");
    chooseFile(window, "choose-heights", folder / "heights.tif");
    photograph(*shown(window, "theatre-use")->window(), "editor-theatre");
    click(window, "go-ahead");
    EXPECT_THAT(the<QMessageBox>(window, "theatre-made").text().toStdString(), HasSubstr("Places: 7"));
    shown(window, "theatre-made")->close();
    click(window, "tool-hill");
    for (const Point at : {Point{-3.5, 0.8}, {-1, 0.8}, {-1, 3.3}, {-3.5, 3.3}})
        clickAt(window, at, at == Point{-3.5, 3.3});
    enter(window, "shape-figure", "90");
    click(window, "tool-ridge");
    for (const Point at : {Point{2.5, -1.5}, {2.5, -5}}) clickAt(window, at, at.y < -4);
    enter(window, "shape-figure", "-50");
    enter(window, "shape-width", "0,8");
    click(window, "tool-farm");
    clickAt(window, {-1, -1.5});
    enter(window, "shape-name", "La Folie");
    photograph(window, "editor-hills");
    window.close();
    const auto map = readMap(folderOf(*workshop::openDraft(folder / "own.estafette", bundled()).map));
    EXPECT_NEAR(Landscape(*map).heightAt({-2.25, 2}), 269 + 90, 4);
    EXPECT_NEAR(Landscape(*map).heightAt({2.5, -3}), 335 - 50, 6);
    EXPECT_NEAR(Landscape(*map).heightAt({3.1, -3}), 343, 2);
    EXPECT_EQ(map->buildings.back().name, "La Folie");
}

TEST(Editor, WaterloosFrontiersHeightsLetteringAndCreditsCanBeChanged) {
    const Scratch folder;
    const workshop::Draft waterloo = workshop::openDraft(bundled().scenario("waterloo"), bundled());
    const auto was = readMap(folderOf(*waterloo.map));
    editor::EditorWindow window(waterloo, qs(pathText(folder / "own.estafette")), bundled());
    window.show();
    click(window, "titles");
    type(window, "title-0", "Our Belgium");
    type(window, "title-1", "The club's rules");
    type(window, "credits-0", "Drawn by the club.");
    photograph(*shown(window, "title-0")->window(), "editor-titles");
    click(window, "go-ahead");
    clickTab(window, "1  Map");
    click(window, "tool-frontier");
    for (const Point at : {Point{30, 20}, {34, 5}}) clickAt(window, at, at.y < 10);
    click(window, "tool-neutral");
    for (const Point at : {Point{40, 30}, {46, 30}, {46, 36}}) clickAt(window, at, at.y > 35);
    click(window, "tool-lettering");
    clickAt(window, {-20, 20});
    enter(window, "shape-name", "Pajottenland");
    click(window, "tool-level");
    clickAt(window, std::ranges::max(was->levels, {}, &Level::metres).line.front());
    enter(window, "shape-figure", "777");
    photograph(window, "editor-contours");
    window.close();

    const workshop::Draft saved = workshop::openDraft(folder / "own.estafette", bundled());
    const auto map = readMap(folderOf(*saved.map));
    EXPECT_THAT(map->borders, SizeIs(was->borders.size() + 1));
    EXPECT_TRUE(map->isNeutral({45, 32}));
    EXPECT_EQ(map->lettering.back().name, "Pajottenland");
    EXPECT_THAT(map->levels, SizeIs(was->levels.size()));
    EXPECT_EQ(std::ranges::count(map->levels, 777, &Level::metres), 1);
    EXPECT_EQ(map->title, "Our Belgium");
    EXPECT_THAT(map->credits, HasSubstr("Drawn by the club."));
    EXPECT_EQ(saved.titlePages()[1].title, "The club's rules");
    EXPECT_EQ(workshop::periodOf(bundled(), saved.rules), "napoleonic");
}

TEST(Editor, AScanThatIsTooLargeIsRefusedWithItsSizeAndTheLimit) {
    const Scratch folder;
    const auto refusalFor = [&](const std::string& bytes) {
        return refusalOf([&] { static_cast<void>(editor::scanFrom(qs(pathText(folder.write("scan", bytes))), 40)); });
    };
    EXPECT_THAT(refusalFor("P5\n20000 15000\n255\n"), AllOf(HasSubstr("20000 by 15000"), HasSubstr("150 million")));
    EXPECT_THAT(refusalFor("a shopping list"), HasSubstr("could not be read as a picture"));
}

}  // namespace
}  // namespace estafette::test
