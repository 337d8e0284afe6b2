#include "core/common/base/built_in.h"
#include "core/common/base/limits.h"
#include "referee-app/hall/seats.h"
#include "tests/apps/caller.h"
#include "tests/apps/relay.h"

namespace estafette::test {
namespace {

TEST(Server, SendsASeatTheSameBytesWhateverAnUnseenEnemyDoes) {
    std::vector<Words> records;
    for (const bool marches : {false, true}) {
        Hosted hall(facing({80, 0}, {"line 3", "hussars 4"}));
        Caller blue(hall);
        Caller red(hall);
        const Node welcome = blue.hello(hall, "blue");
        red.hello(hall, "red");
        if (marches) red.ask("{'do':'order','as':'red','pawn':'p1','steps':[{'march':'Here'}]}");
        blue.ask("{'fetch':'" + welcome["map"].text + "','part':0}");
        blue.ask("{'do':'order','as':'blue','pawn':'f1','steps':[{'march':'There'}]}");
        hall.umpire("advance");
        blue.ask("{'do':'view','as':'blue'}");
        EXPECT_EQ(hall.campaign.host().world().pawns.at({"p1"}).at().x < 80, marches);
        records.emplace_back(blue.heard.begin() + 1, blue.heard.end());  // The welcome holds a random token.
    }
    EXPECT_THAT(records[0], Contains(HasSubstr("\"patch\"")));
    EXPECT_EQ(records[0], records[1]);
}

TEST(Server, ServesNothingBeforeAHelloAndNoOtherSeatAfter) {
    const Hosted hall(armyAndCorps(6));
    Caller stranger(hall);
    EXPECT_EQ(stranger.ask("{'do':'view'}")["key"].text, "join-game.hello-first");
    stranger.awaitEnd();
    Caller blue(hall);
    blue.hello(hall, "blue");
    for (const std::string other :
         {"{'do':'view','as':'chief'}", "{'do':'advance'}", "{'do':'seats'}", "{'do':'view','as':'@assistant-1'}"})
        EXPECT_EQ(blue.ask(other)["key"].text, "host.not-your-seat");
    for (const std::string verb : {"advance", "undo", "log", "history", "seal", "branch", "relocate", "forge", "aim"})
        EXPECT_EQ(blue.ask("{'as':'blue','do':'" + verb + "'}")["key"].text, "host.umpire-only");
    for (const std::string verb : {"seats", "free_seat", "move_seat", "assistant", "deadline", "browsers", "backup",
                                   "spare", "let_in", "take_over", "public_url"})
        EXPECT_EQ(blue.ask("{'as':'blue','do':'" + verb + "'}")["key"].text, "host.unknown-verb");
}

TEST(Server, FreeingASeatLocksItsHolderAndHisCardOut) {
    Hosted hall(armyAndCorps(6));
    Caller blue(hall);
    const std::string card = hall.server.seating().card({"blue"});
    const std::string token = blue.hello(hall, "blue")["token"].text;
    EXPECT_TRUE(hall.server.isConnected({"blue"}));
    hall.umpire("free_seat", "'seat':'blue'");
    blue.awaitEnd();
    EXPECT_FALSE(hall.server.isConnected({"blue"}));
    EXPECT_EQ(Caller(hall).ask("{'hello':1,'token':'" + token + "'}")["key"].text, "join-game.wrong-token");
    EXPECT_EQ(Caller(hall).ask("{'hello':1,'code':'" + card + "'}")["key"].text, "join-game.wrong-code");
    EXPECT_TRUE(Caller(hall).hello(hall, "blue")["ok"].isTrue());
}

TEST(Server, ACodeWorksAgainOnlyForTheDeviceWhoseWelcomeWasLost) {
    Hosted hall(armyAndCorps(6));
    const std::string hello = "{'hello':1,'code':'" + hall.server.seating().card({"blue"}) + "'";
    EXPECT_TRUE(Caller(hall).ask(hello + ",'claim':'mine'}")["ok"].isTrue());
    for (const std::string other : {"}", ",'claim':'his'}"})
        EXPECT_FALSE(Caller(hall).ask(hello + other)["ok"].isTrue());
    EXPECT_TRUE(Caller(hall).ask(hello + ",'claim':'mine'}")["ok"].isTrue());
    hall.umpire("free_seat", "'seat':'blue','keep_card':true");
    EXPECT_TRUE(Caller(hall).ask(hello + "}")["ok"].isTrue());
}

TEST(Server, GuessingIsSlowedButATokenIsNeverHeldUp) {
    const Hosted hall(armyAndCorps(6));
    const std::string token = Caller(hall).hello(hall, "blue")["token"].text;
    std::string key;
    for (int guess = 0; guess < 20 && key != "join-game.slow-down"; ++guess)
        key = Caller(hall).ask("{'hello':1,'code':'AAAA-AAAA'}")["key"].text;
    EXPECT_EQ(key, "join-game.slow-down");
    EXPECT_TRUE(Caller(hall).ask("{'hello':1,'token':'" + token + "'}")["ok"].isTrue());
}

TEST(Server, AStaleConnectionGivesWayToItsOwner) {
    const Hosted hall(armyAndCorps(6));
    Relay asleep(hall.address());
    Caller stale(asleep.address(), Caller::encrypted);
    const std::string token = stale.hello(hall, "blue")["token"].text;
    asleep.freeze();
    Caller back(hall);
    EXPECT_TRUE(back.ask("{'hello':1,'token':'" + token + "'}")["ok"].isTrue());
    EXPECT_TRUE(back.ask("{'do':'ready','as':'blue'}")["ok"].isTrue());
}

TEST(Server, NoOtherVersionJoinsInSilence) {
    const Hosted hall(armyAndCorps(6));
    const std::string code = ",'code':'" + hall.server.seating().code({"blue"}) + "'}";
    EXPECT_THAT(Caller(hall).ask("{'hello':2" + code)["error"].text,
                HasSubstr("speaks protocol 2 and the umpire's speaks 1"));
    Caller older(hall);
    EXPECT_EQ(older.ask("{'hello':1,'release':'0.0.1'" + code)["release"].text, built_in::version());
    EXPECT_EQ(stateOfSeat(hall.server, {"blue"}), "Version 0.0.1!");
}

TEST(Server, DropsJunkAndExcessAndServesTheRest) {
    const Hosted hall(armyAndCorps(6));
    Caller chief(hall);
    chief.hello(hall, "chief");
    const std::string hello = "{'hello':1,'token':'" + Caller(hall).hello(hall, "blue")["token"].text + "'}";
    const std::map<std::string, Words> offences{{"input.not-json", {"not json"}},
                                                {"input.malformed", {"[1]"}},
                                                {"limit.nesting", {std::string(100, '[') + std::string(100, ']')}},
                                                {"limit.command", {std::string(1'100'000, ' ')}},
                                                {"limit.rate", Words(200, "{\"ping\":1}")}};
    for (const auto& [key, messages] : offences) {
        Caller blue(hall);
        blue.ask(hello);
        for (const std::string& message : messages) blue.sendTextMessage(qs(message));
        blue.awaitEnd();
        EXPECT_EQ(parseJson(blue.heard.back())["key"].text, key);
        EXPECT_TRUE(chief.ask("{'do':'view','as':'chief'}")["ok"].isTrue());
    }
    for (const QByteArray& bytes :
         {QByteArray("\x16junk junk junk"), QByteArray("\0\1\2\r\n\r\n", 7), QByteArray(20'000, 'A')})
        EXPECT_THAT(fetched(hall, bytes), Not(HasSubstr("HTTP")));
    EXPECT_TRUE(chief.ask("{'do':'view','as':'chief'}")["ok"].isTrue());
}

TEST(Server, DropsAClientThatStopsReading) {
    Hosted hall(armyAndCorps(6));
    Caller chief(hall);
    chief.hello(hall, "chief");
    Relay deaf(hall.address());
    Caller blue(deaf.address(), Caller::encrypted);
    blue.hello(hall, "blue");
    deaf.freeze();
    // With no event handled meanwhile, so that it is the backlog that drops it and not the silence.
    const Seating::Admission bulky{{"blue"}, std::string(limits::megabyte, 'x')};
    for (int sent = 0; sent < 100 && hall.server.isConnected({"blue"}); ++sent)
        hall.server.holderOf({"blue"})->grant(bulky);
    EXPECT_FALSE(hall.server.isConnected({"blue"}));
    EXPECT_TRUE(chief.ask("{'do':'view','as':'chief'}")["ok"].isTrue());
}

TEST(Server, StrangersCannotFillTheHallAgainstAPlayer) {
    const Hosted hall(armyAndCorps(6));
    Caller chief(hall);
    chief.hello(hall, "chief");
    std::vector<std::unique_ptr<Caller>> crowd;
    while (crowd.size() < 127) {
        crowd.push_back(std::make_unique<Caller>(hall, Caller::plain));
        crowd.back()->ask("{'hello':1,'display':true}");
    }
    std::vector<std::unique_ptr<QTcpSocket>> mute;
    while (mute.size() < 140) {
        mute.push_back(std::make_unique<QTcpSocket>());
        mute.back()->connectToHost(QHostAddress::LocalHost, hall.server.port());
        QTest::qWait(1);
    }
    EXPECT_TRUE(Caller(hall).hello(hall, "blue")["ok"].isTrue());
    crowd.front()->awaitEnd();
    EXPECT_THAT(crowd.front()->heard.back(), HasSubstr("limit of 128 connections"));
    EXPECT_TRUE(hall.server.isConnected({"chief"}));
}

TEST(Server, ServesItsOwnPageAndNoOtherFileOrOrigin) {
    const Hosted hall(armyAndCorps(6));
    const auto get = [&](const QByteArray& path) {
        return fetched(hall, "GET " + path + " HTTP/1.1\r\nHost: hall\r\n\r\n");
    };
    EXPECT_THAT(get("/"), AllOf(HasSubstr("200 OK"), HasSubstr("default-src 'self'"), HasSubstr("<title>Estafette")));
    const QByteArray ground = "/ground/" + QByteArray::fromStdString(Caller(hall).hello(hall, "blue")["map"].text);
    EXPECT_THAT(get(ground + "/places.json"), HasSubstr("\"Goal\""));
    EXPECT_THAT(get(ground + "/4/0/-1"), HasSubstr("image/"));
    for (const QByteArray& path : {QByteArray("/game.campaign"), QByteArray("/../web/index.html"),
                                   QByteArray("/types.d.ts"), ground + "/scenario.toml", ground + "/99/0/0"})
        EXPECT_THAT(get(path), HasSubstr("404")) << path.toStdString();
    EXPECT_FALSE(Caller(hall, Caller::plain, "http://page.invalid").isAccepted());
    EXPECT_FALSE(Caller(hall, Caller::encrypted, "http://" + hall.address()).isAccepted());
    EXPECT_TRUE(Caller(hall, Caller::plain, "http://" + hall.address()).isAccepted());
}

TEST(Server, TheUmpireCanTurnOffBrowsers) {
    Hosted hall(armyAndCorps(6));
    const QString page = "http://" + hall.address();
    Caller display(hall, Caller::plain, page);
    Caller laptop(hall);
    display.ask("{'hello':1,'display':true}");
    laptop.hello(hall, "chief");
    hall.umpire("browsers", "'allow':false");
    display.awaitEnd();
    EXPECT_THAT(Caller(hall, Caller::plain, page).ask("{'hello':1,'display':true}")["error"].text,
                HasSubstr("turned off"));
    EXPECT_THAT(fetched(hall, "GET / HTTP/1.1\r\n\r\n"), AllOf(HasSubstr("403"), HasSubstr("turned off")));
    EXPECT_TRUE(hall.server.isConnected({"chief"}));
}

TEST(Server, AtTheDeadlineTheTurnIsPlayedWithStandingOrders) {
    Hosted hall(armyAndCorps(6));
    Caller display(hall, Caller::plain);
    display.ask("{'hello':1,'display':true}");
    hall.umpire("order", "'pawn':'f1','steps':[{'march':'Goal'}]");
    hall.umpire("ready", "'as':'chief'");
    hall.umpire("deadline", "'seconds':1");
    await("the countdown to end", [&] { return display.hasHeard("\"deadline\":false") && display.hasHeard("07:00"); });
    EXPECT_TRUE(display.hasHeard("\"deadline\":1"));
    const Host& host = hall.campaign.host();
    EXPECT_GT(host.viewAs({"blue"}).pawns.at(0).x, 10);
    EXPECT_THAT(host.viewAs({"blue"}).journal.at(0).text, HasSubstr("standing orders"));
    EXPECT_THAT(host.viewAs({"chief"}).journal, IsEmpty());
    EXPECT_EQ(display.ask("{'do':'view','as':'@display'}")["key"].text, "join-game.display-only");
}

TEST(Server, OthersAreAnsweredAndPlayWhileTheUmpiresOddsAreWorkedOut) {
    Game game("gravelotte", Game::Kept::onDisk);
    const std::string battle = game.view().battles.at(0).id.text;
    game.close();
    Served server(game.file());
    const auto& [seat, code] = *server.codes.begin();
    Caller player(server.address, Caller::encrypted);
    player.ask("{'hello':1,'code':'" + code.toStdString() + "'}");
    server.write(QByteArray::fromStdString(doubleQuoted("{'do':'odds','runs':2000,'battle':'" + battle + "'}\n")));
    for (const std::string verb : {"view", "ready", "view"})
        EXPECT_TRUE(player.ask("{'do':'" + verb + "','as':'" + seat + "'}")["ok"].isTrue());
    EXPECT_FALSE(server.canReadLine()) << "the odds came first";
}

TEST(Throttles, AllowFiftyCommandsInAnySecond) {
    RateLimit limit;
    for (int i = 0; i < 50; ++i) EXPECT_TRUE(limit.admits({}));
    EXPECT_FALSE(limit.admits(Instant(std::chrono::milliseconds(999))));
    EXPECT_TRUE(limit.admits(Instant(std::chrono::seconds(1))));
}

TEST(Throttles, SlowOnlyTheAddressThatGuesses) {
    GuessLimit limit;
    std::vector<long> waits;
    for (int i = 0; i < 12; ++i) {
        limit.missed("a", {});
        waits.push_back(limit.wait("a", {}).count());
    }
    EXPECT_THAT(waits, ElementsAre(0, 0, 0, 0, 2, 4, 8, 16, 32, 64, 64, 64));
    EXPECT_EQ(limit.wait("b", {}).count(), 0);
}

}  // namespace
}  // namespace estafette::test
