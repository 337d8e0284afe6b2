#include <QtWidgets>

#include "core/common/text/glossary.h"
#include "player-app/kit/help/manual.h"
#include "player-app/kit/help/term_tips.h"
#include "referee-app/windows/start_window.h"
#include "tests/apps/driving.h"
#include "tests/support/patterns.h"

namespace estafette::test {
namespace {

TEST(FirstRun, TheGuideLeadsThroughATurnAContactATableAndTheReportAndStaysClosedAfterwards) {
    StartWindow start(bundled(), {"127.0.0.1", 0});
    start.show();
    clickRow(start, "scenarios", "Road to Verdun");
    click(start, "guide");
    QWidget& umpire = openWindow<UmpireWindow>();
    const auto follow = [&](const std::string& lesson, const QString& button) {
        awaitText(umpire, "coach", lesson);
        click(umpire, button);
    };
    awaitText(umpire, "seats", "Alvensleben|The staff");
    clickRow(umpire, "seats", "Alvensleben");
    follow("stand in for Frossard", "see-as");
    follow("Look round", "back-to-umpire");
    clickRow(umpire, "seats", "Frossard");
    follow("stand in for Frossard", "see-as");
    follow("click Mars-la-Tour", "back-to-umpire");
    follow("stand in for Frossard", "see-as");
    awaitText(umpire, "coach", "click Mars-la-Tour");
    clickPawn(umpire, "f1");
    clickGround(umpire, Game("first-contact").host().map()->place("Mars-la-Tour").at);
    follow("Send order", "send-order");
    follow("The order is given", "back-to-umpire");
    follow("green button", "next");

    const auto repeat = [&](const std::string& lesson, const QString& button) {
        awaitText(umpire, "coach", lesson);
        for (int clicks = 0; clicks < 12 && textOf(umpire, "coach").find(lesson) != std::string::npos; ++clicks) {
            click(umpire, button);
            QTest::qWait(200);
        }
    };
    awaitText(umpire, "coach", "Contact!");
    photograph(umpire, "guide-contact");
    follow("Contact!", "see-as");
    awaitText(umpire, "coach", "press Attack");
    photograph(umpire, "guide-stance");
    follow("press Attack", "battle-attack");
    follow("by courier", "back-to-umpire");
    repeat("play on", "next");

    follow("go to its table", "next");
    awaitText(umpire, "coach", "Hand out");
    photograph(umpire, "guide-plan");
    follow("Hand out", "hand-out");
    awaitText(umpire, "coach", "Open the Play tab");
    photograph(umpire, "guide-handed");
    clickTab(umpire, "Play");
    repeat("Open the Play tab", "next-phase");
    photograph(umpire, "guide-table");
    follow("Settle quickly", "settle");
    click(umpire, "go-ahead");
    click(umpire, "close-account");
    photograph(umpire, "guide-settled");
    follow("Play out the day", "play-out");
    awaitText(umpire, "coach", "write the report");
    photograph(umpire, "guide-over");
    follow("write the report", "next");
    click(umpire, "write-report");
    await("the report", [&] { return QFile::exists(start.campaignOpen().section('.', 0, -2) + ".html"); });
    click(umpire, "close-guide");
    const QString file = start.campaignOpen();
    chooseFromMenu(umpire, "Start or open another");
    click(umpire, "go-ahead");
    awaitText(start, "recent", "Guided game");
    start.open(file);
    EXPECT_EQ(openWindow<UmpireWindow>().findChild<QLabel*>("coach"), nullptr);
}

TEST(FirstRun, AScenarioThatIsOpenedFromTheDesktopIsOfferedAtTheStart) {
    const Scratch folder;
    StartWindow start(bundled(), {"127.0.0.1", 0});
    start.show();
    start.open(qs(pathText(longRoad({"line 3"}).write(folder))));
    EXPECT_THAT(the<ui::List>(start, "scenarios").currentKey().toStdString(), HasSubstr(pathText(folder / "")));
}

TEST(FirstRun, F1OpensTheManualAtThePageForThatScreenAndItsLinksAndSearchWork) {
    Game game("first-contact", Game::Kept::onDisk);
    game.close();
    UmpireWindow window(game.file(), {"127.0.0.1", 0});
    window.show();
    QTest::keyClick(shown(window, "next"), Qt::Key_F1);
    awaitText(window, "manual-page", "Your first game");
    emit the<QTextBrowser>(window, "manual-page").anchorClicked(QUrl("mishaps.md#backups"));
    awaitText(window, "manual-page", "When something goes wrong");
    type(window, "manual-search", "Zstandard");
    awaitText(window, "manual-page", "One SQLite file");
    clickRow(window, "seats", "Frossard");
    click(window, "see-as");
    QTest::keyClick(shown(window, "ready"), Qt::Key_F1);
    awaitText(window, "manual-page", "You are a general");
    click(window, "back-to-umpire");
    QTest::keyClick(shown(window, "next"), Qt::Key_F1);
    clickRow(window, "manual-pages", "Words of the hobby");
    awaitText(window, "manual-page", glossary().back().meaning);
    for (int row = 0; row < the<ui::List>(window, "manual-pages").topLevelItemCount(); ++row) {
        the<ui::List>(window, "manual-pages").setCurrentItem(the<ui::List>(window, "manual-pages").topLevelItem(row));
        EXPECT_THAT(the<QTextBrowser>(window, "manual-page").toHtml().toStdString(),
                    Not(HasPattern("href=\"[^\"]*(README|http)")));
        EXPECT_THAT(textOf(window, "manual-page"), Not(HasSubstr("\\|")));
    }
    // Every page of docs/ is listed.
    EXPECT_EQ(the<ui::List>(window, "manual-pages").topLevelItemCount() - 1,
              QDir(qs(pathText(checkout() / "docs"))).entryList({"*.md"}).size());
}

TEST(FirstRun, PointingAtATermExplainsItAndLeavesMarkupAsText) {
    for (const Term& term : glossary())
        EXPECT_TRUE(help::meaningsIn(qs(term.term)).contains(qs(term.meaning).toHtmlEscaped())) << term.term;
    EXPECT_TRUE(help::meaningsIn("&Play TO3").contains("<b>TO</b>"));
    EXPECT_EQ(help::meaningsIn("Go to TOWN").toStdString(), "");
    ui::List list({}, {});
    list.add("one", {"<i>Ours</i>: 6 BP"});
    list.show();
    const QPoint at = list.visualItemRect(list.topLevelItem(0)).center();
    QHelpEvent pointing(QEvent::ToolTip, at, list.viewport()->mapToGlobal(at));
    QApplication::sendEvent(list.viewport(), &pointing);
    EXPECT_THAT(QToolTip::text().toStdString(), AllOf(HasSubstr("&lt;i&gt;Ours"), HasSubstr("<b>BP</b>")));
}

}  // namespace
}  // namespace estafette::test
