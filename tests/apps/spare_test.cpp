#include <QSettings>

#include "core/umpire/store/backups.h"
#include "player-app/window/player_window.h"
#include "referee-app/windows/spare_window.h"
#include "referee-app/windows/start_window.h"
#include "tests/apps/caller.h"
#include "tests/apps/relay.h"

namespace estafette::test {
namespace {

/// The host is at 127.0.0.2, and sees its spare at 127.0.0.1, so both can have the one port.
struct Spare : testing::Test {
    void SetUp() override {
        QSettings().clear();
        game.close();
        host = std::make_unique<Served>(game.file(), 0, "127.0.0.2");
        port = host->port();
        link = host->ask("{'do':'spare'}")["link"].text;
    }

    static Node hello(const Served& server, const std::string& keys) {
        return Caller(server.address, Caller::encrypted).ask("{'hello':1," + keys + '}');
    }
    static std::string failureOf(const QStringList& arguments) {
        Command command(arguments);
        EXPECT_EQ(command.finish(), 1);
        return command.readAllStandardError().toStdString();
    }

    Game game{armyAndCorps(6), Game::Kept::onDisk};
    Scratch elsewhere;
    Path copy = elsewhere / "spare.campaign";
    std::unique_ptr<Served> host;
    int port = 0;
    std::string link;
};

TEST_F(Spare, TakesOverWithEveryTokenAndThePlayerAppComesAcrossByItself) {
    Following spare(link, copy);
    PlayerWindow app;
    join(app, host->address, host->codes["blue"], host->words);
    const std::string token = hello(*host, "'code':'" + host->codes["chief"].toStdString() + "'")["token"].text;
    host->ask("{'do':'advance'}");
    awaitText(app, "clock", "07:00");
    spare.awaitCopyOf(game.file());
    host->crash();
    clickTab(app, "Letters");
    click(app, "write-letter");
    type(app, "letter-text", "Written in the dark.");
    click(app, "send-letter");
    spare.crash();

    Served heir(copy, port);
    EXPECT_EQ(heir.words, host->words);
    EXPECT_TRUE(hello(heir, "'token':'" + token + "'")["ok"].isTrue());
    EXPECT_EQ(hello(heir, "'code':'" + host->codes["chief"].toStdString() + "'")["key"].text, "join-game.wrong-code");
    await("the letter",
          [&] { return jsonText(heir.ask("{'do':'view','as':'blue'}")).find("in the dark") != std::string::npos; });
}

TEST_F(Spare, TheFirstMachineComesBackAndStopsUntilItTakesTheCampaignBack) {
    Following(link, copy).awaitCopyOf(game.file());
    host->crash();
    Served heir(copy, port);
    heir.ask("{'do':'advance'}");

    Served back(game.file(), port, "127.0.0.2");
    back.awaitNotice("The machine at 127.0.0.1");
    EXPECT_EQ(back.ask("{'do':'advance'}")["key"].text, "store.superseded");
    EXPECT_EQ(hello(back, "'display':true")["reign"]["addresses"].items.at(0).text, heir.address.toStdString());
    EXPECT_TRUE(back.ask("{'do':'take_over'}")["ok"].isTrue());
    heir.awaitNotice("The machine at 127.0.0.2");
    EXPECT_TRUE(back.ask("{'do':'advance'}")["ok"].isTrue());
    heir.crash();
    EXPECT_EQ(Command({"do", qs(pathText(copy))}).ask("{'do':'advance'}")["key"].text, "store.superseded");
}

TEST_F(Spare, AnOldCopyThatIsOpenedWhereTheSpareWasServedSaysSo) {
    Following(link, copy).awaitCopyOf(game.file());
    host->crash();
    const Node reign = hello(Served(copy, port), "'display':true")["reign"];
    Served old(game.file(), port);
    hello(old, "'display':true,'reign':" + jsonText(reign));
    old.awaitNotice("This is an old copy");
}

TEST_F(Spare, WhenTheTwoCannotReachEachOtherTheUmpireIsWarnedAndAPlayerBringsTheNews) {
    Following(link, copy).awaitCopyOf(game.file());
    host->crash();
    const Served heir(copy, 0, "127.0.0.3");
    Served back(game.file(), 0, "127.0.0.4");
    back.awaitNotice("two games are going on");
    Node reign = hello(heir, "'display':true")["reign"];
    Node forged = reign;
    forged.at("addresses").items.at(0) = "127.0.0.9:1";
    EXPECT_TRUE(hello(back, "'display':true,'reign':" + jsonText(forged))["ok"].isTrue());
    EXPECT_EQ(hello(back, "'display':true,'reign':" + jsonText(reign))["key"].text, "join-game.superseded");
    EXPECT_EQ(back.ask("{'do':'advance'}")["key"].text, "store.superseded");
}

TEST_F(Spare, ABackupThatIsOpenedBesideTheGameInPlayGivesWayToIt) {
    const Path backup = pathFrom(host->ask("{'do':'backup'}")["files"].items.at(0).text);
    Served look(backup);
    look.awaitNotice("The machine at 127.0.0.2");
    EXPECT_TRUE(host->ask("{'do':'advance'}")["ok"].isTrue());
}

TEST_F(Spare, RidesOutBreaksAndRestartsWithoutItsCode) {
    Relay relay(host->address);
    auto spare = std::make_unique<Following>(qs(link).replace(host->address, relay.address()).toStdString(), copy);
    relay.cuts = [](bool) { return true; };
    for (int turn = 0; turn < 3; ++turn) host->ask("{'do':'advance'}");
    relay.cuts = [](bool) { return false; };
    spare->awaitCopyOf(game.file());
    spare.reset();
    host->crash();
    host = std::make_unique<Served>(game.file(), port, "127.0.0.2");
    host->ask("{'do':'undo'}");
    Following(link, copy).awaitCopyOf(game.file());
    EXPECT_EQ(clockText(Host(copy, Store::Access::read).world().almanac.now), "10:00");
    EXPECT_FALSE(std::filesystem::exists(elsewhere / "spare (set aside).campaign"));
}

TEST_F(Spare, NeverOverwritesAnotherFileOrAGameThatWentOn) {
    Game other(armyAndCorps(6), Game::Kept::onDisk);
    other.close();
    const std::string bytes = bytesOf(other.file());
    EXPECT_THAT(failureOf({"follow", qs(link), qs(pathText(other.file()))}), HasSubstr("holds another campaign"));
    EXPECT_TRUE(bytesOf(other.file()) == bytes);

    Following(link, copy).awaitCopyOf(game.file());
    EXPECT_TRUE(Command({"do", qs(pathText(copy))}).ask("{'do':'advance'}")["ok"].isTrue());
    Following(link, copy).awaitCopyOf(game.file());
    EXPECT_EQ(clockText(Host(elsewhere / "spare (set aside).campaign", Store::Access::read).world().almanac.now),
              "07:00");
}

TEST_F(Spare, NoSeatNoUsedCodeAndNoForgottenSpareGetsACopy) {
    const std::string token = hello(*host, "'code':'" + host->codes["blue"].toStdString() + "'")["token"].text;
    for (const std::string& secret : {token, host->codes["red"].toStdString()})
        EXPECT_EQ(hello(*host, "'spare':'" + secret + "'")["key"].text, "spare.wrong-code");
    Following spare(link, copy);
    EXPECT_THAT(failureOf({"follow", qs(link), qs(pathText(elsewhere / "second.campaign"))}),
                HasSubstr("has been used"));
    EXPECT_FALSE(std::filesystem::exists(elsewhere / "second.campaign"));
    host->ask("{'do':'spare','forget':true}");
    EXPECT_EQ(spare.finish(), 1);
}

TEST_F(Spare, FromTheFirstScreenItFollowsAndTakesOverInOneClick) {
    StartWindow start(bundled(), {"127.0.0.1", {}});
    start.show();
    click(start, "be-spare");
    QWidget& spare = openWindow<SpareWindow>();
    type(spare, "host-address", host->address);
    type(spare, "spare-code", qs(link).section('#', 1).section('.', 0, 0));
    click(spare, "follow");
    awaitText(spare, "check-words", host->words.toStdString());
    click(spare, "same-words");
    awaitText(spare, "follow-state", "Following");
    host->ask("{'do':'advance'}");
    const Path file = toPath(QSettings().value("recent").toStringList().front());
    await("the turn", [&] { return Store(file, Store::Access::read).line().size() == 2; });
    host->crash();
    awaitText(spare, "follow-state", "does not answer");
    photograph(spare, "spare");
    click(spare, "take-over");
    QWidget& umpire = openWindow<UmpireWindow>();
    awaitText(umpire, "clock", "07:00");
    EXPECT_THAT(QSettings().value("recent").toStringList().front().toStdString(),
                AllOf(HasSubstr(Store(game.file(), Store::Access::read).load().world.almanac.title),
                      Not(HasSubstr("Spare copy"))));

    Served back(game.file(), port, "127.0.0.2");
    back.awaitNotice("has taken over");
    back.ask("{'do':'take_over'}");
    awaitText(umpire, "superseded", "127.0.0.2");
    photograph(umpire, "superseded");
}

}  // namespace

}  // namespace estafette::test
