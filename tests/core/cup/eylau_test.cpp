#include "tests/core/cup/parlour.h"

namespace estafette::test {
namespace {

void playToTurn(Parlour& table, int number) {
    table.playTo(table.terms->turns.at(number - 1).time);
}

TEST(Eylau, HasTenTurnsOfAnHourAndThreeQuartersFourOfThemNight) {
    const Parlour table("eylau");
    std::vector<int> nights;
    for (int number = 1; const cup::Turn& turn : table.terms->turns) {
        EXPECT_EQ(table.terms->after(turn.time, 1), turn.time.plus(105));
        if (turn.night) nights.push_back(number);
        ++number;
    }
    EXPECT_THAT(nights, ElementsAre(1, 8, 9, 10));
}

TEST(Eylau, TheBatteriesOpenThenTheInitiativeMarkerAndTheLastIsNotPlayed) {
    Parlour table("eylau");
    table.faces = {{"initiative 1", 4}, {"initiative 2france", 7}, {"initiative 2russia", 3}};
    table.step();
    EXPECT_THAT(table.options("russia", "first"), IsEmpty());
    table.choose("france", "first", {"murat#2"});
    table.choose("russia", "opening", {"battery-left", "battery-right", "battery-centre"});
    Words order;
    while (order.size() < 4) {
        table.step();
        order.push_back(table.game.open().drawn.back().chit.id);
    }
    EXPECT_THAT(order, ElementsAre("battery-left#1", "battery-right#1", "battery-centre#1", "murat#2"));
    EXPECT_THAT(table.chits(cup::ChitKind::formation, "russia"), SizeIs(4 * 2 + 3));
    EXPECT_THAT(table.chits(cup::ChitKind::snowstorm, "russia"), SizeIs(1));
    EXPECT_THAT(table.chits(cup::ChitKind::snowstorm, "france"), SizeIs(1));
    while (table.game.state.cup.size() > 1) table.step();
    table.step();
    EXPECT_EQ(table.terms->turnAt(table.now()), 1);
    EXPECT_THAT(table.said, HasSubstr("is not played"));
}

TEST(Eylau, EachSideLeavesOutTwoMarkersAndThenThree) {
    Parlour table("eylau");
    playToTurn(table, 7);
    EXPECT_THAT(table.options("france", "left-out"), IsEmpty());
    for (const int out : {2, 3, 3}) {
        table.nextTurn();
        EXPECT_THAT(refusalOf([&] { table.choose("france", "left-out", {"ney#1"}); }),
                    HasSubstr("exactly " + std::to_string(out)));
        table.fill();
        EXPECT_THAT(table.chits(cup::ChitKind::formation, "france"), SizeIs(14 - out));
        EXPECT_THAT(table.chits(cup::ChitKind::formation, "russia"), SizeIs(13 - out));
    }
}

TEST(Eylau, ACombinedMarkerIsSpentEvenIfUndrawnAndLestocqsWaitsForHim) {
    Parlour table("eylau");
    EXPECT_THAT(table.options("france", "combined"), ElementsAre("grande-charge", "victoire"));
    table.choose("france", "combined", {"grande-charge", "victoire"});
    table.fill();
    table.step("victoire");
    EXPECT_THAT(table.said, HasSubstr("up to 5 cavalry units"));
    std::ranges::stable_partition(table.game.state.cup,
                                  [](const cup::Chit& chit) { return chit.id != "grande-charge"; });
    playToTurn(table, 5);
    EXPECT_THAT(table.said, HasSubstr("The last marker, Grande Charge, is not played"));
    EXPECT_THAT(table.options("france", "combined"), IsEmpty());
    EXPECT_THAT(table.options("russia", "orders"), Contains("lestocq"));
    EXPECT_THAT(table.options("russia", "combined"), ElementsAre("grande-batterie-1", "grande-batterie-2"));
    table.nextTurn();
    EXPECT_THAT(table.options("russia", "combined"), Contains("lestocq-marker"));
}

TEST(Eylau, TheSnowstormOfTheExample) {
    Parlour table("eylau");
    table.fill();
    const auto brings = [&](const std::string& words) {
        return [&table, words] { return table.step("russia snowstorm"), table.says(words); };
    };
    table.faces["russia snowstorm force"] = 8;
    EXPECT_EQ(table.range("russia snowstorm", brings("Russia places the marker, and may turn enemy units "
                                                     "within 2 hexes, counting its own, by up to 3")),
              "1-2");
    table.faces["russia snowstorm"] = 2;
    Words ranges;
    for (const char* sides : {"1", "2", "3", "4"})
        ranges.push_back(table.range("russia snowstorm force", brings(std::string("by up to ") + sides)));
    EXPECT_THAT(ranges, ElementsAre("1-3", "4-6", "7-9", "10"));
}

TEST(Eylau, BennigsensFourthOrderIsLostUnlessABatteryHasIt) {
    Parlour table("eylau");
    EXPECT_THAT(refusalOf([&] { table.choose("russia", "orders", {"right", "centre", "left", "reserve"}); }),
                HasSubstr("only 3 orders"));
    EXPECT_THAT(refusalOf([&] {
                    table.choose("russia", "orders", {"right", "centre", "left", "battery-left", "battery-right"});
                }),
                HasSubstr("from 0 to 4"));
    table.choose("russia", "orders", {"right", "centre", "left", "battery-left"});
    table.fill();
    const auto draw = [&](const std::string& marker) {
        table.step(marker);
        return english(table.game.open().drawn.back().says.front());
    };
    EXPECT_THAT(draw("left#2"), HasSubstr("It has orders"));
    EXPECT_THAT(draw("reserve#2"), HasSubstr("half rate"));
    EXPECT_EQ(
        table.range("test", [&] { return table.choose("russia", "test 3", {"reserve"}), table.says("is frozen"); }),
        "5-10");
}

TEST(Eylau, StacksAreCheckedAgainstTheTwoExceptions) {
    Game game("eylau");
    const auto allowed = [&](const std::string& keys) { return game.must("stack", "", keys)["allowed"].isTrue(); };
    for (const char* good :
         {"'infantry':[10,10],'artillery':[3,4]", "'cavalry':1,'artillery':[3,4]", "'artillery':[2,2,3]",
          "'artillery':[5,5,5],'one_battery':true", "'artillery':[5,5]", "'infantry':[8,8],'rally':4"})
        EXPECT_TRUE(allowed(good)) << good;
    for (const char* bad :
         {"'infantry':[10,10],'artillery':[4,4]", "'cavalry':1,'artillery':[4,4]", "'artillery':[2,3,3]",
          "'artillery':[1,1,1,1]", "'infantry':[10,11]", "'infantry':[8,8],'rally':5", "'cavalry':3"})
        EXPECT_FALSE(allowed(bad)) << bad;
}

}  // namespace
}  // namespace estafette::test
