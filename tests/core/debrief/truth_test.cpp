#include <gtest/gtest-spi.h>
#include "core/umpire/debrief/chronicler.h"
#include "tests/core/debrief/auditor.h"
#include "tests/core/expectations.h"
#include "tests/core/valley.h"
#include "tests/support/random_orders.h"

namespace estafette::test {
namespace {

/// The whole truth, and each side's edition. Gives the kinds of claim that they made.
std::set<std::string> auditReports(const Witness& witness) {
    std::set<std::string> kinds;
    Words editions{""};
    for (const Side& side : witness.last().almanac.sides) editions.push_back(side.id.text);
    std::map<BattleId, std::set<PawnId>> attackers;
    for (const std::string& edition : editions) {
        SCOPED_TRACE("edition: " + edition);
        const debrief::Chronicle chronicle = debrief::chronicleOf(witness.game.host(), edition);
        Auditor auditor(witness, chronicle);
        auditor.audit(storyOf(chronicle, *witness.game.host().map()));
        kinds.merge(auditor.kinds);
        for (const debrief::Action& action : chronicle.actions) {
            EXPECT_THAT(action.attackers,
                        testing::IsSubsetOf(attackers.try_emplace(action.id, action.attackers).first->second));
        }
    }
    std::map<std::string, std::pair<int, int>> units;  // Its men at first, and all that it has lost.
    for (const Battle* battle : witness.battles()) {
        for (const auto& [name, one] : battle->troops) {
            units[name].first = std::max(units[name].first, one.troop.fullMen());
            units[name].second += one.troop.menLost;
        }
    }
    for (const auto& [name, men] : units) EXPECT_LE(men.second, men.first) << name;
    return kinds;
}

std::set<std::string> auditAutomated(const std::string& scenario, unsigned seed, int mostTicks = 1000) {
    Game game(scenario, Game::Kept::onDisk, std::to_string(seed));
    automateAllBut(game.host(), {});
    Witness witness(game);
    witness.watch([] {}, mostTicks);
    return auditReports(witness);
}

TEST(RandomPlay, EveryClaimOfTheReportsOfRoadToVerdunIsTrue) {
    std::set<std::string> kinds;
    forManyGames(1, [&](unsigned seed) { kinds.merge(auditAutomated("road-to-verdun", seed)); });
    EXPECT_THAT(auditAutomated("road-to-verdun", 2, 9), Contains("debrief.goal-so-far"));
    EXPECT_GT(kinds.size(), 30U) << testing::PrintToString(kinds);
}

TEST(RandomPlay, EveryClaimOfTheReportsOfSmallScenariosIsTrueEndedOrNot) {
    forManyGames(6, [](unsigned seed) {
        auditAutomated(seed % 3 == 0 ? "spicheren" : "first-contact", seed, seed % 2 == 0 ? 1000 : 17);
    });
}

TEST(RandomPlay, EveryClaimOfTheReportsOfRandomGeneralsIsTrue) {
    std::set<std::string> kinds;
    forManyGames(6, [&](unsigned seed) {
        Game game(valley(), Game::Kept::onDisk, std::to_string(seed));
        RandomOrders players(game, seed);
        Witness witness(game);
        witness.watch([&] { players.commandAll(6); });
        kinds.merge(auditReports(witness));
    });
    EXPECT_TRUE(std::getenv("ESTAFETTE_SEED") || kinds.contains("debrief.lost-order"));
}

TEST(Auditor, CatchesAFalseClaimAndOneThatItCannotCheck) {
    Game game("first-contact", Game::Kept::onDisk);
    automateAllBut(game.host(), {});
    Witness witness(game);
    witness.watch([] {}, 6);
    const debrief::Chronicle chronicle = debrief::chronicleOf(game.host());
    const auto audit = [&](const Message& claim) {
        Auditor(witness, chronicle)
            .audit({{}, {}, {debrief::Heading{2, "Day 1: 16 August 1870"}, debrief::Prose{"", {}, {claim}}}});
    };
    EXPECT_NONFATAL_FAILURE(audit(msg("debrief.nobody-marched", "France")), "No troops of France marched");
    EXPECT_NONFATAL_FAILURE(audit(msg("debrief.lesser", 2)), "nothing checks");
}

}  // namespace
}  // namespace estafette::test
