#include <QSettings>

#include <QInputDialog>
#include <QMessageBox>
#include "player-app/window/player_window.h"
#include "tests/apps/hosted.h"
#include "tests/apps/relay.h"

namespace estafette::test {
namespace {

struct Laptop : testing::Test {
    void SetUp() override {
        QSettings().clear();
        join(*app, relay.address(), qs(hall.server.seating().code({"blue"})), qs(hall.server.checkWords()));
    }

    void closeAndReopen() {
        app.reset();
        app = std::make_unique<PlayerWindow>();
        app->show();
        app->resume();
        static_cast<void>(shown(*app, "map"));
    }

    void write(const QString& words) {
        clickTab(*app, "Letters");
        click(*app, "write-letter");
        type(*app, "letter-text", words);
    }

    Hosted hall{armyAndCorps(6)};
    Relay relay{hall.address()};
    std::unique_ptr<PlayerWindow> app = std::make_unique<PlayerWindow>();
};

TEST_F(Laptop, DraftsOutliveTheApp) {
    clickRow(*app, "pawns", "Pawn f1");
    type(*app, "item-march", "Goal");
    write("Half a thou");
    closeAndReopen();
    clickRow(*app, "pawns", "Pawn f1");
    awaitText(*app, "preview", "March to Goal");
    clickTab(*app, "Letters");
    EXPECT_EQ(the<QWidget>(*app, "letter-text").property("plainText"), "Half a thou");
}

TEST_F(Laptop, ALetterWhoseAnswerWasLostGoesOnceAndIsNotOfferedAgain) {
    write("Once.");
    relay.cuts = [](bool toServer) { return !toServer; };
    click(*app, "send-letter");
    awaitText(*app, "outage", "Out of touch");
    await("the letter", [&] { return !hall.campaign.host().viewAs({"blue"}).outbox.empty(); });
    relay.cuts = [](bool) { return false; };
    closeAndReopen();
    EXPECT_THAT(viewIn(*app).outbox, SizeIs(1));
    clickTab(*app, "Letters");
    click(*app, "write-letter");
    EXPECT_EQ(the<QWidget>(*app, "letter-text").property("plainText"), "");
}

TEST_F(Laptop, AnOrderThatMissesItsTurnIsRefusedAndKeptAndReadyShowsNoTick) {
    clickRow(*app, "pawns", "Pawn f1");
    type(*app, "item-march", "Goal");
    awaitText(*app, "pawns", "Order not sent yet");
    static_cast<void>(shown(*app, "send-order"));
    relay.cuts = [](bool) { return true; };
    click(*app, "send-order");
    awaitText(*app, "pawns", "Order waiting to go");
    hall.umpire("advance");
    relay.cuts = [](bool) { return false; };
    closeAndReopen();
    awaitText(*app, "pawns", "Order refused");
    await("the notice", [&] { return app->findChild<QMessageBox*>() != nullptr; });
    app->findChild<QMessageBox*>()->accept();
    EXPECT_EQ(hall.campaign.host().world().pawns.at({"f1"}).step(), nullptr);
    clickRow(*app, "pawns", "Pawn f1");
    awaitText(*app, "order-trouble", "written at 04:00");
    click(*app, "send-order");
    awaitText(*app, "pawns", "Order sent");

    click(*app, "ready");
    awaitText(*app, "ready", "waiting for the umpire");
    type(*app, "item-march", "Goal");
    awaitText(*app, "ready", "I am");
    await("the umpire to know", [&] { return !hall.campaign.host().world().knowledge.at({"blue"}).ready; });
}

TEST_F(Laptop, AReportThatMissesItsTurnIsKeptAndNeverBecomesTheNext) {
    hall.umpire("advance");
    clickTab(*app, "Staff");
    clickTab(*app, "Report");
    type(*app, "report-text", "Mine.");
    click(*app, "restore-draft");
    awaitText(*app, "restore-draft", "Put my text back");
    click(*app, "restore-draft");
    await("the amendment", [&] { return hall.campaign.host().viewAs({"blue"}).report.value().text == "Mine."; });
    QTest::qWait(100);
    hall.umpire("undo");
    await("the staff's draft", [&] { return the<QWidget>(*app, "report-text").property("plainText") != "Mine."; });

    relay.cuts = [](bool) { return true; };
    type(*app, "report-text", "Too late.");
    awaitText(*app, "outage", "Out of touch");
    hall.umpire("advance");
    relay.cuts = [](bool) { return false; };
    EXPECT_EQ(the<QWidget>(*app, "late-report").property("plainText"), "Too late.");
    EXPECT_FALSE(hall.campaign.host().viewAs({"blue"}).report.value().text);
}

TEST_F(Laptop, TheSecondClickOfADoubleClickPressesNothing) {
    QWidget* ready = shown(*app, "ready");
    int presses = 0;
    QObject::connect(&the<QPushButton>(*app, "ready"), &QPushButton::clicked, [&] { ++presses; });
    QTest::mouseDClick(app->windowHandle(), Qt::LeftButton, {}, ready->mapTo(app.get(), ready->rect().center()));
    EXPECT_EQ(presses, 1);
}

TEST_F(Laptop, StartedBeforeTheUmpireItWaitsForHim) {
    app.reset();
    relay.cuts = [](bool) { return true; };
    PlayerWindow early;
    early.show();
    early.resume();
    awaitText(early, "outage", "Trying again");
    relay.cuts = [](bool) { return false; };
    EXPECT_EQ(viewIn(early).seat.text, "blue");
}

TEST_F(Laptop, ComesBackByItselfAfterSleep) {
    relay.freeze();
    hall.umpire("advance");
    hall.umpire("deadline", "'seconds':600");
    awaitText(*app, "clock", "07:00");
    awaitText(*app, "countdown", "Orders due in 9:");
}

TEST_F(Laptop, HoldsASecondSeatThatTheUmpireHandsItAndCoversBoth) {
    hall.umpire("advance");
    hall.umpire("move_seat", "'seat':'chief','to':'blue'");
    pick(*app, "seat-chooser", "General chief");
    EXPECT_EQ(viewIn(*app).seat.text, "chief");
    click(*app, "shared-screen");
    click(*app, "cover");
    for (const QWidget* map : app->findChildren<QWidget*>("map")) EXPECT_FALSE(map->isVisible());
    click(*app, "uncover blue");
    click(*app, "go-ahead");
    EXPECT_EQ(viewIn(*app).seat.text, "blue");

    click(*app, "another-seat");
    type(*app, "code", qs(hall.server.seating().code({"red"})));
    click(*app, "join");
    awaitText(*app, "briefing", "You are General red. It is 16 Aug 07:00");
    hall.umpire("free_seat", "'seat':'red'");
    awaitText(*app, "join-trouble", "freed this seat");
    click(*app, "back-to-desk");
    EXPECT_NE(shown(*app, "uncover chief"), nullptr);
}

TEST_F(Laptop, ASeatWithAPinIsShownOnlyToWhoeverGivesIt) {
    const auto givePin = [&](const QString& pin) {
        auto& dialog = the<QInputDialog>(*app, "pin");
        dialog.setTextValue(pin);
        dialog.accept();
    };
    click(*app, "choose-pin");
    givePin("1870");
    app.reset();
    for (const QString pin : {"1871", "1870"}) {
        PlayerWindow& window = *(app = std::make_unique<PlayerWindow>());
        window.show();
        window.resume();
        click(window, "uncover blue");
        givePin(pin);
        EXPECT_EQ(window.findChild<QWidget*>("map")->isVisible(), pin == "1870");
        app.reset();
    }
}

TEST_F(Laptop, DoesNotSpendAnAssistantsCard) {
    hall.umpire("assistant");
    click(*app, "another-seat");
    type(*app, "code", qs(hall.server.seating().code({"@assistant-1"})));
    click(*app, "join");
    awaitText(*app, "join-trouble", "in a web browser");
    EXPECT_NE(hall.server.seating().code({"@assistant-1"}), "");
}

}  // namespace
}  // namespace estafette::test
