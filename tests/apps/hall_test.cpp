#include <QDialog>
#include <QDir>
#include <QMenuBar>
#include <QSpinBox>

#include <QMessageBox>
#include <QSettings>
#include "core/umpire/host/seals.h"
#include "core/umpire/store/backups.h"
#include "player-app/window/player_window.h"
#include "referee-app/windows/umpire_window.h"
#include "tests/apps/pdfs.h"

namespace estafette::test {
namespace {

struct InTheHall : testing::Test {
    void SetUp() override {
        Host::create(readScenario(armyAndCorps(6).write(folder), bundled(), {.seed = "1"}), file);
        window = std::make_unique<UmpireWindow>(file, Door{"127.0.0.1", 0});
        window->show();
        clickTab(*window, "Log");
    }

    void finishRuling(const std::string& logged) {
        type(*window, "ruling-reason", "My reason");
        click(*window, "go-ahead");
        awaitText(*window, "log", logged + " Reason: My reason");
    }

    void tell(const QString& words) {
        chooseFromMenu(*window, "Write to a general");
        pick(*window, "ruling-to", "General blue");
        type(*window, "ruling-text", words);
        click(*window, "go-ahead");
    }

    /// The newest turn pack, as one text.
    std::string printPack() {
        const QDir packs(qs(pathText(folder / "game turn packs")));
        for (const QString& old : packs.entryList(QDir::Files)) QFile::remove(packs.filePath(old));
        click(*window, "turn-packs");
        for (QDialog* said : window->findChildren<QDialog*>()) said->reject();
        return testing::PrintToString(pagesOfPdf(packs.filePath(QDir(packs.path()).entryList(QDir::Files).at(0))));
    }

    Scratch folder;
    Path file = folder / "game.campaign";
    std::unique_ptr<UmpireWindow> window;
};

TEST_F(InTheHall, ACardOnTheScreenIsWholeAndHidesAllElse) {
    clickRow(*window, "seats", "General blue");
    chooseFromMenu(*window, "Show the card", "seat-menu");
    const QWidget* card = shown(*window, "card-picture");
    EXPECT_GE(card->width(), card->sizeHint().width());
    EXPECT_TRUE(card->window()->frameGeometry().contains(window->screen()->geometry()));
}

TEST_F(InTheHall, EachRulingIsAFewClicks) {
    chooseFromMenu(*window, "Move a pawn");
    type(*window, "ruling-to", "goal");
    finishRuling("Pawn f1 is moved from Corps to Goal.");
    chooseFromMenu(*window, "Change a unit");
    type(*window, "ruling-bp", "2");
    finishRuling("f1-1 is changed: BP from 6 to 2.");
    chooseFromMenu(*window, "Add a contact");
    type(*window, "ruling-at", "Army");
    type(*window, "ruling-text", "Dust");
    finishRuling("is shown a contact at Army: \"Dust\"");
    chooseFromMenu(*window, "Forge a letter");
    type(*window, "ruling-text", "Come back");
    finishRuling("\"Come back\".");
    chooseFromMenu(*window, "rewrite a courier");
    pick(*window, "ruling-kind", "changed");
    type(*window, "ruling-text", "Stay");
    finishRuling("now carries this: \"Stay\"");
    clickTab(*window, "Couriers");
    awaitText(*window, "couriers", "(forged)");
}

TEST_F(InTheHall, APreviewIsHiddenFromPlayersAndIsWorkedOutAgainIfOneActs) {
    PlayerWindow blue;
    join(blue, qs(textOf(*window, "address")), qs(textOf(*window, "seats")).section('|', 1, 1),
         qs(textOf(*window, "check-words")));
    click(*window, "preview-turn");
    clickTab(*window, "Dice");
    the<QSpinBox>(*window, "face").setValue(the<QSpinBox>(*window, "face").value() % 10 + 1);
    clickTab(*window, "What happens");
    awaitText(*window, "preview-log", "(a real die)");
    click(blue, "ready");
    awaitText(blue, "ready", "waiting for the umpire");
    EXPECT_EQ(textOf(blue, "clock"), "04:00");
    awaitText(*window, "preview-trouble", "worked out again");
    click(*window, "go-ahead");
    awaitText(blue, "clock", "07:00");
    awaitText(*window, "log", "(a real die)");

    tell("A secret");
    click(*window, "undo");

    awaitText(*window, "seen", "General blue has been shown this");
    awaitText(*window, "seen", "A secret");
    QTest::keyClick(shown(*window, "history"), Qt::Key_Down);
    awaitText(*window, "go-ahead", "Undo 2 steps");
    click(*window, "go-ahead");
    awaitText(blue, "news", "turned the clock back");
}

TEST_F(InTheHall, OneClickPrintsAPaperSeatsNewLetters) {
    clickRow(*window, "seats", "General blue");
    chooseFromMenu(*window, "Played on paper", "seat-menu");
    awaitText(*window, "seats", "General blue|On paper|Not yet");
    tell("First word");
    EXPECT_THAT(printPack(), HasSubstr("First word"));
    EXPECT_THAT(printPack(), HasSubstr("First word")) << "printed again at the same hour";
    click(*window, "one-tt");
    tell("Second word");
    EXPECT_THAT(printPack(), AllOf(HasSubstr("Second word"), Not(HasSubstr("First word"))));
}

TEST_F(InTheHall, ALentScreenShowsOneSeatAtATimeAndNothingOfTheUmpires) {
    chooseFromMenu(*window, "Share this screen");
    type(*window, "new-password", "sedan");
    click(*window, "go-ahead");
    EXPECT_FALSE(window->close());
    window.reset();
    window = std::make_unique<UmpireWindow>(file, Door{"127.0.0.1", 0});
    window->show();
    EXPECT_FALSE(window->menuBar()->isVisible());
    QTest::keyClick(window.get(), Qt::Key_F6);
    click(*window, "uncover chief");
    click(*window, "go-ahead");
    EXPECT_THAT(viewIn(*window).pawns, IsEmpty());
    EXPECT_EQ(textOf(*window, "clock"), "04:00");
    click(*window, "cover");
    for (const QWidget* map : window->findChildren<QWidget*>("map")) EXPECT_FALSE(map->isVisible());
    click(*window, "umpire-returns");
    click(*window, "go-ahead");
    awaitText(*window, "wrong-password", "not it");
    type(*window, "umpire-password", "sedan");
    click(*window, "go-ahead");
    EXPECT_THAT(viewIn(*window).pawns, SizeIs(1));
}

TEST_F(InTheHall, TheCoverNeedsAPasswordAndIsNotLiftedByOpeningAnEarlierBackup) {
    click(*window, "next");
    chooseFromMenu(*window, "Share this screen");
    click(*window, "go-ahead");
    await("a complaint", [&] { return window->findChild<QMessageBox*>() != nullptr; });
    window->findChild<QMessageBox*>()->accept();
    type(*window, "new-password", "sedan");
    click(*window, "go-ahead");
    window.reset();
    const Path backup = backupFolder(Store(file, Store::Access::read), folder / "") / "001 1870-08-16 07h00.campaign";
    restoreBackup(Store(backup, Store::Access::read), folder / "restored.campaign");
    window = std::make_unique<UmpireWindow>(folder / "restored.campaign", Door{"127.0.0.1", 0});
    window->show();
    EXPECT_FALSE(window->menuBar()->isVisible());

    click(*window, "umpire-returns");
    click(*window, "forgotten-password");
    awaitText(*window, "lifting", "Fetch the umpire");
    click(*window, "umpire-returns");
    click(*window, "go-ahead");
    awaitText(*window, "wrong-password", "not it");
    click(*window, "cancel");
    window->findChild<QTimer*>("forgotten")->start(0);
    awaitText(*window, "lifting", "no longer");
    click(*window, "umpire-returns");
    click(*window, "go-ahead");
    EXPECT_THAT(viewIn(*window).pawns, SizeIs(1));
}

TEST_F(InTheHall, ASecondFolderIsAskedForOnceAndServesTheNextCampaignToo) {
    const auto forget = qScopeGuard([] { QSettings().remove("second-folder"); });
    const Path stick = folder / "stick";
    std::filesystem::create_directory(stick);
    click(*window, "ask-second-folder");
    type(*window, "second-folder", qs(pathText(stick)));
    click(*window, "go-ahead");
    EXPECT_FALSE(window->findChild<QWidget*>("one-copy")->isVisible());
    Game next(armyAndCorps(6), Game::Kept::onDisk);
    next.close();
    window = std::make_unique<UmpireWindow>(next.file(), Door{"127.0.0.1", 0});
    window->show();
    click(*window, "next");
    EXPECT_FALSE(std::filesystem::is_empty(backupFolder(Store(next.file(), Store::Access::read), stick)));
}

TEST_F(InTheHall, TheUmpireIsToldWhenHisFileWasMovedAndPlayGoesOn) {
    if (QSysInfo::productType() == "windows") GTEST_SKIP() << "An open file cannot be moved.";
    std::filesystem::rename(file, folder / "moved.campaign");
    click(*window, "next");
    awaitText(*window, "clock", "07:00");
    EXPECT_THAT(window->findChild<QMessageBox*>()->text().toStdString(), HasSubstr("Nothing is lost"));
}

TEST_F(InTheHall, EachTurnIsBackedUpAndALostSecondFolderIsReportedWithoutStoppingPlay) {
    const Path stick = folder / "stick";
    std::filesystem::create_directory(stick);
    chooseFromMenu(*window, "Backups");
    type(*window, "second-folder", qs(pathText(stick)));
    click(*window, "go-ahead");
    click(*window, "next");
    const Store game(file, Store::Access::read);
    for (const Path& within : {folder / "", stick})
        EXPECT_TRUE(
            Store(backupFolder(game, within) / "002 1870-08-16 07h00.campaign", Store::Access::read).isBackup());

    std::filesystem::remove_all(stick);
    chooseFromMenu(*window, "public display");
    click(*window, "next");
    awaitText(*window, "hall-trouble", "No backup was made");
    awaitText(*window, "public-time", "10:00");
}

}  // namespace
}  // namespace estafette::test
