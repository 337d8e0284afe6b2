// The umpire's list, his phone, and what else the hall keeps for its tables.
#include <QSignalSpy>
#include <QtWidgets>

#include "player-app/window/player_window.h"
#include "referee-app/server/agenda.h"
#include "referee-app/tables/cut_map.h"
#include "referee-app/windows/umpire_window.h"
#include "tests/apps/caller.h"
#include "tests/apps/pdfs.h"
#include "tests/core/battle/fighting.h"

namespace estafette::test {
namespace {

/// Blue has two divisions against Red's one. Of France's other seats, `idle` has nothing near and `wing` is not taken.
Sandbox oneBattle() {
    Sandbox field = facing({0.5, 0}, {"line 3"});
    field.pawn("f2", "blue", "Here", {"line 3"});
    field.pawn("f3", "wing", "Here", {"line 3"});
    field.general("wing", "france", "f3");
    for (const char* seat : {"idle", "idler"}) field.general(seat, "france", "Home");
    return field;
}

struct AtTheTables : testing::Test {
    void SetUp() override {
        for (const char* seat : {"blue", "red", "idle", "idler"})
            phones.try_emplace(seat, hall).first->second.hello(hall, seat);
        hall.umpire("advance");
    }

    [[nodiscard]] std::string battle() const { return hall.campaign.host().world().battles.begin()->first.text; }
    Node as(const std::string& seat, const std::string& verb, const std::string& keys = "") {
        return phones.at(seat).ask(commandText(verb, seat, "'battle':'" + battle() + "'" + keys));
    }
    [[nodiscard]] Need need(Urgency kind, std::chrono::minutes later = {}) {
        const auto all = agendaOf(hall.server, std::chrono::steady_clock::now() + later);
        const auto found = std::ranges::find(all, kind, &Need::kind);
        return found == all.end() ? Need{} : *found;
    }
    void remedy(Urgency kind) {
        EXPECT_EQ(executeInHall(hall.server, need(kind).remedies.at(0).command)["error"].text, "");
    }
    [[nodiscard]] static std::string photographText() {
        QImage picture(64, 48, QImage::Format_RGB32);
        picture.fill(Qt::darkGreen);
        QBuffer file;
        picture.save(&file, "jpeg");
        return file.data().toBase64().toStdString();
    }

    Hosted hall{oneBattle()};
    std::map<std::string, Caller> phones;
};

TEST_F(AtTheTables, OneClickHandsOutTheTableAndAnotherDealsToThoseWhoAreStillIdle) {
    EXPECT_THAT(need(Urgency::toLay).text, HasSubstr("Pawn f3 to General idle"));
    remedy(Urgency::toLay);
    EXPECT_THAT(need(Urgency::idle, std::chrono::minutes(12)).text,
                AllOf(HasSubstr("Nothing to do: General idler (12 min)."), HasSubstr("Pawn f2 to General idler")));
    remedy(Urgency::idle);
    EXPECT_EQ(need(Urgency::idle, std::chrono::minutes(12)).text, "");
    EXPECT_TRUE(as("idler", "phase")["ok"].isTrue());
}

TEST_F(AtTheTables, AnObjectionComesFirstAndATableThatWaitsForALostPhoneCanGoOn) {
    remedy(Urgency::toLay);
    as("red", "phase");
    as("red", "object", ",'why':'Too far'");
    EXPECT_THAT(agendaOf(hall.server).front().text, HasSubstr("General red objects: Too far"));
    remedy(Urgency::objection);
    phones.clear();
    await("the phones to go", [this] { return !need(Urgency::stalled).text.empty(); });
    const Node goOn = need(Urgency::stalled).remedies.at(0).command;
    EXPECT_TRUE(executeInHall(hall.server, goOn)["ok"].isTrue());
    EXPECT_EQ(executeInHall(hall.server, goOn)["key"].text, "players.moved-on");
}

TEST_F(AtTheTables, TheUmpiresPhoneDoesOnlyWhatItsListOffersAndIsLockedOutWhenWithdrawn) {
    const std::string code = executeInHall(hall.server, Node::table({{"do", "phone"}}))["code"].text;
    EXPECT_THAT(jsonText(executeInHall(hall.server, Node::table({{"do", "seats"}}))), Not(HasSubstr(code)));
    Caller phone(hall);
    const std::string token = phone.ask("{'hello':1,'code':'" + code + "'}")["token"].text;
    await("its list", [&] { return phone.hasHeard("Ready for its players"); });
    EXPECT_EQ(phone.ask("{'remedy':{'do':'end'}}")["key"].text, "need.gone");
    EXPECT_FALSE(phone.ask("{'do':'end','as':'@umpire'}")["ok"].isTrue());
    const std::string offered = "{'remedy':" + jsonText(need(Urgency::toLay).remedies.at(0).command) + '}';
    EXPECT_EQ(phones.at("red").ask(offered)["key"].text, "host.umpire-only");
    EXPECT_TRUE(phone.ask(offered)["ok"].isTrue());
    EXPECT_EQ(phone.ask(offered)["key"].text, "need.gone");
    EXPECT_TRUE(phone.hasHeard("\"tables\":[{\"battle\":\"" + battle()));
    for (const auto& [seat, other] : phones) EXPECT_FALSE(other.hasHeard("\"needs\"")) << seat;

    Caller thief(hall);
    thief.ask("{'hello':1,'knock':true,'code':'" + code + "'}");
    EXPECT_EQ(phone.ask("{'remedy':" + jsonText(need(Urgency::knock).remedies.at(0).command) + '}')["key"].text,
              "need.only-at-laptop");
    hall.umpire("phone", "'allow':false");
    phone.awaitEnd();
    EXPECT_EQ(Caller(hall).ask("{'hello':1,'token':'" + token + "'}")["key"].text, "join-game.wrong-token");
    EXPECT_EQ(Caller(hall).ask("{'hello':1,'knock':true,'code':'" + code + "'}")["key"].text, "join-game.wrong-code");
}

TEST_F(AtTheTables, OnlyThoseAtATableHaveItsPhotographsAndStopwatchAndNoneHasTheUmpiresOwnPictures) {
    remedy(Urgency::toLay);
    const std::string ofTheTable = "{'photographs':'" + battle() + "'";
    const auto own = hall.campaign.store().annotate({.battle = {battle()}, .text = "The true map", .jpeg = "secret"});
    for (int sent = 0; sent < 2; ++sent)
        EXPECT_THAT(phones.at("blue").ask(ofTheTable + ",'jpeg':'" + photographText() + "'}")["photographs"].items,
                    SizeIs(1));
    EXPECT_EQ(phones.at("blue").ask(ofTheTable + ",'jpeg':'" + photographText().substr(0, 500) + "'}")["key"].text,
              "photo.no-picture");
    EXPECT_NE(phones.at("red").ask(ofTheTable + ",'show':" + std::to_string(own + 1) + '}')["jpeg"].text, "");
    EXPECT_EQ(phones.at("red").ask(ofTheTable + ",'show':" + std::to_string(own) + '}')["key"].text, "photo.none");
    EXPECT_EQ(phones.at("idler").ask(ofTheTable + '}')["key"].text, "players.not-your-table");
    EXPECT_TRUE(phones.at("red").hasHeard("stopwatches"));
    EXPECT_FALSE(phones.at("idler").hasHeard("stopwatches"));
}

TEST_F(AtTheTables, TheStopwatchStandsStillDuringAnObjection) {
    remedy(Urgency::toLay);
    ASSERT_TRUE(as("red", "object", ",'why':'Too far'")["ok"].isTrue());
    const Stopwatches stopped(hall.campaign);
    const int before = stopped.read({battle()}, 1).value().turn;
    QTest::qWait(1200);
    EXPECT_EQ(stopped.read({battle()}, 1).value().turn, before);
    ASSERT_TRUE(as("red", "object", ",'withdraw':true")["ok"].isTrue());
    await("a second", [&] { return stopped.read({battle()}, 1).value().turn > before; });
}

TEST(Stopwatches, GoOnFromWhereTheyStoodWhenTheCampaignIsOpenedAgain) {
    Game game(facing({3, 0}, {"line 3"}), Game::Kept::onDisk);
    game.play(6);
    atTable(game, "table");
    const BattleId battle = game.world().battles.begin()->first;
    game.close();
    Campaign campaign(game.file());
    {
        const Stopwatches first(campaign);
        await("a second", [&] { return first.read(battle, 1).value().turn > 0; });
    }
    EXPECT_GT(Stopwatches(campaign).read(battle, 1).value().turn, 0);
}

std::unique_ptr<UmpireWindow> windowOn(Game& game) {
    game.close();
    auto window = std::make_unique<UmpireWindow>(game.file(), Door{"127.0.0.1", 0});
    window->show();
    return window;
}

TEST(UmpiresList, ShowsANewCutOnTheMapWhichHeDragsAndAccepts) {
    Game game("woerth", Game::Kept::onDisk);
    game.must("club", "",
              "'tables':[{'name':'A','width_cm':150,'depth_cm':120},{'name':'B','width_cm':150,'depth_cm':120}]");
    const auto window = windowOn(game);
    const std::size_t before = viewIn(*window).battles.at(0).sectors.size();
    photograph(*window, "list");
    click(*window, "remedy-outgrown-cut");
    auto& map = the<CutMap>(*window, "cut-map");
    photograph(*map.window(), "recut");
    const QSignalSpy moved(&map, &CutMap::frameMoved);
    const QPoint from = map.viewport().toScreen(viewIn(*window).battles.at(0).at.value()).toPoint();
    QTest::mousePress(&map, Qt::LeftButton, {}, from);
    QMouseEvent move(QEvent::MouseMove, from + QPoint(20, 0), map.mapToGlobal(from), Qt::NoButton, Qt::LeftButton, {});
    QApplication::sendEvent(&map, &move);
    QTest::mouseRelease(&map, Qt::LeftButton, {}, from + QPoint(20, 0));
    ASSERT_EQ(moved.size(), 1);
    click(*window, "go-ahead");
    const auto& sectors = viewIn(*window).battles.at(0).sectors;
    EXPECT_GT(sectors.size(), before);
    EXPECT_TRUE(std::ranges::any_of(sectors, [&](const SectorView& one) {
        return one.frame.value().centre == moved.front().at(1).value<Point>();
    }));
}

TEST_F(AtTheTables, NextWeeksSheetsSayWhereEachUnitStoodAndHaveThePhotographs) {
    remedy(Urgency::toLay);
    const Frame frame = hall.campaign.host().world().battles.begin()->second.sectors.front().frame;
    const Point at = frame.toMap(Point{10, 20} * 0.09144 - Point{frame.width / 2, frame.depth / 2});
    as("blue", "move",
       ",'units':['f1-1'],'heading':'nowhere','to':[" + std::to_string(at.x) + ',' + std::to_string(at.y) + ']');
    phones.at("red").ask("{'photographs':'" + battle() + "','jpeg':'" + photographText() + "'}");
    hall.campaign.store().backUp(hall.folder / "copy.campaign");
    Store(hall.folder / "copy.campaign", Store::Access::read).restoreTo(hall.folder / "next week.campaign");
    UmpireWindow window(hall.folder / "next week.campaign", Door{"127.0.0.1", 0});
    window.show();
    click(window, "next");
    click(window, "print-sheets");
    awaitText(window, "written", "Prussia.pdf");
    const QDir folder(qs(pathText(hall.folder / "next week combat sheets")));
    EXPECT_THAT(pagesOfPdf(folder.filePath(folder.entryList(QDir::Files).front())),
                AllOf(Contains(HasSubstr("A2 (10, 20)")), Contains(HasSubstr("as it stood at"))));
}

TEST(PlayersApp, MovesFiresAndObjectsAtATableThatItsPlayersRun) {
    Hosted hosted(facing({1.5, 0}, {"line 3"}));
    PlayerWindow blue;
    hosted.seat(blue, "blue");
    hosted.umpire("advance");
    const std::string battle = "'battle':'" + hosted.campaign.host().world().battles.begin()->first.text + "'";
    hosted.umpire("table", battle + ",'run_by':'players','real_dice':true");
    click(blue, "table-done");
    for (const char* die : {"die-9", "die-0"}) click(blue, die);
    awaitText(blue, "table-done", "Done moving");
    auto& plan = the<PlanWidget>(blue, "my-plan");
    QTest::mouseClick(&plan, Qt::LeftButton, {}, plan.planLayout().toScreen(Point{0.9, 0}).toPoint());
    awaitText(blue, "calls", "f1-1 may advance");
    photograph(blue, "players-table");
    click(blue, "table-done");
    await("the second move", [&] {
        return hosted.campaign.host().world().battles.begin()->second.sectors.front().sequence.phase ==
               Phase::secondMove;
    });
    hosted.umpire("phase", battle + ",'skip':true");
    awaitText(blue, "table-done", "Fire");
    for (const char* button : {"table-done", "fire-volley", "die-3"}) click(blue, button);
    awaitText(blue, "calls", "f1-1 fires at Prussia’s infantry A");
    click(blue, "object");
    type(blue, "objection", "Too far");
    click(blue, "call-umpire");
    awaitText(blue, "table-advice", "objects: Too far");
}

TEST(PlayersApp, GivesFourPawnsOneOrderInSixClicks) {
    Sandbox field({{"A", {0, 0}}, {"B", {0, 3}}, {"C", {0, 6}}, {"D", {0, 9}}, {"Goal", {8, 4}}});
    field.road({"A", "B", "C", "D", "Goal"});
    field.blue("A", {"line 3"});
    for (const std::string place : {"B", "C", "D"}) field.pawn("f" + place, "blue", place, {"line 3"});
    Hosted hosted(field);
    PlayerWindow blue;
    hosted.seat(blue, "blue");
    auto& list = the<QTreeWidget>(blue, "pawns");
    for (int row = 0; row < 4; ++row)
        QTest::mouseClick(list.viewport(), Qt::LeftButton, Qt::ControlModifier,
                          list.visualItemRect(list.topLevelItem(row)).center());
    clickGround(blue, {8, 4});
    awaitText(blue, "send-order", "Send to 4 pawns");
    photograph(blue, "corps-order");
    click(blue, "send-order");
    await("four orders", [&] { return hosted.campaign.host().viewFor({"blue"}).outbox.size() == 4; });
    await("the list to say so", [&] { return qs(textOf(blue, "pawns")).count("Order sent") == 4; });
}

TEST(Agenda, AsksAfterAPaperSeatsOrders) {
    Hosted hall(facing({40, 0}, {"line 3"}, {"line 3"}));
    Caller phone(hall);
    phone.hello(hall, "blue");
    EXPECT_TRUE(executeInHall(hall.server, parseJson(commandText("paper", "", "'seat':'red'")))["ok"].isTrue());
    EXPECT_THAT(agendaOf(hall.server).back().text, HasSubstr("who play on paper: General red"));
}

TEST(Agenda, ASeatThatIsPutOnPaperIsNoLongerPlayedByTheStaff) {
    Hosted hall(facing({40, 0}, {"line 3"}, {"line 3"}));
    for (const std::string& command :
         {commandText("automate", "", "'seats':['red']"), commandText("paper", "", "'seat':'red'")})
        EXPECT_TRUE(executeInHall(hall.server, parseJson(command))["ok"].isTrue());
    EXPECT_FALSE(hall.campaign.host().world().knowledge.at({"red"}).automated);
}

TEST_F(AtTheTables, ATableAtWhichNobodyAttacksCanBeEndedAsADraw) {
    remedy(Urgency::toLay);
    hall.umpire("stance", "'stance':'attack','pawn':'f1'");
    hall.umpire("advance", "'tt':1,'override':true");
    EXPECT_THAT(need(Urgency::toRun).text, Not(HasSubstr("nobody has attacked")));
    for (const std::string pawn : {"f1", "f2", "f3", "p1"})
        hall.umpire("stance", "'stance':'hold','pawn':'" + pawn + "'");
    hall.umpire("result", "'battle':'" + battle() + "'");
    hall.umpire("advance", "'tt':8,'override':true");
    EXPECT_THAT(need(Urgency::toRun).text, HasSubstr("nobody has attacked"));
    remedy(Urgency::toRun);
    EXPECT_THAT(hall.campaign.host().world().pastBattles, SizeIs(1));
}

}  // namespace
}  // namespace estafette::test
