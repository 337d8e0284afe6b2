#include <QMessageBox>
#include <QSettings>

#include "core/common/base/limits.h"
#include "referee-app/windows/umpire_window.h"
#include "tests/apps/posix/mail_servers.h"

namespace estafette::test {
namespace {

const Words french{"bazaine", "frossard", "canrobert", "ladmirault"};
const Words german{"frederick-charles", "alvensleben", "voigts-rhetz", "manstein"};

struct ThroughTheMail : testing::Test {
    static std::string addressOf(const std::string& seat) { return seat + "@home.example"; }

    void open(const Words& players) {
        QSettings().remove("mail");
        seats = players;
        Host::create(readScenario(bundled().scenario("road-to-verdun"), bundled(), {.seed = "1"}), file);
        window = std::make_unique<UmpireWindow>(file, Door{"127.0.0.1", 0});
        window->resize(1366, 720);
        window->show();
        chooseFromMenu(*window, "Play by");
        photograph(*window, "post-empty");
        click(*window, "post-players");
        for (const std::string& seat : seats) type(*window, qs("address-" + seat), qs(addressOf(seat)));
        photograph(*QApplication::activeModalWidget(), "post-players");
        click(*window, "staff-play-rest");
        click(*window, "go-ahead");
        click(*window, "post-account");
        for (const auto& [name, text] : {std::pair("address", servers.account.address),
                                         {"password", servers.account.password},
                                         {"smtp", servers.account.smtp},
                                         {"imap", servers.account.imap},
                                         {"certificate", servers.account.certificate}})
            type(*window, QString("mail-") + name, qs(text));
        photograph(*QApplication::activeModalWidget(), "post-account");
        click(*window, "go-ahead");
        // The tests have no keychain.
        await("word of the keychain", [&] { return window->findChild<QMessageBox*>() != nullptr; });
        window->findChild<QMessageBox*>()->accept();
    }

    /// And waits until the mail has moved.
    void press(const char* button) {
        click(*window, button);
        ++clicks;
        QTest::qWait(1);
        ASSERT_TRUE(QTest::qWaitFor([&] { return window->findChild<QWidget*>("post-fetch")->isEnabled(); }, 120'000));
    }

    [[nodiscard]] std::string lastTo(const std::string& seat) const { return servers.mailOf(addressOf(seat)).back(); }
    [[nodiscard]] std::string wordsTo(const std::string& seat) const { return post::parseMail(lastTo(seat)).text; }
    void reply(const std::string& seat, const std::string& words) const {
        servers.deliver(replyTo(lastTo(seat), addressOf(seat), words));
    }

    /// Four clicks, if there is no battle.
    void playTurn(const std::map<std::string, std::string>& orders) {
        for (const std::string& seat : seats) reply(seat, orders.contains(seat) ? orders.at(seat) : "No change");
        clicks = 0;
        press("post-fetch");
        EXPECT_THAT(textOf(*window, "post-status"), HasSubstr("Everyone has replied"));
        for (const auto& entry : orders) EXPECT_THAT(wordsTo(entry.first), HasSubstr("THIS WAS UNDERSTOOD"));
        photograph(*window, "post-fetched");
        press("post-look");
        photograph(*window, "post-look");
        press("post-play");
        photograph(*window, "post-played");
        press("post-send");
    }

    MailServers servers;
    Scratch folder;
    Path file = folder / "game.campaign";
    Words seats;
    int clicks = 0;
    std::unique_ptr<UmpireWindow> window;
};

TEST_F(ThroughTheMail, EightSeatsPlayThreeDaysWithABattleAtFourClicksAQuietTurn) {
    Words all = french;
    all.insert(all.end(), german.begin(), german.end());
    open(all);
    press("post-send");

    playTurn({{"frossard", "Bonjour,\n\nVergé : se retrancher.\nLapasset : tenir Rezonville\n\nCordialement,\nAnne"},
              {"bazaine", "To Frossard: Stand where you are, and watch the Gorze road.\n\nGoal: north"}});
    EXPECT_EQ(clicks, 4);
    EXPECT_THAT(wordsTo("frossard"), HasSubstr("watch the Gorze road"));
    for (const std::string& seat : german)
        EXPECT_THAT(wordsTo(seat), AllOf(HasSubstr("17 Aug"), Not(HasSubstr("Gorze road")), Not(HasSubstr("Vergé"))));

    playTurn({{"alvensleben", "All: attack Rezonville via Gorze"},
              {"voigts-rhetz", "The infantry: march to Chambley. If you hear guns, march to them."},
              {"frossard", "All: halt. On contact, hold."}});
    awaitText(*window, "post-status", "club night");
    EXPECT_THAT(wordsTo("frossard"), HasSubstr("club night"));
    EXPECT_THAT(wordsTo("manstein"), Not(HasSubstr("club night")));
    clickTab(*window, "Club night");
    photograph(*window, "post-club-night");
    click(*window, "club-result");
    pick(*window, "club-hour", "15:00");
    click(*window, "go-ahead");
    pick(*window, "holds", "France");
    click(*window, "go-ahead");
    click(*window, "book");
    press("post-play");
    while (textOf(*window, "post-status").find("club night") != std::string::npos) {
        press("club-quick");
        EXPECT_THAT(textOf(*window, "post-status"), testing::StartsWith("Battle of"));
    }
    press("post-send");
    EXPECT_THAT(wordsTo("frossard"), testing::ContainsRegex("holds the field.*The same goes for: .*Vergé"));
    EXPECT_THAT(wordsTo("alvensleben"), HasSubstr("falls back"));

    playTurn({});
    EXPECT_EQ(clicks, 4);
    for (const std::string& seat : seats) EXPECT_THAT(wordsTo(seat), HasSubstr("19 Aug")) << seat;
    EXPECT_THAT(servers.inbox(), SizeIs(24));
    window.reset();
    EXPECT_THAT(bytesOf(file), Not(HasSubstr("sabre")));
    for (const QString& key : QSettings().allKeys()) EXPECT_NE(QSettings().value(key), "sabre");
}

TEST_F(ThroughTheMail, AFailureHalfWayIsResumedWithNobodyWrittenToTwice) {
    open(french);
    servers.misbehave(addressOf("frossard"), "refuse");
    servers.misbehave(addressOf("canrobert"), "hang-up");
    press("post-send");
    EXPECT_THAT(textOf(*window, "post-seats"), AllOf(HasSubstr("Could not be sent"), HasSubstr("May not have gone")));
    photograph(*window, "post-failed");
    for (const std::string& seat : seats) servers.misbehave(addressOf(seat), "");
    press("post-send");
    for (const std::string& seat : seats) EXPECT_THAT(servers.mailOf(addressOf(seat)), SizeIs(1)) << seat;
}

TEST_F(ThroughTheMail, WhatIsNotAPlayersReplyWaitsOrIsLeftUnreadAndNamed) {
    open({"frossard", "alvensleben"});
    press("post-send");
    servers.deliver("From: shop@spam.example\r\nSubject: Cheap hussars\r\n\r\nBuy now.\r\n");
    servers.deliver(replyTo(lastTo("frossard"), "other@work.example", "Vergé: march to Gorze"));
    std::string huge = replyTo(lastTo("frossard"), addressOf("frossard"), "Vergé: march to Ars");
    while (huge.size() <= limits::mailBytes) huge += "\r\n> " + std::string(900, 'x');
    servers.deliver(huge);
    press("post-fetch");
    EXPECT_THAT(textOf(*window, "post-matters"), HasSubstr("other@work.example"));
    EXPECT_THAT(servers.mailOf("other@work.example"), IsEmpty());
    EXPECT_THAT(textOf(*window, "post-status"), HasSubstr("Frossard"));
    photograph(*window, "post-matters");
    clickRow(*window, "post-matters", "left in the mailbox");
    EXPECT_THAT(textOf(*window, "matter-text"), AllOf(HasSubstr("Cheap hussars"), HasSubstr("larger than 25 MB")));
    EXPECT_THAT(servers.inbox(), SizeIs(3));
    for (const QString& name : servers.inbox()) EXPECT_FALSE(name.section(':', 1).contains('S')) << name.toStdString();

    clickRow(*window, "post-matters", "other@work.example");
    click(*window, "matter-first");
    click(*window, "go-ahead");
    awaitText(*window, "post-answer", "march to Gorze");
    await("his answer", [&] { return servers.mailOf(addressOf("frossard")).size() == 2; });
}

TEST_F(ThroughTheMail, AQuestionGoesFromTheListOnceItIsAnswered) {
    open({"frossard"});
    press("post-send");
    servers.deliver(replyTo(lastTo("frossard"), addressOf("frossard"), "Umpire: is it raining?"));
    press("post-fetch");
    clickRow(*window, "post-matters", "has written to you");
    click(*window, "matter-first");
    type(*window, "ruling-text", "It is.");
    click(*window, "go-ahead");
    EXPECT_THAT(textOf(*window, "post-matters"), Not(HasSubstr("has written to you")));
}

TEST(MailServer, NothingIsSentWithoutTlsATrustedCertificateAndThePassword) {
    const MailServers servers;
    const std::atomic<bool> never = false;
    const auto sending = [&](const std::function<void(post::Account&)>& change) {
        post::Account account = servers.account;
        change(account);
        return refusalOf([&] { static_cast<void>(post::MailServer(account, never).send({.to = "a@home.example"})); });
    };
    EXPECT_THAT(sending([&](auto& one) { one.smtp = servers.withoutTls; }), HasSubstr("no encryption"));
    EXPECT_THAT(sending([](auto& one) { one.certificate.clear(); }), HasSubstr("cannot be trusted"));
    EXPECT_THAT(sending([](auto& one) { one.smtp.replace(0, 9, "localhost"); }), HasSubstr("cannot be trusted"));
    EXPECT_THAT(sending([](auto& one) { one.password = "lance"; }), HasSubstr("password"));
    EXPECT_THAT(servers.mailOf("a@home.example"), IsEmpty());
    post::Account untrusting = servers.account;
    untrusting.certificate.clear();
    EXPECT_THAT(refusalOf([&] { static_cast<void>(post::MailServer(untrusting, never).fetch({}, {}, {})); }),
                HasSubstr("cannot be trusted"));
}

}  // namespace
}  // namespace estafette::test
