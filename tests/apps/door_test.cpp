#include <QComboBox>
#include <QSettings>

#include "player-app/connection/sealed_line.h"
#include "player-app/window/player_window.h"
#include "referee-app/windows/umpire_window.h"
#include "tests/apps/caller.h"
#include "tests/apps/relay.h"

namespace estafette::test {
namespace {

std::string knockWith(const std::string& card, const std::string& claim) {
    return "{'hello':1,'knock':true,'code':'" + card + "','claim':'" + claim + "'}";
}

TEST(Door, AUsedCardIsToldNothingUntilTheUmpireLetsItIn) {
    Hosted hall(armyAndCorps(6));
    const std::string card = hall.server.seating().card({"blue"});
    Caller old(hall);
    const std::string token = old.hello(hall, "blue")["token"].text;
    Caller stranger(hall);
    Caller owner(hall);
    const std::string his = jsonText(stranger.ask(knockWith(card, "a photograph"))["knocked"]);
    const std::string number = jsonText(owner.ask(knockWith(card, "his new phone"))["knocked"]);
    if (number == "null") GTEST_SKIP() << "one time in 900 the two draw the same number, and the later is sent away";
    hall.umpire("advance");
    EXPECT_TRUE(old.ask("{'do':'view','as':'blue'}")["ok"].isTrue());
    EXPECT_THAT(hall.server.wordsFor(*hall.server.knocking().front()),
                AllOf(HasSubstr(his), HasSubstr("would be locked out")));

    hall.umpire("let_in", "'number':" + number);
    await("his view", [&] { return owner.hasHeard("\"view\""); });
    old.awaitEnd();
    EXPECT_EQ(Caller(hall).ask("{'hello':1,'token':'" + token + "'}")["key"].text, "join-game.wrong-token");
    EXPECT_EQ(stranger.ask("{'do':'view','as':'blue'}")["key"].text, "join-game.hello-first");
    EXPECT_THAT(stranger.heard, SizeIs(2));
}

TEST(Door, ANewCardTurnsAwayWhoeverWaitsWithTheOld) {
    Hosted hall(armyAndCorps(6));
    const std::string card = hall.server.seating().card({"blue"});
    Caller(hall).hello(hall, "blue");
    Caller stranger(hall);
    stranger.ask(knockWith(card, "his"));
    hall.umpire("free_seat", "'seat':'blue'");
    stranger.awaitEnd();
    EXPECT_EQ(Caller(hall).ask(knockWith(card, "his"))["key"].text, "join-game.wrong-code");
}

TEST(Door, APlainLineGetsNoSeatAndSpendsNoCard) {
    const Hosted hall(armyAndCorps(6));
    EXPECT_EQ(Caller(hall, Caller::plain).hello(hall, "blue")["key"].text, "join-game.plain-line");
    const std::string token = Caller(hall).hello(hall, "blue")["token"].text;
    EXPECT_EQ(Caller(hall, Caller::plain).ask("{'hello':1,'token':'" + token + "'}")["key"].text,
              "join-game.plain-line");
}

TEST(Door, ASealedLineOpensOnlyToTheCampaignThatTheLinkNames) {
    Hosted hall(armyAndCorps(6));
    const Hosted other(armyAndCorps(6));
    const auto outcome = [&](const QString& address) {
        SealedLine line(Ticket::fromLink(hall.server.linkFor("CODE", address)));
        std::string what;
        QObject::connect(&line, &MessageLine::opened, [&] { what = "opened"; });
        QObject::connect(&line, &SealedLine::metStranger, [&] { what = "stranger"; });
        await("the line", [&] { return !what.empty(); });
        return what;
    };
    EXPECT_EQ(outcome(hall.address()), "opened");
    EXPECT_EQ(outcome(other.address()), "stranger");
    Greeting forged = hall.server.hall().identity.greeting;
    forged.key = noise::publicKeyOf(noise::newSecretKey());
    EXPECT_THROW(static_cast<void>(Greeting::from(forged.text())), Refusal) << "the right words over another's key";
}

TEST(Door, TheUmpireSeesACardUsedAndLetsItsOwnerBackInWithOneClickAndHisDrafts) {
    QSettings().clear();
    Game game(armyAndCorps(6), Game::Kept::onDisk);
    game.close();
    UmpireWindow umpire(game.file(), {"127.0.0.1", 0});
    umpire.show();
    Server& server = umpire.umpire().server();
    const std::string card = server.seating().card({"blue"});
    PlayerWindow app;
    app.show();
    const auto scan = [&] {
        type(app, "address", server.linkFor(card, server.addresses().front()));
        click(app, "join");
    };
    scan();
    clickRow(app, "pawns", "Pawn f1");
    type(app, "item-march", "Goal");
    awaitText(umpire, "cards-used", "General blue (127.0.0.1)");

    Caller borrowed(server.addresses().front(), Caller::encrypted);
    borrowed.ask(knockWith(card, "a borrowed phone"));
    click(umpire, "let-in");
    awaitText(app, "join-trouble", "freed this seat");
    scan();
    awaitText(umpire, "knock", "the number " + textOf(app, "knock-number"));
    photograph(umpire, "knock");
    click(umpire, "let-in");
    awaitText(app, "pawns", "Order not sent yet");
}

TEST(Addresses, TheDeadAreLeftOutAndTheVirtualComeLast) {
    const auto card = [](const char* address, const char* name, QNetworkInterface::InterfaceType type,
                         bool live = true) { return Network{QHostAddress(address), name, type, live}; };
    Words offered;
    for (const Network& one : worthOffering(
             {card("127.0.0.1", "lo", QNetworkInterface::Loopback),
              card("192.168.122.1", "virbr0", QNetworkInterface::Ethernet, false),
              card("192.168.56.1", "VirtualBox Host-Only Network", QNetworkInterface::Ethernet),
              card("169.254.3.4", "eth0", QNetworkInterface::Ethernet),
              card("fe80::1", "wlan0", QNetworkInterface::Wifi), card("10.0.0.7", "wlan0", QNetworkInterface::Wifi)}))
        offered.push_back(addressText(one.address, 18700).toStdString());
    EXPECT_THAT(offered, ElementsAre("10.0.0.7:18700", "169.254.3.4:18700", "192.168.56.1:18700"));
    EXPECT_EQ(clientAt(QHostAddress("2001:db8:1:2::7")), clientAt(QHostAddress("2001:db8:1:2:ffff::9")));
    EXPECT_NE(clientAt(QHostAddress("2001:db8:1:2::7")), clientAt(QHostAddress("2001:db8:1:3::7")));
}

TEST(HallCheck, SaysWhichAddressWhetherADeviceGotThroughAndThatAProxyIsDead) {
    Game game(armyAndCorps(6), Game::Kept::onDisk);
    game.close();
    UmpireWindow umpire(game.file(), {"127.0.0.1", 0});
    umpire.show();
    Server& server = umpire.umpire().server();
    const Relay dead("127.0.0.1:1");
    chooseFromMenu(umpire, "Players who are");
    type(umpire, "public-address", "https://" + dead.address());
    click(umpire, "go-ahead");
    chooseFromMenu(umpire, "hall's network");
    awaitText(umpire, "check-link", "http://" + server.addresses().front().toStdString() + "/#check");
    awaitText(umpire, "check-trouble", "on no network");
    Caller itself(server.addresses().front(), Caller::plain);
    itself.ask("{'hello':1,'display':true}");
    awaitText(umpire, "check-result", "proves nothing");
    emit server.visited({QHostAddress("192.0.2.7")}, true);
    awaitText(umpire, "check-result", "192.0.2.7 has got through");
    photograph(*shown(umpire, "check-result")->window(), "hall-check");
    pick(umpire, "check-address", "elsewhere");
    awaitText(umpire, "check-trouble", "does not lead to this campaign");
    emit server.visited({QHostAddress("192.0.2.7")}, true);
    EXPECT_THAT(textOf(umpire, "check-result"), HasSubstr("No phone"))
        << "a phone in the hall says nothing of the proxy";
}

}  // namespace

}  // namespace estafette::test
