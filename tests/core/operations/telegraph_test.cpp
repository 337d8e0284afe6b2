#include "tests/core/expectations.h"

namespace estafette::test {
namespace {

/// The seat `blue` is at Metz with f1, and his chief 48 km down the line.
Sandbox twoStations(Km chiefOff = 0.9, Km enemyOff = 30) {
    Sandbox field({{"Metz", {0, 0}},
                   {"Nancy", {0, -48}},
                   {"Chateau", {chiefOff, -48}},
                   {"Wood", {enemyOff, -24}},
                   {"Cut", {0, -12}}});
    field.road({"Metz", "Nancy"}, "rail");
    field.variants = {"telegraph"};
    field.blue("Metz", {"line 3"});
    field.general("chief", "france", "Chateau", "army");
    field.general("blue", "france", "f1", "corps", "chief");
    field.pawn("f2", "blue", "Cut", {"engineers 1"});
    field.red("Wood", {"hussars 4"});
    return field;
}

std::string fateOfALetter(Game& game) {
    game.must("send", "chief", "'to':'blue','text':'Entrain.','rolls':[1]");
    return game.view().couriers.back().fate;
}

std::string fateOfALetter(const Sandbox& field) {
    Game game(field);
    return fateOfALetter(game);
}

TEST(Telegraph, TakesOneTtAndNoDieAndNoDuplicate) {
    Game game(twoStations());
    EXPECT_THAT(game.view("chief").findGeneral({"blue"})->ride, HasSubstr("A telegram should take 30 min"));
    game.must("send", "chief", "'to':'blue','text':'Entrain.','duplicate':true,'rolls':[10,10]");
    game.play(1);
    EXPECT_EQ(game.received("blue", "Entrain"), "04:30");
    ASSERT_THAT(game.view().couriers, SizeIs(1));
    EXPECT_THAT(game.view().couriers.front().rolls, IsEmpty());
    EXPECT_THAT(game.log(), HasSubstr("by telegraph"));
}

TEST(Telegraph, OtherwiseACourierRides) {
    Sandbox printed = twoStations();
    printed.variants.clear();
    EXPECT_EQ(fateOfALetter(printed), "On time");
    EXPECT_EQ(fateOfALetter(twoStations(1.1)), "On time");
    EXPECT_EQ(fateOfALetter(twoStations(1, 2)), "On time");
    EXPECT_EQ(fateOfALetter(twoStations(1, 2.1)), "By telegraph");
}

TEST(Telegraph, CarriesAForgeryAsFastAndTheLogCallsItATelegram) {
    Game game(twoStations());
    game.must("forge", "", "'from':'chief','to':'blue','text':'Retreat.','reason':'A ruse'");
    game.must("send", "chief", "'to':'blue','text':'Stand.'");
    game.must("delay", "", "'dispatch':2,'tt':1,'reason':'A storm'");
    game.play(2);
    EXPECT_EQ(game.received("blue", "Retreat"), "04:30");
    EXPECT_EQ(game.received("blue", "Stand"), "05:00");
    EXPECT_THAT(game.log(), HasSubstr("General chief's telegram"));
}

TEST(Telegraph, StopsAtACutUntilItIsMended) {
    Game game(twoStations());
    game.order("", "f2", "{'work':'H','rolls':[1]},{'demolish':true},{'repair':true,'rolls':[1]}");
    game.play(6);
    EXPECT_EQ(fateOfALetter(game), "On time");
    game.play(4);
    EXPECT_EQ(fateOfALetter(game), "By telegraph");
}

TEST(Telegraph, CarriesAnOrderToADivisionsGeneralAsThePreviewSaid) {
    Sandbox field = twoStations();
    field.pawn("f3", "division", "Nancy", {"line 3"});
    field.general("division", "france", "f3", "division", "blue");
    Game game(field);
    game.play(1);
    EXPECT_EQ(clockText(game.preview("blue", "f3", "{'rest':4}").reaches), "05:00");
    game.order("blue", "f3", "{'rest':4}", "'duplicate':true");
    game.play(1);
    EXPECT_THAT(game.pawn("f3").order, Not(IsEmpty()));
    EXPECT_THAT(game.view().couriers, SizeIs(1));
}

}  // namespace
}  // namespace estafette::test
