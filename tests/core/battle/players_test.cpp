#include "tests/core/battle/fighting.h"

namespace estafette::test {
namespace {

/// France moves first, at a table that its players run. Blue and Red give their commands as a phone would.
struct PlayersTable : testing::Test {
    void open(const Sandbox& field, const std::string& more = "") {
        game = std::make_unique<Game>(field);
        game->play(6);
        atTable(*game, "table", "'run_by':'players'" + more);
        if (more.empty()) atTable(*game, "phase", "'rolls':[9,0]");
    }
    void open() { open(facing({0.5, 0}, {"line 3 12", "line 3 12"}, {"line 3 12"})); }

    Node ask(const std::string& seat, const std::string& verb, const std::string& keys = "") const {
        return game->host().executeLine(Actor::holderOf({seat}),
                                        commandText(verb, seat, inBattleOf(*game, "f1", keys)));
    }
    Node must(const std::string& seat, const std::string& verb, const std::string& keys = "") const {
        Node answer = ask(seat, verb, keys);
        EXPECT_EQ(answer["error"].text, "") << verb;
        return answer;
    }
    [[nodiscard]] std::string phase() const { return nameOf(sheetOf(*game).phase.value()); }
    [[nodiscard]] PlayView play(const std::string& seat) const { return sheetOf(*game, seat).play.value(); }
    [[nodiscard]] TroopView troop(const std::string& name) const { return *sheetOf(*game).findTroop(name); }
    [[nodiscard]] std::string calls(const std::string& seat) const {
        std::string all;
        for (const CallView& call : play(seat).calls) all += call.struck ? "" : call.text + '\n';
        return all;
    }
    /// As `to`: that many inches along the table from its middle.
    [[nodiscard]] std::string along(double inches) const {
        const Point at = game->world().battles.begin()->second.sectors.front().frame.toMap({inches * 0.09144, 0});
        return ",'to':[" + std::to_string(at.x) + ',' + std::to_string(at.y) + ']';
    }
    void toTheFire() const {
        must("blue", "phase");
        must("red", "phase");
    }

    std::unique_ptr<Game> game;
};

constexpr const char* blueShoots = "'shots':[{'firer':'f1-1','target':'prussia-A','inches':3}]";

TEST_F(PlayersTable, APhaseEndsWhenBothSidesAreDoneAndEmptyOnesArePassedOver) {
    open();
    EXPECT_EQ(play("red").waiting, "Waiting for France.");
    must("red", "phase");
    EXPECT_EQ(phase(), "first-move");
    toTheFire();
    EXPECT_EQ(phase(), "fire");
    must("red", "phase");
    EXPECT_EQ(phase(), "fire");
    must("blue", "phase");
    EXPECT_EQ(phase(), "rally");
    must("blue", "phase");
    must("red", "phase");
    EXPECT_EQ(phase(), "first-move");
    EXPECT_EQ(clockText(sheetOf(*game).time.value()), "04:30");
}

TEST_F(PlayersTable, ItStopsWhenItHasCaughtUpWithTheMap) {
    open();
    for (int taps = 0; taps < 60 && (play("blue").yourTurn || play("red").yourTurn); ++taps)
        must(play("blue").yourTurn ? "blue" : "red", "phase");
    EXPECT_EQ(clockText(sheetOf(*game).time.value()), "07:00");
    EXPECT_EQ(ask("blue", "phase")["key"].text, "sector.caught-up");
}

TEST_F(PlayersTable, ATapThatWasMeantForAnEarlierPhaseDoesNothing) {
    open();
    const std::string during = "'during':'" + sheetOf(*game, "blue").step + "'";
    toTheFire();
    EXPECT_EQ(ask("blue", "phase", during)["key"].text, "players.moved-on");
    EXPECT_THAT(tableRefusal(*game, "phase", during), HasSubstr("earlier phase"));
    EXPECT_TRUE(play("blue").yourTurn);
}

TEST_F(PlayersTable, APlayerKeepsToHisUnitsHisPhasesAndTheProgramsDice) {
    open();
    EXPECT_THAT(ask("blue", "volley", blueShoots)["error"].text, HasSubstr("not the phase"));
    EXPECT_THAT(ask("red", "move", "'units':['p1-1']")["error"].text, HasSubstr("not the phase"));
    toTheFire();
    const std::string shot = "'firer':'f1-1','target':'prussia-A','inches':3";
    EXPECT_EQ(ask("red", "fire", shot)["key"].text, "players.not-your-unit");
    EXPECT_EQ(ask("blue", "fire", shot + ",'rolls':[9,9]")["key"].text, "host.no-rolls");
    for (const char* key : {",'anyway':true", ",'keep':0"})
        EXPECT_EQ(ask("blue", "fire", shot + key)["key"].text, "host.umpire-only");
    must("blue", "phase");
    EXPECT_THAT(ask("blue", "fire", shot)["error"].text, HasSubstr("is done"));
    atTable(*game, "table", "'run_by':'umpire'");
    EXPECT_EQ(ask("red", "phase")["key"].text, "players.not-your-table");
}

TEST_F(PlayersTable, BothHearEveryDieAndEachKnowsOnlyHisOwnUnitByName) {
    open();
    toTheFire();
    game->must("fire", "blue", inBattleOf(*game, "f1", "'firer':'f1-1','target':'prussia-A','inches':3,'rolls':[7,2]"));
    EXPECT_THAT(calls("blue"), AllOf(HasSubstr("f1-1 fires at Prussia’s infantry A"), Not(HasSubstr("p1-1"))));
    EXPECT_THAT(calls("red"),
                AllOf(HasSubstr("fires at p1-1"), HasSubstr("keeps 7"), Not(HasSubstr("f1-1")), Not(HasSubstr("BP"))));
}

TEST_F(PlayersTable, AVolleyIsBookedWholeOrNotAtAll) {
    open();
    toTheFire();
    EXPECT_THAT(ask("blue", "volley",
                    "'shots':[{'firer':'f1-1','target':'prussia-A','inches':3},"
                    "{'firer':'f1-2','target':'prussia-A','inches':30}]")["error"]
                    .text,
                HasSubstr("Shot 2: Out of range"));
    EXPECT_EQ(troop("f1-1").ammunition, 8);
}

TEST_F(PlayersTable, TheLikelyShotIsLastTurnsWithItsCoverAndTheRangeAsItHasClosed) {
    open(facing({1, 0}, {"line 3 12"}, {"line 3 12"}));
    toTheFire();
    const auto likely = [this] { return sheetOf(*game, "blue").findTroop("f1-1")->shot.value(); };
    EXPECT_EQ(likely().inches, 11);
    EXPECT_FALSE(likely().again);
    game->must("volley", "blue",
               inBattleOf(*game, "f1",
                          "'done':true,'rolls':[1,1],'shots':[{'firer':'f1-1',"
                          "'target':'prussia-A','inches':12,'works':true}]"));
    for (const char* seat : {"red", "blue", "red"}) must(seat, "phase");
    while (!sheetOf(*game, "blue").findTroop("f1-1")->mayAdvance) must("red", "phase");
    must("blue", "move", "'units':['f1-1'],'to':[0.457,0]");
    while (phase() != "fire") must(play("blue").yourTurn ? "blue" : "red", "phase");
    EXPECT_EQ(likely().inches, 7);
    EXPECT_TRUE(likely().again && likely().works);
    EXPECT_THAT(must("blue", "volley")["text"].text, AllOf(HasSubstr("at 7 inches"), HasSubstr("fieldworks")));
}

TEST_F(PlayersTable, AUnitThatIsDestroyedInTheFirePhaseStillFiresBack) {
    open(facing({0.3, 0}, {"line 3"}, {"line 3 1"}));
    toTheFire();
    game->must("fire", "blue", inBattleOf(*game, "f1", "'firer':'f1-1','target':'prussia-A','inches':3,'rolls':[9,9]"));
    ASSERT_EQ(troop("p1-1").bp, 0);
    const ShotView shot = sheetOf(*game, "red").findTroop("p1-1")->shot.value();
    EXPECT_THAT(
        must("red", "volley", "'shots':[{'firer':'p1-1','inches':3,'target':'" + shot.target + "'}]")["results"].items,
        SizeIs(1));
    for (const char* seat : {"blue", "red"}) must(seat, "phase");
    EXPECT_THAT(game->journal("red"), HasSubstr("Destroyed (Pawn p1): p1-1"));
}

TEST_F(PlayersTable, ABlockFollowsItsFiguresWhenFireDrivesThemBack) {
    open(facing({0.5, 0}, {"line 3"}, {"line 3 6"}));
    toTheFire();
    game->must("volley", "blue", inBattleOf(*game, "f1", std::string(blueShoots) + ",'rolls':[9,9],'done':true"));
    must("red", "phase");
    EXPECT_NEAR(troop("p1-1").at.value().x, 0.5 + 6 * 0.09144, 0.01);
    EXPECT_THAT(calls("red"), HasSubstr("It ends the turn 6 inches back."));
}

TEST_F(PlayersTable, RealDiceAreAskedForByNameAndOneThatHasBeenTypedCannotBeChanged) {
    open(facing({0.5, 0}, {"line 3"}, {"line 3"}), ",'real_dice':true");
    EXPECT_EQ(must("red", "phase")["die"]["name"].text, "France, for initiative");
    EXPECT_EQ(must("red", "phase", "'rolls':[9]")["die"]["name"].text, "Prussia, for initiative");
    must("blue", "phase", "'rolls':[0]");
    toTheFire();
    EXPECT_EQ(must("blue", "volley", blueShoots)["die"]["name"].text, "f1-1, firing: die 1 of 2");
    Node again = must("blue", "volley", std::string(blueShoots) + ",'rolls':[1]")["die"]["command"];
    EXPECT_EQ(troop("f1-1").ammunition, 8);
    EXPECT_THAT(sheetOf(*game, "red").thrown, HasSubstr("1 for France’s infantry A"));
    again.set("as", "blue").set("rolls", Node::list({2, 9}));
    const Node answer = game->host().execute(Actor::holderOf({"blue"}), again);
    EXPECT_EQ(jsonText(answer["results"].items.at(0)["dice"]), "[1,2]");
    EXPECT_EQ(sheetOf(*game, "red").thrown, "");
}

TEST_F(PlayersTable, APlayerTakesBackHisOwnMoveButNoShot) {
    open();
    const Point before = troop("f1-1").at.value();
    must("blue", "move", "'units':['f1-1'],'to':[0.2,0.5]");
    EXPECT_THAT(sheetOf(*game, "blue").takeBack, HasSubstr("f1-1"));
    EXPECT_EQ(sheetOf(*game, "red").takeBack, "");
    EXPECT_EQ(ask("red", "correct")["key"].text, "players.no-take-back");
    must("blue", "correct");
    EXPECT_EQ(troop("f1-1").at, before);
    toTheFire();
    must("blue", "volley", blueShoots);
    EXPECT_EQ(ask("blue", "correct")["key"].text, "players.no-take-back");
}

TEST_F(PlayersTable, AnObjectionStopsTheTableUntilTheUmpireOrTheOtherSideTakesTheLastDeedBack) {
    for (const bool byUmpire : {true, false}) {
        open();
        toTheFire();
        must("red", "phase");
        must("blue", "volley", std::string(blueShoots) + ",'done':true");
        ASSERT_EQ(phase(), "rally");
        must("red", "object", "'why':'It is <b>14</b> inches'");
        EXPECT_EQ(play("blue").objection, "Prussia objects: It is <b>14</b> inches");
        EXPECT_EQ(ask("blue", "phase")["key"].text, "players.stopped");
        EXPECT_EQ(ask("red", "correct")["key"].text, "players.no-take-back");
        byUmpire ? atTable(*game, "rule", "'take_back':true,'text':'Measure again.'") : must("blue", "correct");
        EXPECT_EQ(phase(), "fire");
        EXPECT_EQ(troop("f1-1").ammunition, 8);
        EXPECT_THAT(calls("red"), Not(HasSubstr("fires at")));
        EXPECT_TRUE(play("blue").yourTurn && play("blue").objection.empty());
    }
}

TEST_F(PlayersTable, APawnThatIsLentWaitsForItsBorrower) {
    Sandbox field = facing({0.5, 0}, {"line 3"});
    field.pawn("f2", "blue", "Here", {"line 3"});
    field.general("idle", "france", "Home");
    open(field);
    atTable(*game, "lend", "'pawn':'f2','to':'idle'");
    must("blue", "phase");
    EXPECT_EQ(play("blue").waiting, "Waiting for General idle.");
    EXPECT_EQ(ask("idle", "move", "'units':['f1-1']")["key"].text, "players.not-your-unit");
    must("idle", "move", "'units':['f2-1']");
    must("idle", "phase");
    EXPECT_EQ(phase(), "second-move");
}

TEST_F(PlayersTable, UnderOtherRulesEachBooksHisOwnLossesAndBothEndTheTT) {
    open(facing({0.5, 0}, {"line 3"}), ",'method':'other-rules'");
    must("blue", "losses", "'stands':{'f1-1':1}");
    EXPECT_EQ(troop("f1-1").bp, 4);
    EXPECT_EQ(ask("blue", "losses", "'stands':{'p1-1':1}")["key"].text, "players.not-your-unit");
    must("blue", "phase");
    EXPECT_EQ(clockText(sheetOf(*game).time.value()), "04:00");
    must("red", "phase");
    EXPECT_EQ(clockText(sheetOf(*game).time.value()), "04:30");
}

TEST_F(PlayersTable, AMoveThatShowedAnEnemyIsHeardByHimAndCannotBeTakenBack) {
    open(facing({0.5, 0}, {"line 3"}, {"line 3"}));
    for (const std::string village : {"Here", "There"}) atTable(*game, "sketch", "'rub_out':'" + village + "'");
    atTable(*game, "move", "'units':['f1-1'],'heading':'nowhere'" + along(-25));
    atTable(*game, "move", "'units':['p1-1'],'heading':'nowhere'" + along(22));
    must("blue", "move", "'units':['f1-1']" + along(-24));
    EXPECT_THAT(calls("red"), Not(HasSubstr("may advance")));
    must("blue", "correct");
    must("blue", "move", "'units':['f1-1']" + along(-21));
    EXPECT_THAT(calls("red"), HasSubstr("France’s infantry A may advance"));
    EXPECT_EQ(ask("blue", "correct")["key"].text, "players.no-take-back");
}

TEST_F(PlayersTable, OfTwoUnitsThatMoveTogetherTheEnemyHearsOnlyOfTheOneThatHeSees) {
    open();
    atTable(*game, "move", "'units':['f1-1'],'heading':'nowhere'" + along(0));
    atTable(*game, "move", "'units':['f1-2'],'heading':'nowhere'" + along(-30));
    atTable(*game, "move", "'units':['p1-1'],'heading':'nowhere'" + along(25));
    must("blue", "move", "'units':['f1-1','f1-2']");
    EXPECT_THAT(calls("blue"), AllOf(HasSubstr("f1-1 may advance"), HasSubstr("f1-2 may advance")));
    EXPECT_THAT(calls("red"), AllOf(HasSubstr("infantry B may advance"), Not(HasSubstr("infantry A may advance"))));
}

TEST_F(PlayersTable, ABlockStopsAtItsAllowanceAndTheOtherSideHearsHowFarOneIsPutRight) {
    open();
    must("blue", "move", "'units':['f1-1'],'heading':'nowhere'" + along(0));
    const Point from = troop("f1-1").at.value();
    const Node answer = must("blue", "move", "'units':['f1-1']" + along(30));
    EXPECT_THAT(answer["text"].text, HasSubstr("cannot go so far"));
    EXPECT_THAT(calls("red"), Not(HasSubstr("short")));
    EXPECT_NEAR(distance(from, troop("f1-1").at.value()) / 0.09144, answer["inches"]["f1-1"].number, 0.1);
    must("blue", "move", "'units':['f1-1'],'heading':'nowhere'" + along(20));
    must("blue", "move", "'units':['f1-1'],'heading':'nowhere'" + along(8));
    EXPECT_THAT(calls("red"), HasSubstr("is put right on the plan, by 12 inches"));
}

TEST_F(PlayersTable, ARangeThatIsFarFromThePlansIsCalledOutBesideIt) {
    open(facing({1, 0}, {"line 3 12"}, {"line 3 12"}));
    toTheFire();
    must("red", "volley", "'shots':[{'firer':'p1-1','target':'france-A','inches':6}]");
    EXPECT_THAT(calls("blue"), Not(HasSubstr("The plan has them")));
    must("blue", "volley", blueShoots);
    EXPECT_THAT(calls("red"), HasSubstr("The plan has them 11 inches apart."));
}

TEST_F(PlayersTable, AChargeFromFarOffIsCalledOutAndItsTargetIsOfferedAShotAtIt) {
    open(facing({2.5, 0}, {"line 3", "line 3"}, {"line 3"}));
    atTable(*game, "place", "'positions':{'f1-1':[0.5,0],'f1-2':[2.2,0.3]}");
    atTable(*game, "fire", "'firer':'p1-1','target':'f1-2','inches':4,'anyway':true,'rolls':[9,9,9]");
    passTurns(*game, 1);
    atTable(*game, "phase", "'rolls':[9,0]");
    atTable(*game, "charge", "'unit':'f1-1','target':'p1-1'");
    EXPECT_THAT(calls("red"), HasSubstr("apart, and a full move is only"));
    while (phase() != "fire") atTable(*game, "phase");
    EXPECT_EQ(troop("p1-1").shot.value().target, "f1-1");
}

TEST_F(PlayersTable, APlayerWhoHasTypedADieMustFinishThatShot) {
    open(facing({0.5, 0}, {"line 3", "line 3"}, {"line 3"}), ",'real_dice':true");
    must("blue", "phase", "'rolls':[9,0]");
    toTheFire();
    must("blue", "volley", std::string(blueShoots) + ",'rolls':[1]");
    const std::string another = "'shots':[{'firer':'f1-2','target':'prussia-A','inches':3}],'rolls':[9,9]";
    EXPECT_EQ(must("blue", "volley", another)["die"]["name"].text, "f1-1, firing: die 2 of 2");
    EXPECT_EQ(must("blue", "phase")["die"]["name"].text, "f1-1, firing: die 2 of 2");
    EXPECT_EQ(ask("blue", "correct")["key"].text, "players.no-take-back");
    EXPECT_EQ(troop("f1-2").ammunition, 8);
    must("blue", "volley", std::string(blueShoots) + ",'rolls':[2]");
    EXPECT_THAT(must("blue", "volley", another)["results"].items, SizeIs(1));
}

TEST_F(PlayersTable, AnObjectionIsToTheShotAndNotToADoneThatFollowedIt) {
    open();
    toTheFire();
    must("blue", "volley", blueShoots);
    must("blue", "phase");
    must("red", "object", "'why':'Too far'");
    must("blue", "correct");
    EXPECT_EQ(troop("f1-1").ammunition, 8);
    EXPECT_THAT(calls("red"), HasSubstr("France agrees to the objection"));
}

TEST_F(PlayersTable, ABorrowerIsToldHowTheBattleEnded) {
    Sandbox field = facing({0.5, 0}, {"line 3"});
    field.general("idle", "france", "Home");
    open(field);
    atTable(*game, "lend", "'pawn':'f1','to':'idle'");
    atTable(*game, "result", "'holds':'prussia'");
    EXPECT_THAT(game->journal("idle"), HasSubstr("Prussia holds the ground"));
}

TEST_F(PlayersTable, BothSidesAreToldWhyThereIsNoFirePhase) {
    Sandbox field = facing({1, 0}, {"line 3 12"}, {"line 3 12"});
    field.feature("Polygon", {{0.3, -3}, {0.7, -3}, {0.7, 3}, {0.3, 3}, {0.3, -3}}, "'kind':'forest'");
    open(field);
    toTheFire();
    EXPECT_EQ(phase(), "rally");
    for (const char* seat : {"blue", "red"}) EXPECT_THAT(calls(seat), HasSubstr("The fire phase is passed over"));
    open();
    toTheFire();
    toTheFire();
    EXPECT_THAT(calls("blue"), Not(HasSubstr("passed over")));
}

TEST_F(PlayersTable, AMistypedDieIsPickedUpAndTheShotBeforeItStands) {
    for (const bool byUmpire : {true, false}) {
        open(facing({0.5, 0}, {"line 3", "line 3"}, {"line 3"}), ",'real_dice':true");
        must("blue", "phase", "'rolls':[9,0]");
        toTheFire();
        must("blue", "volley", std::string(blueShoots) + ",'rolls':[1,1]");
        must("blue", "volley", "'shots':[{'firer':'f1-2','target':'prussia-A','inches':3}],'rolls':[9]");
        must("blue", "object", "'why':'It was a 6'");
        EXPECT_THAT(sheetOf(*game).takeBack, HasSubstr("9 for f1-2"));
        byUmpire ? atTable(*game, "rule", "'take_back':true") : must("red", "correct");
        EXPECT_EQ(sheetOf(*game, "red").thrown, "");
        EXPECT_EQ(troop("f1-1").ammunition, 7);
        EXPECT_EQ(play("blue").objection, "");
    }
}

TEST_F(PlayersTable, ABatteryThatRunsFromAMeleeIsFollowedOnThePlanByItsPursuers) {
    open(facing({0.5, 0}, {"hussars 4 12"}, {"artillery 1 6"}));
    must("blue", "charge", "'unit':'f1-1','target':'prussia-A','cover':false");
    for (int i = 0; i < 4 && phase() != "melee"; ++i) atTable(*game, "phase");
    atTable(*game, "melee", "'unit':'f1-1','pursue':true,'rolls':[1,8,9]");
    atTable(*game, "phase");
    ASSERT_THAT(calls("blue"), AllOf(HasSubstr("inches back"), HasSubstr("pursues")));
    EXPECT_GT(troop("p1-1").at.value().x, 0.8);
    EXPECT_NEAR(distance(troop("p1-1").at.value(), troop("f1-1").at.value()), 0.09144, 0.01);
}

TEST_F(PlayersTable, ABattleThatIsGivenUpEndsAtTheTablesHourAndItsWinnerCountsHisPrisoners) {
    open(facing({0.5, 0}, {"line 3", "hussars 4"}, {"line 3 6"}));
    must("red", "object", "'concede':true");
    atTable(*game, "result", "'holds':'france'");
    EXPECT_EQ(clockText(game->world().pastBattles.at(0).clock()), "04:30");
    EXPECT_THAT(game->journal("blue"), HasSubstr("of the enemy are taken"));
    EXPECT_THAT(jsonText(game->must("account", "", "'battle':'" + game->world().pastBattles.at(0).id.text + "'")),
                HasSubstr("Prussia gives up the field"));
    EXPECT_THAT(game->journal("red"), Not(HasSubstr("of the enemy are taken")));
}

TEST_F(PlayersTable, APlayersChargeFromFarOffIsRefusedAndShowsHimNothing) {
    open(facing({2.5, 0}, {"line 3"}, {"line 3", "line 3"}));
    atTable(*game, "place", "'positions':{'f1-1':[0.5,0],'p1-1':[2.4,0],'p1-2':[3.6,0]}");
    const std::string before = jsonText(toNode(game->view("blue")));
    const std::string target = sheetOf(*game, "blue").figures.at(0).id;
    EXPECT_THAT(ask("blue", "charge", "'unit':'f1-1','target':'" + target + "'")["error"].text,
                AllOf(HasSubstr("too far to charge"), HasSubstr("put the plan right")));
    EXPECT_EQ(jsonText(toNode(game->view("blue"))), before);
}

TEST_F(PlayersTable, AColumnThatDeploysToChargeIsAColumnAgainWhenThatIsTakenBack) {
    open();
    atTable(*game, "move", "'units':['f1-1'],'heading':'nowhere','formation':'march'");
    passTurns(*game, 1);
    atTable(*game, "phase", "'rolls':[9,0]");
    EXPECT_THAT(ask("blue", "charge", "'unit':'f1-1','target':'prussia-A'")["error"].text, HasSubstr("must deploy"));
    must("blue", "charge", "'unit':'f1-1','target':'prussia-A','deploy':true");
    EXPECT_EQ(troop("f1-1").formation, Formation::line);
    must("blue", "correct");
    EXPECT_EQ(troop("f1-1").formation, Formation::march);
    EXPECT_THAT(sheetOf(*game).melees, IsEmpty());
}

TEST_F(PlayersTable, AUnitPaysForLeavingAMeleeWhenItsPawnGoesAndNotBefore) {
    open(facing({0.5, 0}, {"line 3 20"}, {"line 3 20", "line 3 20"}));
    passTurns(*game, 5);
    atTable(*game, "phase", "'rolls':[9,0]");
    const std::string target = sheetOf(*game, "blue").figures.at(0).id;
    must("blue", "charge", "'unit':'f1-1','target':'" + target + "'");
    passTurns(*game, 1);
    ASSERT_THAT(sheetOf(*game).melees, SizeIs(1));
    game->must("stance", "red", "'pawn':'p1','stance':'withdraw','rolls':[10]");
    EXPECT_THAT(game->journal("red"), Not(HasSubstr("middle of a melee")));
    game->play(6);
    EXPECT_THAT(game->journal("red"),
                testing::ContainsRegex("middle of a melee, which costs each of these 1 BP: p1-.\\."));
}

TEST_F(PlayersTable, BothSidesAreToldWhyTheirTableWasPassedOver) {
    open();
    passTurns(*game, 6);
    takeUp(*game, "f1", "attack");
    game->play(6);
    passTurns(*game, 6);
    EXPECT_THAT(sheetOf(*game, "red").notices, Not(Contains(HasSubstr("nobody has attacked"))));
    for (const char* pawn : {"f1", "p1"}) takeUp(*game, pawn, "hold");
    game->play(6);
    EXPECT_THAT(sheetOf(*game, "red").notices, Contains(HasSubstr("nobody has attacked")));
}

TEST_F(PlayersTable, ASheetSaysHowFarAUnitHasYetToGoBackUntilItsBlockHasFollowed) {
    open(facing({0.5, 0}, {"line 3"}, {"line 3 6"}));
    toTheFire();
    game->must("volley", "blue", inBattleOf(*game, "f1", std::string(blueShoots) + ",'rolls':[9,9]"));
    EXPECT_THAT(troop("p1-1").state, HasSubstr("to end the turn 6 inches back"));
    while (phase() != "rally") atTable(*game, "phase");
    EXPECT_THAT(troop("p1-1").state, Not(HasSubstr("inches back")));
}

}  // namespace
}  // namespace estafette::test
