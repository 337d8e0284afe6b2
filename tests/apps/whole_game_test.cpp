#include "player-app/window/player_window.h"
#include "tests/apps/driving.h"

namespace estafette::test {
namespace {

void march(QWidget& window, const std::string& pawn, const Place& place) {
    clickPawn(window, pawn);
    clickGround(window, place.at);
    awaitText(window, "preview", "March to " + place.name + ": done at");
    click(window, "send-order");
    await("the order", [&] { return viewIn(window).findPawn({pawn})->order.find(place.name) != std::string::npos; });
}

TEST(WholeGame, TwoPlayersClickTheirWayToContactAndOutliveTheServer) {
    Game game("first-contact", Game::Kept::onDisk);
    const Place goal = game.host().map()->place("Mars-la-Tour");
    game.close();
    auto server = std::make_unique<Served>(game.file());
    PlayerWindow french;
    PlayerWindow prussian;
    join(french, server->address, server->codes.at("frossard"), server->words);
    join(prussian, server->address, server->codes.at("alvensleben"), server->words);
    EXPECT_THAT(textOf(french, "briefing"), HasSubstr("take Mars-la-Tour"));

    march(french, "f1", goal);
    march(prussian, "p1", goal);
    click(french, "ready");
    awaitText(french, "ready", "waiting for the umpire");
    EXPECT_THAT(viewIn(french).contacts, IsEmpty());
    for (int turn = 0; turn < 4 && server->ask("{'do':'view'}")["view"]["battles"].items.empty(); ++turn)
        server->ask("{'do':'advance'}");
    awaitText(french, "news", "Engaged");
    awaitText(prussian, "news", "Engaged");
    EXPECT_THAT(viewIn(french).contacts, Not(IsEmpty()));

    const Node before = server->ask("{'do':'view'}")["view"];
    const int port = server->address.section(':', 1).toInt();
    server->crash();
    awaitText(prussian, "outage", "Out of touch");
    clickPawn(prussian, "p1");
    click(prussian, "attack");
    EXPECT_EQ(jsonText(toNode(Host(game.file(), Store::Access::read).umpiresView())),
              jsonText(toNode(viewFrom(before))));

    server = std::make_unique<Served>(game.file(), port);
    awaitText(prussian, "about-pawn", "Engaged, and attacking");
    ASSERT_TRUE(
        server
            ->ask("{'do':'result','battle':'" + before["battles"].items.at(0)["id"].text + "','holds':'prussia'}")["ok"]
            .isTrue());
    const std::string later = server->ask("{'do':'advance'}")["time"].text;
    awaitText(french, "clock", later.substr(11));
    clickTab(french, "Journal");
    awaitText(french, "journal", "falls back");
}

}  // namespace
}  // namespace estafette::test
