#include "core/umpire/rehearsal/rehearsal.h"

#include "core/umpire/rehearsal/findings.h"
#include "core/umpire/world/records.h"
#include "tests/core/expectations.h"

namespace estafette::test {
namespace {

Findings rehearse(
    const std::string& scenario, int runs, const std::function<void(Programme&)>& adjust = [](Programme&) {}) {
    Programme programme{bundled().scenario(scenario), {.seed = "1"}, runs};
    adjust(programme);
    const Rehearsal rehearsal(bundled(), programme);
    while (!rehearsal.isOver()) std::this_thread::sleep_for(std::chrono::milliseconds(5));
    return findingsOf(rehearsal.scenario(), rehearsal.outcomes());
}

TEST(Rehearsal, DependsOnTheSeedAndNotOnTheThreads) {
    const auto with = [](int threads, const std::string& seed) {
        return jsonText(toNode(rehearse("first-contact", 7, [&](Programme& programme) {
            programme.threads = threads;
            programme.choices.seed = seed;
        })));
    };
    const std::string alone = with(1, "1");
    EXPECT_EQ(with(3, "1"), alone);
    EXPECT_NE(with(3, "2"), alone);
}

TEST(Rehearsal, WantsAScenarioAndSaysSoOfACampaign) {
    EXPECT_THAT(refusalOf([] { static_cast<void>(rehearse("ours.campaign", 1)); }), HasSubstr("a campaign in play"));
}

TEST(Rehearsal, KeepsItsFirstRunAsAWholeCampaignAndOverwritesNothing) {
    const Scratch folder;
    const auto save = [&](Programme& programme) { programme.save = folder / "run.campaign"; };
    const Findings findings = rehearse("first-contact", 1, save);
    const Host kept(folder / "run.campaign", Store::Access::read);
    EXPECT_EQ(jsonText(toNode(findings)), jsonText(toNode(rehearse("first-contact", 1))));
    EXPECT_EQ(kept.world().almanac.verdict.value().scores.at(0).points,
              std::max(findings.sides.at(0).points.median, findings.sides.at(1).points.median));
    EXPECT_THAT(refusalOf([&] { rehearse("first-contact", 1, save); }), HasSubstr("never overwritten"));
}

/// docs/generals.md has the figures for many runs.
TEST(Rehearsal, OnTheRoadToVerdunTheStaffBeatASideThatSitsStillOrWanders) {
    for (const Player player : {Player::still, Player::random}) {
        for (const int side : {0, 1}) {
            const Findings findings = rehearse("road-to-verdun", 2, [&](Programme& programme) {
                programme.players[{side == 0 ? "prussia" : "france"}] = player;
            });
            EXPECT_EQ(findings.sides.at(side).wins.runs, 2)
                << findings.sides.at(side).name << " against " << nameOf(player);
        }
    }
}

TEST(Rehearsal, ListsNoTurnThatNoRunReached) {
    const Scenario scenario = readScenario(bundled().scenario("road-to-verdun"), bundled(), {});
    const Time start = scenario.world.almanac.start;
    const Findings findings =
        findingsOf(scenario, {{.ended = start.plus(4 * minutesPerHour)}, {.ended = start.plus(7 * minutesPerHour)}});
    EXPECT_EQ(findings.turns.back().time, start.plus(6 * minutesPerHour));
}

TEST(Rehearsal, PlaysASingleBattleToo) {
    const Findings findings = rehearse("spicheren", 4);
    EXPECT_EQ(findings.withBattle.runs, 4);
    EXPECT_EQ(findings.sides.at(0).wins.runs + findings.sides.at(1).wins.runs + findings.draws.runs, 4);
}

TEST(Rehearsal, IntervalsAreWilsons) {
    EXPECT_EQ(std::pair(shareOf(170, 200).low, shareOf(170, 200).high), std::pair(0.794, 0.893));
    EXPECT_EQ(std::pair(shareOf(0, 10).low, shareOf(0, 10).high), std::pair(0.0, 0.278));
}

}  // namespace
}  // namespace estafette::test
