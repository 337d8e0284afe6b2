#include <QSpinBox>

#include "core/seat/scenery/table_model.h"
#include "referee-app/printing/terrain_printer.h"
#include "referee-app/tables/drawing_board.h"
#include "referee-app/windows/umpire_window.h"
#include "tests/apps/pdfs.h"
#include "tests/core/battle/fighting.h"
#include "tests/support/geodata.h"

namespace estafette::test {
namespace {

struct OnTheGround : testing::Test {
    void open(Game& game) {
        map = game.host().map();
        game.close();
        std::filesystem::copy_file(game.file(), folder / "game.campaign");
        window = std::make_unique<UmpireWindow>(folder / "game.campaign", Door{"127.0.0.1", 0});
        window->show();
        window->resize(1366, 740);
        if (!window->findChild<QWidget*>("table-tabs") || !window->findChild<QWidget*>("table-tabs")->isVisible())
            click(*window, "next");
        clickTab(*window, "Ground");
    }
    [[nodiscard]] DrawingBoard& board() const { return the<DrawingBoard>(*window, "drawing-board"); }
    void drag(const Line& line) const {
        const QPolygon pixels = board().planLayout().toScreen(line).toPolygon();
        QTest::mousePress(&board(), Qt::LeftButton, {}, pixels.front());
        for (const QPoint pixel : pixels) {
            QMouseEvent move(QEvent::MouseMove, pixel, pixel, Qt::NoButton, Qt::LeftButton, Qt::NoModifier);
            QApplication::sendEvent(&board(), &move);
        }
        QTest::mouseRelease(&board(), Qt::LeftButton, {}, pixels.back());
    }
    [[nodiscard]] std::shared_ptr<const TableModel> model() const { return modelOf(*map, board().plan().sheet); }

    Scratch folder;
    std::shared_ptr<const Map> map;
    std::unique_ptr<UmpireWindow> window;
};

TEST_F(OnTheGround, TheUmpireDrawsMovesRubsOutAndFillsIn) {
    Game game(facing({3, 0}, {"line 3"}), Game::Kept::onDisk);
    game.play(6);
    open(game);
    awaitText(*window, "bare-ground", "little detail");
    drag({{1, 0.5}, {2, 0.5}, {2.2, 2}, {1, 2}});
    awaitText(*window, "pieces-needed", "H1: ");
    click(*window, "draw-move");
    drag({{1.5, 1.2}, {1.5, -1.5}});
    EXPECT_EQ(model()->levelAt({1.5, -1.5}), 1);
    EXPECT_EQ(model()->levelAt({1.5, 1.2}), 0);
    click(*window, "draw-wood");
    QTest::keyClick(&board(), Qt::Key_Space);
    awaitText(*window, "pieces-needed", "W1: ");
    click(*window, "draw-rub-out");
    drag({board().planLayout().frame().centre});
    EXPECT_THAT(textOf(*window, "pieces-needed"), Not(HasSubstr("W1")));
    click(*window, "fill-in");
    awaitText(*window, "pieces-needed", "A star marks what the program has invented");
    photograph(*window, "ground-drawn");
    click(*window, "draw-back");
    EXPECT_THAT(textOf(*window, "pieces-needed"), Not(HasSubstr("*")));
}

TEST_F(OnTheGround, ASpotShowsWhatItSeesAndTheProjectorShowsNoTroops) {
    Game game("spicheren", Game::Kept::onDisk);
    open(game);
    the<QSpinBox>(*window, "hill-levels").setValue(3);
    awaitText(*window, "pieces-needed", "Hills, level 3");
    photograph(*window, "ground");
    const QImage plain = board().grab().toImage();
    click(board(), "sight");
    drag({board().planLayout().frame().centre});
    photograph(*window, "ground-sight");
    const QImage shaded = board().grab().toImage();
    const Area hidden{{}, model()->hiddenFrom(board().planLayout().frame().centre, farAway)};
    const Line across = board().planLayout().frame().toMap(sampled({{-3, -1.9}, {3, 0.9}, {-3, 0.9}}, 0.3));
    std::map<bool, int> agreeing;
    for (const Point at : across) {
        const QPoint pixel = board().planLayout().toScreen(at).toPoint();
        if ((shaded.pixel(pixel) != plain.pixel(pixel)) == hidden.holds(at)) ++agreeing[hidden.holds(at)];
    }
    EXPECT_GT(std::min(agreeing[true], agreeing[false]), 3);
    EXPECT_GT(agreeing[true] + agreeing[false], std::ssize(across) - 6);
    EXPECT_THAT(board().plan().sheet.groundwork->sketches, IsEmpty());

    click(*window, "project");
    QWidget& screen = *shown(*window, "projector");
    EXPECT_TRUE(screen.isFullScreen());
    photograph(screen, "ground-projector");
    const QImage before = screen.grab().toImage();
    const BattleView battle = window->umpire().view().battles.at(0);
    const Point centre = battle.sectors.at(0).frame->centre;
    ASSERT_TRUE(
        window->umpire().give(Node::table({{"do", "place"},
                                           {"battle", battle.id.text},
                                           {"sector", 1},
                                           {"positions", Node::table({{battle.sectors[0].contingents.at(0).pawn.text,
                                                                       Node::list({centre.x, centre.y})}})}}),
                              window.get()));
    EXPECT_EQ(screen.grab().toImage(), before);
}

TEST(TerrainPlans, PrintOnOnePageOrAtFullSizeWithNoTroops) {
    for (const auto& [battle, feature] : {std::pair("spicheren", "Rotherberg"), {"woerth", "Frœschwiller"}}) {
        const Game game(battle);
        const Ground ground(game.host().map());
        const Scratch folder;
        std::string words;
        for (const View view = game.view(); const SectorView& sheet : view.battles.at(0).sectors) {
            const Words pages =
                pagesOfPdf(printedTo(folder, [&](QIODevice& file) { printTerrainPlan(file, ground, sheet); }));
            ASSERT_THAT(pages, SizeIs(1));
            EXPECT_THAT(pages[0], AllOf(HasSubstr("Pieces needed"), HasSubstr("approximate"),
                                        Not(HasSubstr(sheet.contingents.at(0).label))));
            words += pages[0];
        }
        EXPECT_THAT(words, HasSubstr(feature));
    }
    const Game game("spicheren");
    const Scratch folder;
    const Words pages = pagesOfPdf(printedTo(folder, [&](QIODevice& file) {
        printFullSizePlan(file, Ground(game.host().map()), game.view().battles.at(0).sectors.at(0), [](int, int) {});
    }));
    ASSERT_GT(pages.size(), 40U);
    EXPECT_THAT(Words(pages.begin() + 1, pages.end()),
                testing::Each(testing::AnyOf(HasSubstr("Level"), HasSubstr("cloth"))));
    EXPECT_THAT(pages.back(),
                HasSubstr("Page " + std::to_string(pages.size()) + " of " + std::to_string(pages.size())));
}

TEST(TheatreCommand, MakesAWholeFolderOrNone) {
    const Scratch folder;
    writeShire(folder / "shire.osm.pbf");
    const auto run = [&](const std::string& heights) {
        return Command({"theatre", qs(pathText(folder / "thé âtre")), "--osm", qs(pathText(folder / "shire.osm.pbf")),
                        "--heights", qs(pathText(folder / heights))})
            .finish();
    };
    folder.write("N49E006.hgt", "cut short");
    EXPECT_EQ(run("N49E006.hgt"), 1);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder / "."), {}), 2);
    writeGeoTiff(folder / "heights.tif", {}, eastwardSlope);
    EXPECT_EQ(run("heights.tif"), 0);
    EXPECT_EQ(Command({"check", qs(pathText(folder / "thé âtre"))}).finish(), 0);
    EXPECT_EQ(run("heights.tif"), 1);
}

TEST(TheatreCommand, LeavesAMapInItsOwnCoordinatesWithItsLicence) {
    const Scratch folder;
    writeGeoTiff(folder / "heights.tif", {}, eastwardSlope);
    ASSERT_EQ(Command({"theatre", qs(pathText(folder / "real")), "--under", "alsace-lorraine", "--heights",
                       qs(pathText(folder / "heights.tif"))})
                  .finish(),
              0);
    EXPECT_THAT(bytesOf(folder / "real" / "map.toml"), HasSubstr("lonlat"));
    EXPECT_THAT(bytesOf(folder / "real" / "LICENSE.LGPL-3"), HasSubstr("LESSER"));
}

}  // namespace
}  // namespace estafette::test
