#include "core/umpire/world/records.h"
#include "tests/core/battle/fighting.h"

namespace estafette::test {
namespace {

Node rule(Game& game, const std::string& verb, const std::string& keys) {
    return game.must(verb, "", keys + ",'reason':'A private reason.'");
}

TEST(Rulings, NeedAReasonWhichIsLoggedAndNotShown) {
    Game game(longRoad({"line 3"}));
    EXPECT_THAT(game.refusal("relocate", "", "'pawn':'f1','to':'East','reason':' '"), HasSubstr("Give a reason"));
    rule(game, "relocate", "'pawn':'f1','to':'East'");
    rule(game, "send", "'to':'blue','text':'Rain is coming.'");
    EXPECT_THAT(game.log(), AllOf(HasSubstr("Pawn f1 is moved from West to East. Reason: A private reason."),
                                  HasSubstr("The umpire's reason: A private reason.")));
    EXPECT_THAT(jsonText(toNode(game.view("blue"))),
                AllOf(HasSubstr("moved from West to East"), Not(HasSubstr("private"))));
}

TEST(Rulings, AMovedPawnGoesOnWithItsOrderFromItsNewPlace) {
    Game game(longRoad({"line 3"}));
    game.order("blue", "f1", "{'march':'East'}");
    game.play(1);
    rule(game, "relocate", "'pawn':'f1','to':[100,0]");
    EXPECT_EQ(game.view("blue").generals.at(0).x, 100);
    game.play(1);
    EXPECT_NEAR(game.pawn("f1").x, 102, nearly);
    rule(game, "relocate", "'pawn':'f1','to':[50,0],'halt':true");
    game.play(1);
    EXPECT_EQ(game.pawn("f1").x, 50);
}

TEST(Rulings, APawnMovedUpToTheEnemyIsSeenAndEngagedAndOneMovedAwayIsFree) {
    Game game(facing({30, 0}, {"line 3"}));
    rule(game, "relocate", "'pawn':'f1','to':[28,0]");
    EXPECT_THAT(game.view("red").contacts, SizeIs(1));
    EXPECT_THAT(game.view().battles, SizeIs(1));
    rule(game, "relocate", "'pawn':'f1','to':'Home'");
    EXPECT_THAT(game.view().battles, IsEmpty());
    EXPECT_EQ(game.view("red").contacts.at(0).x, 28);
}

TEST(Rulings, AUnitIsChangedOnTheMapAndAtItsTable) {
    Game game(facing({3, 0}, {"line 3", "line 2"}));
    rule(game, "edit_unit", "'unit':'f1-1','bp':4,'ammunition':1,'count':2");
    const TroopView troop = *sheetOf(game).findTroop("f1-1");
    EXPECT_EQ(std::pair(troop.bp, troop.ammunition), std::pair(4, 1));
    EXPECT_THAT(game.log(), HasSubstr("size from 3 to 2, BP from 6 to 4"));
    EXPECT_THAT(game.refusal("edit_unit", "", "'unit':'f1-1','bp':7,'reason':'x'"), HasSubstr("from 0 to 6"));
    EXPECT_THAT(game.refusal("edit_unit", "", "'unit':'f1-11','bp':1,'reason':'x'"), HasSubstr("Did you mean 'f1-1'"));
    for (const std::string unit : {"f1-1", "f1-2"}) rule(game, "edit_unit", "'unit':'" + unit + "','bp':0");
    EXPECT_THAT(game.view("blue").pawns, IsEmpty());
    EXPECT_THAT(game.view().battles, IsEmpty());
}

struct Tampering : testing::Test {
    void SetUp() override {
        game.must("direct", "chief",
                  "'to':'blue','task':'march','goal':'Goal','attitude':'cautious','text':'Go.','rolls':[1]");
    }

    Game game{armyAndCorps(6), Game::Kept::onDisk};
};

TEST_F(Tampering, ACourierIsDelayedOrHastened) {
    rule(game, "delay", "'dispatch':1,'tt':2");
    game.play(6);
    EXPECT_EQ(game.received("blue", "Go."), "06:30");
    EXPECT_THAT(game.refusal("delay", "", "'dispatch':1,'tt':2,'reason':'x'"), HasSubstr("has ended its ride"));
    game.must("send", "chief", "'to':'blue','text':'Now.','rolls':[1]");
    rule(game, "delay", "'tt':-99,'dispatch':" + std::to_string(game.view().couriers.back().number));
    EXPECT_EQ(game.received("blue", "Now."), "07:00");
}

TEST_F(Tampering, ACourierIsCapturedAndHisSenderNeverKnows) {
    const std::string before = jsonText(toNode(game.view("chief")));
    rule(game, "lose", "'dispatch':1,'captured':true");
    EXPECT_EQ(jsonText(toNode(game.view("chief"))), before);
    game.play(6);
    EXPECT_EQ(game.received("blue", "Go."), "never");
    EXPECT_EQ(game.received("red", "Go."), "05:30");
}

TEST_F(Tampering, ARealDieReplacesTheOneThatWasRolled) {
    rule(game, "reroll", "'dispatch':1,'rolls':[7]");
    game.reopen();
    game.play(6);
    EXPECT_EQ(game.received("blue", "Go."), "06:00");
}

TEST_F(Tampering, ARewrittenDirectiveKeepsNoTraceOfItsOldWords) {
    rule(game, "edit_dispatch", "'dispatch':1,'text':'Stay.'");
    game.play(6);
    EXPECT_THAT(jsonText(toNode(game.view("blue"))),
                AllOf(HasSubstr("Stay."), Not(HasSubstr("Goal")), Not(HasSubstr("Go."))));
    EXPECT_THAT(game.view("chief").outbox.at(0).text, HasSubstr("Go."));
}

TEST(Rulings, ARewrittenOrderIsTheOneThatIsObeyed) {
    Sandbox field = armyAndCorps(6);
    field.general("blue", "france", "Army", "corps", "chief");
    Game game(field);
    game.play(1);
    game.order("blue", "f1", "{'march':'Goal'}", "'rolls':[1]");
    rule(game, "edit_dispatch", "'dispatch':1,'steps':[{'march':'Army'}]");
    game.play(8);
    EXPECT_EQ(game.pawn("f1").x, 0);
}

TEST(Rulings, AForgeryReadsAsATrueLetterDoes) {
    Game truth(armyAndCorps(6));
    Game forgery(armyAndCorps(6));
    truth.must("send", "chief", "'to':'blue','text':'Retire.','rolls':[1]");
    rule(forgery, "forge", "'from':'chief','to':'blue','text':'Retire.'");
    for (Game* game : {&truth, &forgery}) game->play(4);
    EXPECT_THAT(forgery.view("blue").inbox, SizeIs(1));
    EXPECT_EQ(jsonText(toNode(forgery.view("blue"))), jsonText(toNode(truth.view("blue"))));
    EXPECT_THAT(forgery.view("chief").outbox, IsEmpty());
    rule(forgery, "forge", "'from':'chief','to':'blue','captor':'red','tt':0,'text':'A ruse.'");
    EXPECT_EQ(forgery.letter("red", "A ruse.").value().captured, true);
}

TEST(Rulings, AnAddedContactTakesTheSeatsNextIdAndCanBeErased) {
    Game game(facing({30, 0}, {"line 3"}));
    EXPECT_EQ(rule(game, "add_contact", "'seat':'blue','at':'Home','text':'Uhlans'")["contact"].text, "blue-1");
    EXPECT_EQ(game.view("blue").contacts.at(0).note, "Uhlans");
    rule(game, "relocate", "'pawn':'p1','to':[2,0]");
    rule(game, "erase_contact", "'seat':'blue','contact':'blue-1'");
    EXPECT_THAT(game.view("blue").contacts, ElementsAre(testing::Field(&ContactView::id, ContactId{"blue-2"})));
}

}  // namespace
}  // namespace estafette::test
