#include <regex>
#include "core/umpire/battle/account.h"
#include "core/umpire/world/records.h"
#include "tests/core/battle/fighting.h"
#include "tests/core/expectations.h"

namespace estafette::test {
namespace {

Sandbox fightFor(const std::string& place) {
    Sandbox field = facing({1.5, 0}, {"line 3", "line 3"}, {"line 3", "hussars 4"});
    for (const std::string side : {"france", "prussia"})
        field.tables += "[[objective]]\nside = '" + side + "'\nat = '" + place + "'\npoints = 10\nheld_by = 'france'\n";
    return field;
}

Sandbox withALatecomer() {
    Sandbox field = facing({3, 0}, {"line 3"});
    field.places["Hinten"] = {9, 0};
    field.pawn("p2", "red", "Hinten", {"line 3"});
    return field;
}

std::string consequences(Game& game, const std::string& keys) {
    const std::string before = worldText(game.world());
    const std::string said = jsonText(atTable(game, "result", keys + ",'preview':true")["consequences"]);
    EXPECT_EQ(worldText(game.world()), before);
    return said;
}

TEST(Results, TheObjectiveOnAFieldGoesToItsHolderAndStaysHis) {
    Game game(fightFor("Here"));
    game.play(6);
    game.result("'holds':'prussia'");
    game.play(6);
    EXPECT_EQ(game.world().holders.at("Here").text, "prussia");
}

TEST(Results, APreviewTellsOfThePursuitTheRetreatAndTheObjectiveAsTheyAreThenBooked) {
    Game game(fightFor("Here"));
    game.play(6);
    EXPECT_THAT(consequences(game, "'holds':'prussia','pursuit':false"),
                HasSubstr("The units of France stay as they are"));
    const std::string said = consequences(game, "'holds':'prussia','bp':{'f1-1':2}");
    game.result("'holds':'prussia','bp':{'f1-1':2}");
    const std::string men = worded(inThousands(game.view().fought.at(0).losses.at(0).men));
    EXPECT_THAT(said, AllOf(HasSubstr("or about " + men + " men"), HasSubstr("in the pursuit"),
                            HasSubstr("Pawn f1 moves"), HasSubstr("Prussia now holds Here")));
}

TEST(Results, ADrawEndsTheBattleWithNoPursuitAndNoPrize) {
    Game game(fightFor("Here"));
    game.play(6);
    EXPECT_THAT(tableRefusal(game, "result", "'draw':true,'holds':'france'"), HasSubstr("one of the two"));
    game.result("'draw':true");
    EXPECT_THAT(game.view().battles, IsEmpty());
    EXPECT_FALSE(game.view().fought.at(0).holds);
    EXPECT_EQ(lastingBpOf(game.world().pawns.at({"f1"})), 12);
    EXPECT_EQ(game.world().holders.at("Here").text, "france");
    EXPECT_GT(game.gap("f1", "p1"), 4);
}

TEST(Results, ABattleIsSettledAfterAMoveWasNotedAtItsTable) {
    Game game(facing({2, 0}, aDivision, aDivision));
    takeUp(game, "f1", "attack");
    game.play(6);
    atTable(game, "phase", "'rolls':[9,0]");
    atTable(game, "move", "'units':['f1-1','f1-2'],'heading':'forward'");
    EXPECT_EQ(tableRefusal(game, "settle"), "accepted");
}

TEST(Results, AUnitThatHasNotComeOnCannotChargeEvenIfAllowed) {
    Game game(withALatecomer());
    game.order("red", "p2", "{'march':'There'}");
    game.play(6);
    atTable(game, "phase");
    EXPECT_THAT(tableRefusal(game, "charge", "'unit':'p2-1','target':'f1-1','anyway':true"), HasSubstr("p2-1"));
    EXPECT_EQ(tableRefusal(game, "settle"), "accepted");
}

TEST(Results, TheDeadDoNotMarchAfterARulingEndsTheirBattle) {
    Game game(facing({2, 0}, {"line 3 1"}, {"line 3"}));
    game.play(6);
    atTable(game, "phase");
    atTable(game, "fire", "'firer':'p1-1','target':'f1-1','inches':2,'rolls':[9,9,9],'anyway':true");
    ASSERT_EQ(game.pawn("f1").units.at(0).bp, 0);
    game.must("relocate", "", "'pawn':'p1','to':'Heim','reason':'Away.'");
    EXPECT_EQ(game.view().findPawn({"f1"}), nullptr);
}

TEST(Results, AnUndecidedResultBringsOnThoseWhoWereDue) {
    Game game(withALatecomer());
    game.order("red", "p2", "{'march':'There'}");
    game.play(6);
    atTable(game, "table", "'method':'other-rules'");
    const auto due = [&] { return sheetOf(game, "red").contingents.back().troops.at(0).arrives; };
    ASSERT_LT(due().value(), game.world().almanac.now);
    game.result("");
    EXPECT_FALSE(due());
}

TEST(Results, APawnThatStandsOnATableIsInItsBattleAndOneBesideItCanBeBroughtIn) {
    Sandbox field = facing({3, 0}, {"line 3"});
    field.places.insert({{"Wing", {-2.2, 2.5}}, {"Beside", {-9, 0}}});
    field.pawn("f2", "blue", "Wing", {"line 3"});
    field.pawn("f3", "blue", "Beside", {"line 3"});
    Game game(field);
    game.play(6);
    atTable(game, "table", "'centre':[-1,1]");
    ASSERT_TRUE(sheetOf(game).frame->holds(field.places.at("Wing")));
    const auto troopOf = [&](const std::string& pawn) {
        const auto all = sheetOf(game, "blue").contingents;
        return all.at(std::ranges::find(all, PawnId{pawn}, &ContingentView::pawn) - all.begin()).troops.at(0);
    };
    EXPECT_FALSE(troopOf("f2").arrives);
    atTable(game, "shift", "'pawns':['f3'],'to':1");
    EXPECT_TRUE(troopOf("f3").arrives);
}

TEST(Results, TheTailOfAColumnThatHasYetToComeOnDoesNotDrawItsHeadBack) {
    Game game(facing({20, 0}, Words(12, "line 3"), {"line 3"}));
    game.order("blue", "f1", "{'march':'There'}", "'on_contact':'attack'");
    game.order("red", "p1", "", "'on_contact':'hold'");
    while (game.world().battles.empty()) game.must("advance", "", "'tt':1,'override':true");
    game.must("advance", "", "'tt':1,'override':true");
    const double head = game.pawn("f1").x;
    atTable(game, "table", "'method':'other-rules'");
    atTable(game, "place", "'positions':{'f1-1':[" + std::to_string(head + 0.5) + ",0]}");
    atTable(game, "phase");
    EXPECT_GT(game.pawn("f1").x, head - 1);
    EXPECT_TRUE(game.pawn("f1").engaged);
}

TEST(Results, ALoserWhoseTailAloneIsInRangeDoesNotStartTheBattleAgain) {
    Sandbox field = facing({20, 0}, Words(16, "line 3"), {"line 3"});
    Game game(field);
    game.order("blue", "f1", "{'march':'Home'}", "'on_contact':'hold'");
    game.must("advance", "", "'tt':4");
    const PawnView column = game.pawn("f1");
    const Point tail = column.column.back();
    ASSERT_GT(distance(tail, {column.x, column.y}), 3);
    game.must("relocate", "", "'pawn':'p1','to':[" + std::to_string(tail.x + 3.5) + ",0],'reason':'r'");
    takeUp(game, "p1", "attack");
    game.must("advance", "", "'tt':1");
    game.result("'holds':'prussia','pursuit':false");
    EXPECT_THAT(game.world().battles, IsEmpty());
}

TEST(Results, LosingOneSectorMakesOnlyThatPartOfAPawnFallBack) {
    Game game(facing({2, 0}, aDivision, aDivision));
    game.play(6);
    atTable(game, "split_battle", "'units':['f1-1','p1-1']");
    atTable(game, "result", "'sector':2,'holds':'prussia','pursuit':false");
    EXPECT_TRUE(game.world().battleOf({"f1"}));
    EXPECT_LT(distance(game.world().pawns.at({"f1"}).at(), {}), 1);
    EXPECT_THAT(game.pawn("f1.1").units, ElementsAre(testing::Field(&UnitView::name, "f1-1")));
    EXPECT_LT(game.pawn("f1.1").x, -1);
}

TEST(Results, ASingleBattleCountsNoAmmunition) {
    Game game("spicheren");
    const BattleId battle = game.view().battles.at(0).id;
    game.must("settle", "", "'battle':'" + battle.text + "'");
    const std::string story = jsonText(game.must("account", "", "'battle':'" + battle.text + "'"));
    EXPECT_THAT(story, AllOf(Not(HasSubstr("ammunition")), Not(HasSubstr("caisson"))));
    for (const auto& [name, one] : game.world().findBattle(battle)->troops)
        EXPECT_EQ(one.troop.ammunition, one.troop.boxes) << name;
}

TEST(Results, ADivisionThatHasLostARegimentOfFourIsNotFresh) {
    Game game(longRoad({"line 3", "line 3", "line 3", "line 3"}));
    game.must("edit_unit", "", "'unit':'f1-1','bp':0,'reason':'Lost.'");
    EXPECT_THAT(game.pawn("f1").condition, AllOf(HasSubstr("tired"), Not(HasSubstr("fresh"))));
}

TEST(Results, TheLengthOfACampaignIsKeptWhenItIsEndedEarly) {
    Game game(longRoad({"line 3"}));
    game.play(1);
    game.must("end");
    EXPECT_EQ(game.view("blue").days, 3);
}

TEST(Results, AGeneralWhoIsTakenWritesNoMore) {
    Sandbox field({{"Here", {0, 0}}, {"There", {6, 0}}});
    field.road({"Here", "There"});
    field.general("blue", "france", "Here");
    field.general("chief", "france", "Paris", "army");
    field.red("There", {"line 3"});
    Game game(field);
    game.must("ride", "blue", "'to':'There','rolls':[10]");
    game.play(3);
    game.must("send", "blue", "'to':'chief','text':'I command now.'");
    EXPECT_NE(game.view("blue").findGeneral({"blue"})->name, "General blue");
    EXPECT_EQ(game.view("blue").outbox.back().fromName, game.view("blue").findGeneral({"blue"})->name);
}

TEST(Results, APreviewUsesTheHouseRulesThatWillBeInForce) {
    Game game(longRoad({"line 3"}), Game::Kept::onDisk);
    std::string rules = game.host().sources().rules.files.at("rules.toml");
    rules = std::regex_replace(rules, std::regex(R"(foot_km = \{ printed = 2 \})"), "foot_km = { house = 1 }");
    ASSERT_TRUE(game.give(Node::table({{"do", "house_rules"}, {"files", Node::table({{"rules.toml", rules}})}}))["ok"]
                    .isTrue());
    game.order("blue", "f1", "{'march':'East'}");
    for (int turn = 0; turn < 2; ++turn) {
        const std::string previewed = jsonText(game.must("advance", "", "'preview':true")["view"]["pawns"]);
        game.must("advance");
        EXPECT_EQ(previewed, jsonText(toNode(game.view())["pawns"]));
    }
}

TEST(Results, AGeneralIsToldTheHourIfAQuickSettlementEndedBeforeTheMapsClock) {
    Game game(facing({1, 0}, aDivision, {"line 1"}));
    takeUp(game, "f1", "attack");
    takeUp(game, "p1", "hold");
    game.must("advance", "", "'tt':6,'override':true");
    atTable(game, "settle");
    const Battle& battle = *game.world().pastBattles.begin();
    ASSERT_LT(battle.clock(), game.world().almanac.now);
    EXPECT_THAT(jsonText(game.must("view", "blue")), HasSubstr("The fighting ended at " + clockText(battle.clock())));
}

}  // namespace
TEST(Results, BpThatWereLostOffTheTableAreNotRebuiltOnIt) {
    Game game(facing({3, 0}, {"line 3"}));
    game.play(6);
    game.must("edit_unit", "", "'unit':'f1-1','bp':4,'reason':'Cholera.'");
    atTable(game, "phase");
    game.ask("rebuild", "", inBattleOf(game, "f1", "'unit':'f1-1','rolls':[9],'anyway':true"));
    EXPECT_FALSE(sheetOf(game).contingents.at(0).troops.at(0).mayRebuild);
    EXPECT_EQ(game.world().battleOf({"f1"})->troops.at("f1-1").troop.startBp, 4);
    EXPECT_EQ(game.pawn("f1").units.at(0).bp, 4);
}

}  // namespace estafette::test
