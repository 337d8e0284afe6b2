#include "core/umpire/tactics/nach_paris/aftermath.h"
#include "tests/core/nach_paris/bench.h"
#include "tests/support/patterns.h"

namespace estafette::test {
namespace {

using Melees = Bench;
using Rallies = Bench;

TEST_F(Melees, UseTheFireChartWithOneMoreForEachExtraStand) {
    charge("musketiere", "ligne");
    round("ligne", {1, 8});
    EXPECT_THAT(said(),
                AllOf(HasSubstr("against ligne; more stands +1"), HasSubstr("9 less BP 6 is +3, on the halted row")));
    EXPECT_EQ(unit("ligne").nerve, Nerve::running);
    charge("zouaves", "jaeger");
    round("jaeger", {1, 1});
    EXPECT_THAT(said(), AllOf(HasSubstr("against jaeger; more stands +2"), HasSubstr("against zouaves; no modifiers")));
}

TEST_F(Melees, ASingleUnitsRollHitsBothOfTwoAndThePairKeepTheirBetterDie) {
    charge("ligne", "musketiere");
    charge("zouaves", "musketiere");
    round("ligne", {1, 2, 9});
    EXPECT_EQ(unit("musketiere").bp, 5);
    charge("ligne", "grenadiere");
    charge("zouaves", "grenadiere");
    round("ligne", {8});
    EXPECT_EQ(unit("ligne").nerve, Nerve::running);
    EXPECT_EQ(unit("zouaves").nerve, Nerve::running);
}

TEST_F(Melees, OnlyThoseInContactJoinSoThereIsNoThirdAgainstOne) {
    charge("ligne", "musketiere");
    charge("zouaves", "musketiere");
    EXPECT_THAT(refusalOf([&] { charge("chasseurs", "musketiere"); }), HasSubstr("two against one"));
}

TEST_F(Melees, ChargersDoNotFireButTheirTargetMayAndCanStopThem) {
    charge("musketiere", "ligne");
    EXPECT_THAT(shotRefusal("musketiere", "ligne"), HasSubstr("charging"));
    shoot("ligne", "musketiere", {1, 2});
    EXPECT_TRUE(inMelee("ligne"));
    EXPECT_EQ(shoot("ligne", "musketiere", {5, 2}), Outcome::halt);
    EXPECT_FALSE(inMelee("ligne"));
}

TEST_F(Melees, AMarchColumnIsNoFightingFormationAndCountsAsRunning) {
    unit("ligne").formation = Formation::march;
    EXPECT_THAT(refusalOf([&] { charge("ligne", "jaeger"); }), HasSubstr("must deploy"));
    charge("jaeger", "ligne");
    round("ligne", {1, 7});
    EXPECT_EQ(unit("ligne").nerve, Nerve::routed);
}

TEST_F(Melees, CavalryDestroysAnyRunningFoeThatItReaches) {
    unit("ligne").nerve = Nerve::running;
    unit("zouaves").formation = Formation::march;
    for (const auto& [horse, foot] : {std::pair("ulanen", "ligne"), {"dragoner", "zouaves"}}) {
        charge(horse, foot);
        round(foot, {});
        EXPECT_EQ(unit(foot).bp, 0);
        EXPECT_EQ(unit(horse).bp, 6);
    }
}

TEST_F(Melees, InAFrontalOneTheDefenderRollsFirstAndOnlyASurvivorReplies) {
    charge("musketiere", "ligne");
    round("ligne", {9, 9});
    EXPECT_EQ(unit("musketiere").nerve, Nerve::running);
    EXPECT_TRUE(unit("ligne").isSteady());
    EXPECT_FALSE(inMelee("ligne"));
}

TEST_F(Melees, ThoseLockedInNeitherMoveNorFireAndLaterRoundsAreSimultaneous) {
    charge("musketiere", "ligne");
    round("ligne", {1, 1});
    np::clearTurn(game);
    for (const auto& [one, other] : {std::pair("ligne", "jaeger"), {"musketiere", "zouaves"}}) {
        EXPECT_THAT(shotRefusal(one, other), HasSubstr("locked"));
        EXPECT_THAT(refusalOf([&, name = one] { march(name, {np::Heading::back}); }), HasSubstr("locked"));
    }
    round("ligne", {9, 9});
    EXPECT_EQ(unit("musketiere").nerve, Nerve::running);
    EXPECT_EQ(unit("ligne").nerve, Nerve::running);
}

TEST_F(Melees, ThoseLockedInCountAsHaltedOrAsFallingBack) {
    charge("musketiere", "ligne");
    round("ligne", {1, 6});
    np::clearTurn(game);
    EXPECT_EQ(unit("musketiere").row(), Activity::halted);
    EXPECT_EQ(unit("ligne").row(), Activity::fallingBack);
    EXPECT_TRUE(inMelee("ligne"));
}

TEST_F(Melees, CavalryAgainstCavalryIsSimultaneousFromTheFirstRound) {
    charge("ulanen", "hussards");
    round("ulanen", {9, 9});
    EXPECT_EQ(unit("ulanen").nerve, Nerve::running);
    EXPECT_EQ(unit("hussards").nerve, Nerve::running);
}

TEST_F(Melees, ADefenderUnderCoverRollsFirstInEveryRound) {
    unit("ligne").cover = true;
    charge("musketiere", "ligne");
    round("ligne", {1, 1});
    round("ligne", {9, 9});
    EXPECT_EQ(unit("musketiere").nerve, Nerve::running);
    EXPECT_EQ(unit("ligne").bp, 6);
}

TEST_F(Melees, CavalryMayNeverAttackUnitsUnderCover) {
    unit("ligne").cover = true;
    game.lenient = true;
    EXPECT_THAT(refusalOf([&] { charge("ulanen", "ligne"); }), HasSubstr("never attack"));
}

TEST_F(Melees, InFlankOrRearTheAttackerRollsFirstAndLaterRoundsAreFrontal) {
    charge("musketiere", "ligne", true);
    round("ligne", {6, 9});
    EXPECT_EQ(unit("ligne").nerve, Nerve::running);
    EXPECT_EQ(unit("musketiere").bp, 6);
    charge("grenadiere", "zouaves", true);
    round("zouaves", {1, 1});
    round("zouaves", {1, 1});
    EXPECT_THAT(said(), AllOf(HasSubstr("Both roll at once"), Not(HasSubstr("flank"))));
}

TEST_F(Melees, WinningCavalryPursuesUnlessItsCommanderHoldsIt) {
    const np::Game start = game;
    for (const auto& [leader, upTo] : {std::pair(Quality::poor, 1), {Quality::average, 2}, {Quality::good, 3}}) {
        for (const int face : {upTo, upTo + 1}) {
            game.troops = start.troops;
            game.sequence = {};
            unit("ulanen").leader = leader;
            charge("ulanen", "chasseurs");
            round("ulanen", {1, 9, face});
            EXPECT_EQ(inMelee("ulanen"), face > upTo) << nameOf(leader) << ' ' << face;
        }
    }
    round("ulanen", {});
    EXPECT_EQ(unit("chasseurs").bp, 0);
}

TEST_F(Melees, CavalryThatIsHeldMayStillChooseToPursue) {
    charge("ulanen", "chasseurs");
    round("ulanen", {1, 9, 0}, true);
    EXPECT_TRUE(inMelee("ulanen"));
}

TEST_F(Melees, TheSecondMoverMayReinforceOneAndHisFlankerRollsBeforeDefenderAndAttacker) {
    playTo(Phase::firstMove);
    charge("musketiere", "ligne");
    playTo(Phase::secondMove);
    charge("zouaves", "musketiere", true);
    round("ligne", {1, 2, 3});
    EXPECT_THAT(said(),
                HasPattern("zouaves rolls 1.*ligne rolls 2.*musketiere rolls 3.*against ligne.*against zouaves"));
}

TEST_F(Rallies, ARunningUnitRalliesWhenItsCommanderReachesItAndLosesItsNextMove) {
    shoot("jaeger", "ligne", {9});
    dice({9});
    np::rally(game, unit("ligne"));
    EXPECT_TRUE(unit("ligne").isSteady());
    EXPECT_EQ(unit("ligne").bp, 5);
    np::clearTurn(game);
    EXPECT_THAT(refusalOf([&] { march("ligne"); }), HasSubstr("its move for this turn"));
    np::clearTurn(game);
    EXPECT_EQ(march("ligne"), 12);
}

TEST_F(Rallies, ARoutedUnitMustRollUnderItsBpToRegainOneOrElseIsRemoved) {
    for (const auto& [name, face, bp] : {std::tuple("ligne", 2, 4), {"zouaves", 3, 0}}) {
        ASSERT_EQ(shoot("jaeger", name, {9}, {.inches = 3, .flank = true}), Outcome::rout);
        dice({face});
        np::rally(game, unit(name));
        EXPECT_EQ(unit(name).bp, bp);
    }
    EXPECT_EQ(shotRefusal("jaeger", "ligne"), "accepted");
    EXPECT_THAT(shotRefusal("jaeger", "zouaves"), HasSubstr("destroyed"));
}

TEST_F(Rallies, AGoodCommanderTakesOneFromThatRollAndAPoorOneAddsOne) {
    for (const auto& [name, leader, face, bp] :
         {std::tuple("ligne", Quality::good, 3, 4), {"zouaves", Quality::poor, 2, 0}}) {
        unit(name).nerve = Nerve::routed;
        unit(name).bp = 3;
        unit(name).leader = leader;
        dice({face});
        np::rally(game, unit(name));
        EXPECT_EQ(unit(name).bp, bp);
    }
}

TEST_F(Rallies, AUnitAtRestMayRebuildByTheTableUpToItsOriginalBp) {
    const auto rebuilt = [&](int from, int face) {
        np::clearTurn(game);
        unit("ligne").bp = from;
        dice({face});
        np::rebuild(game, unit("ligne"));
        return unit("ligne").bp;
    };
    EXPECT_EQ(rebuilt(3, 6), 3);
    EXPECT_EQ(rebuilt(3, 7), 4);
    unit("ligne").leader = Quality::good;
    EXPECT_EQ(rebuilt(3, 6), 3);
    game.conditions.chiefs[{"france"}] = Quality::good;
    EXPECT_EQ(rebuilt(3, 6), 4);
    EXPECT_EQ(rebuilt(3, 9), 5);
    EXPECT_EQ(rebuilt(5, 9), 6);
}

TEST_F(Rallies, AUnitThatIsBusyHungryOrWholeCannotRebuild) {
    const auto refusal = [&](const char* name) { return refusalOf([&] { np::rebuild(game, unit(name)); }); };
    unit("ligne").bp = unit("zouaves").bp = 3;
    march("ligne");
    unit("zouaves").hungry = true;
    EXPECT_THAT(refusal("ligne"), HasSubstr("not at rest"));
    EXPECT_THAT(refusal("zouaves"), HasSubstr("hungry"));
    EXPECT_THAT(refusal("chasseurs"), HasSubstr("all the BP"));
}

}  // namespace
}  // namespace estafette::test
