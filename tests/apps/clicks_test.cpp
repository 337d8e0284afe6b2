// What a turn and a battle cost the umpire.
#include <QtWidgets>

#include "player-app/window/player_window.h"
#include "referee-app/windows/umpire_window.h"
#include "tests/apps/pdfs.h"

namespace estafette::test {
namespace {

std::unique_ptr<UmpireWindow> umpiring(Game& game) {
    game.close();
    auto window = std::make_unique<UmpireWindow>(game.file(), Door{"127.0.0.1", 0});
    window->show();
    return window;
}

TEST(UmpiresClicks, AQuietTurnTakesOneEvenWithAPaperSeat) {
    Game game(armyAndCorps(6), Game::Kept::onDisk);
    const auto window = umpiring(game);
    clickRow(*window, "seats", "blue");
    chooseFromMenu(*window, "on paper", "seat-menu");
    click(*window, "next");
    awaitText(*window, "clock", "07:00");
}

TEST(UmpiresClicks, FromContactToBothSidesPrintedSheetsTakesFour) {
    Game game(facing({3, 0}, {"line 3"}), Game::Kept::onDisk);
    game.play(1);
    const auto window = umpiring(game);
    for (const char* button : {"next", "next", "hand-out", "print-sheets"}) click(*window, button);
    awaitText(*window, "written", "Prussia.pdf");
    const QDir folder(qs(pathText(game.file().parent_path() / "game combat sheets")));
    const QStringList files = folder.entryList(QDir::Files);
    ASSERT_EQ(files.size(), 2);
    EXPECT_THAT(pagesOfPdf(folder.filePath(files.front())),
                AllOf(Contains(HasSubstr("f1-1")), Not(Contains(HasSubstr("p1-1")))));

    clickTab(*window, "Play");
    for (int phase = 0; phase < 60 && textOf(*window, "next-phase") != "Go o&n with the map"; ++phase)
        click(*window, "next-phase");
    click(*window, "next-phase");
    awaitText(*window, "next", "Play TO2");
}

TEST(UmpiresClicks, ABattleOfAutomatedGeneralsIsOfferedForSettling) {
    Game game("road-to-verdun", Game::Kept::onDisk);
    automateAllBut(game.host(), {});
    game.must("advance");
    const auto window = umpiring(game);
    EXPECT_THAT(textOf(*window, "next"), HasSubstr("Settle"));
    chooseFromMenu(*window, "every battle that the map waits for");
    click(*window, "go-ahead");
    awaitText(*window, "next", "Play TO2");
}

TEST(SmallScreens, FoulWeatherEverywhereDoesNotPushTheWindowOffThem) {
    Game game("road-to-verdun", Game::Kept::onDisk);
    game.must("weather", "", "'roll':10");
    const auto window = umpiring(game);
    awaitText(*window, "next", "Play");
    EXPECT_LE(window->minimumSizeHint().height(), 560);
}

TEST(Joining, APlayerCanTypeTheAddressAtOnce) {
    PlayerWindow window;
    window.show();
    EXPECT_EQ(window.focusWidget(), shown(window, "address"));
}

}  // namespace
}  // namespace estafette::test
