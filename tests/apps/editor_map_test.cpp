#include <QMessageBox>

#include "core/common/map/landscape.h"
#include "core/common/map/map_reader.h"
#include "referee-app/editor/scan.h"
#include "tests/apps/editing.h"
#include "tests/support/geodata.h"

namespace estafette::test {
namespace {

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
