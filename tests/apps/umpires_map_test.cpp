#include "player-app/kit/map/map_widget.h"
#include "player-app/kit/map/markers.h"
#include "referee-app/windows/start_window.h"
#include "referee-app/windows/umpire_window.h"
#include "tests/apps/driving.h"
#include "tests/core/expectations.h"
#include "tests/support/game.h"

namespace estafette::test {
namespace {

TEST(UmpiresMap, HasTheRoomOnASmallLaptopAndShowsNamedCorpsClearOfTheBattles) {
    Game game("road-to-verdun", Game::Kept::onDisk);
    automateAllBut(game.host(), {});
    for (int turn = 0; turn < 2; ++turn) game.must("advance", "", "'settle':true");
    game.close();
    UmpireWindow window(game.file(), {"127.0.0.1", 0});
    window.resize(1366, 740);
    window.show();
    click(window, "keep-one-copy");
    auto& map = the<MapWidget>(window, "map");
    await("the room", [&] { return map.height() > 520; });
    photograph(window, "crowded");
    const View& view = map.scene().view;
    const auto markers = layOutMarkers(view, map.viewport());
    std::size_t pawns = 0;
    for (const Marker& marker : markers) {
        pawns += marker.kind == Marker::Kind::pawn ? 1 : marker.pawns.size();
        EXPECT_EQ(
            std::ranges::count_if(markers, [&](const Marker& other) { return other.rect.intersects(marker.rect); }), 1);
    }
    EXPECT_EQ(pawns, view.pawns.size());
    EXPECT_GT(std::ranges::count(markers, Marker::Kind::battle, &Marker::kind), 0);
    const auto corps = std::ranges::find(markers, Marker::Kind::corps, &Marker::kind);
    ASSERT_NE(corps, markers.end());
    EXPECT_EQ(captionOf(view, *corps).toStdString(), view.findGeneral(view.pawns[corps->index].seat)->name);
    QTest::mouseClick(&map, Qt::LeftButton, {}, corps->rect.center().toPoint());
    EXPECT_EQ(std::ranges::count(layOutMarkers(view, map.viewport()), Marker::Kind::corps, &Marker::kind), 0);
}

TEST(StartScreen, NamesTheVariantsInForceAndUnticksThemInOneClick) {
    StartWindow start(bundled(), {"127.0.0.1", 0});
    start.show();
    clickRow(start, "scenarios", "Road to Verdun");
    for (QCheckBox* tick : start.findChildren<QCheckBox*>()) tick->setChecked(true);
    awaitText(start, "in-force", "Variants in force: ");
    photograph(start, "variants");
    click(start, "as-printed");
    awaitText(start, "in-force", "No variant is in force.");
}

TEST(SlowMap, NeverShowsOneReadersPictureToTheNext) {
    const Game game("first-contact");
    MapWidget map(std::make_shared<const Ground>(game.host().map()));
    map.showView(game.view());
    map.show();
    await("the umpire's map", [&] { return map.isUpToDate(); });
    const QImage umpires = map.grab().toImage();
    Scene slow{game.view("frossard")};
    slow.errors.assign(2000, {map.viewport().toMap({0, 0}), map.viewport().toMap({300, 200})});
    map.showScene(slow);
    EXPECT_NE(map.grab().toImage(), umpires);
    await("the seat's map", [&] { return map.isUpToDate(); });
}

}  // namespace
}  // namespace estafette::test
