#include "player-app/window/player_window.h"
#include "tests/apps/hosted.h"

namespace estafette::test {
namespace {

/// One player, in his own window, at a campaign.
struct AtHisDesk : testing::Test {
    void sit(const Sandbox& field, const std::string& seat) {
        hall = std::make_unique<Hosted>(field);
        hall->seat(window, seat);
    }
    void play(int ticks) {
        const View& view = viewIn(window);
        const Time then = view.clock.after(view.time, ticks);
        for (int i = 0; i < ticks; ++i) {
            if (view.clock.tickAt(hall->campaign.host().world().almanac.now) == 1) hall->umpire("weather", "'roll':1");
            hall->umpire("advance", "'tt':1");
        }
        await("the clock", [&] { return viewIn(window).time == then; });
    }
    void send(const std::string& expected) {
        awaitText(window, "preview", expected);
        const std::size_t before = viewIn(window).outbox.size();
        click(window, "send-order");
        await("the order", [&] { return viewIn(window).outbox.size() > before; });
    }

    std::unique_ptr<Hosted> hall;
    PlayerWindow window;
};

TEST_F(AtHisDesk, MovesADivisionByRailHavingSeenItsTimetable) {
    Sandbox field({{"Metz", {0, 0}}, {"Nancy", {0, -48}}});
    field.road({"Metz", "Nancy"}, "rail");
    field.blue("Metz", {"line 3", "artillery 1"});
    field.trains("france", "Metz", 5);
    sit(field, "blue");
    clickPawn(window, "f1");
    pick(window, "item-kind", "rail");
    clickGround(window, {3, -45});
    send("3. Leaves 06:30, unloaded 09:00: 1 battery");
    play(6);
    clickTab(window, "Staff");
    clickTab(window, "Trains");
    awaitText(window, "trains", "04:30|07:00|In|2 battalions");
    play(4);
    EXPECT_EQ(viewIn(window).pawns.at(0).where, "Nancy");
}

TEST_F(AtHisDesk, BridgesARiverAndCrossesIt) {
    Sandbox field({{"Bank", {0, 0}}, {"Far", {1.5, 0}}});
    field.river({{0.5, -99}, {0.5, 99}});
    field.blue("Bank", {"line 3", "pontoniers 1"});
    sit(field, "blue");
    clickRow(window, "pawns", "Pawn f1");
    pick(window, "item-kind", "Engineering");
    pick(window, "item-work", "light bridge");
    click(window, "add-item");
    type(window, "item-march", "Far");
    awaitText(window, "preview", "March to Far");
    send("15% by 04:30, 50% by 05:30");
    play(10);
    EXPECT_EQ(viewIn(window).pawns.at(0).where, "Far");
    clickTab(window, "Staff");
    clickTab(window, "Works");
    awaitText(window, "works", "Done");
}

TEST_F(AtHisDesk, SplitsOffHisUhlansByDraggingAndSetsThemOnAColumn) {
    sit(facing({3.5, 3.5}, {"line 3"}, {"line 3", "uhlans 4"}), "red");
    clickTab(window, "Roster");
    dragRow(window, "roster", "p1-2", "");
    awaitText(window, "roster", "p1-2, at There");
    play(1);
    clickTab(window, "Orders");
    clickRow(window, "pawns", "p1-2");
    pick(window, "item-kind", "Hunt");
    clickGround(window, {0, 0});
    send("the Uhlans keep 3 km off");
    play(3);
    clickTab(window, "Letters");
    awaitText(window, "letter", "The column that we follow is at Here, halted");
}

TEST_F(AtHisDesk, MergesPawnsAndMovesAGeneralByDragging) {
    Sandbox field = longRoad({"line 3"});
    field.pawn("f2", "blue", "West", {"light 1", "artillery 1"});
    field.pawn("f3", "blue", "East", {"light 1"});
    sit(field, "blue");
    clickTab(window, "Roster");
    dragRow(window, "roster", "f2-1", "Pawn f3");
    awaitText(window, "roster-trouble", "not together");
    dragRow(window, "roster", "General General blue", "Pawn f2");
    await("the general", [&] { return viewIn(window).generals.at(0).with.text == "f2"; });
    dragRow(window, "roster", "Pawn f1", "f2-2");
    await("the merger", [&] { return viewIn(window).pawns.size() == 2; });
    EXPECT_EQ(viewIn(window).pawns.at(0).strength, "4 battalions, 1 battery");
}

TEST_F(AtHisDesk, AddsARequestToHisReportAndIsToldOfAnUndo) {
    sit(armyAndCorps(0.4), "blue");
    play(6);
    clickTab(window, "Staff");
    clickTab(window, "Report");
    type(window, "report-requests", "More bread.");
    await("the amendment", [&] { return viewIn(window).report.value().requests == "More bread."; });
    play(1);
    EXPECT_THAT(hall->campaign.host().viewAs({"chief"}).inbox.at(0).text,
                AllOf(HasSubstr("Position: Pawn f1"), HasSubstr("Requests: More bread.")));
    hall->umpire("undo");
    awaitText(window, "news", "turned the clock back");
    hall->umpire("end");
    awaitText(window, "news", "The campaign is over. A draw");
}

TEST_F(AtHisDesk, AnArmyGeneralRidesTransfersAndMovesTrains) {
    Sandbox field = armyAndCorps(0.4);
    field.road({"Army", "Goal"}, "rail");
    field.trains("france", "Goal", 2);
    sit(field, "chief");
    clickTab(window, "Staff");
    clickTab(window, "Command");
    pick(window, "transfer-to", "reserve");
    click(window, "give-transfer");
    await("the division", [&] { return viewIn(window).pawns.size() == 1; });
    pick(window, "trains-to", "Army");
    click(window, "give-trains");
    await("the trains", [&] { return viewIn(window).empties.size() == 1; });
    type(window, "ride-to", "Goal");
    click(window, "give-ride");
    awaitText(window, "ride-answer", "Ordered");
    play(1);
    EXPECT_EQ(viewIn(window).generals.at(0).x, 4);
}

}  // namespace
}  // namespace estafette::test
