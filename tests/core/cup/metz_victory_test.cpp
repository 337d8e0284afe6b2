#include "core/umpire/cups/goals.h"
#include "tests/core/cup/parlour.h"

namespace estafette::test {
namespace {

const Words marsLaTour{"Mars-la-Tour (west hex)", "Mars-la-Tour (east hex)"};

TEST(Victory, TheAfternoonCrisis) {
    Parlour table("afternoon-crisis");
    EXPECT_THAT(table.verdict(), HasSubstr("Prussia wins"));
    table.hold("france", {"Vionville", marsLaTour[0]});
    EXPECT_THAT(table.verdict(), HasSubstr("France wins: a Minor"));
    table.hold("france", marsLaTour);
    EXPECT_THAT(table.verdict(), HasSubstr("France wins: a Major"));
    table.hold("france", {"Tronville"});
    EXPECT_THAT(table.verdict(), HasSubstr("France wins: an Overwhelming"));
    EXPECT_FALSE(table.game.verdict);
    table.hold("prussia", marsLaTour);
    EXPECT_THAT(table.verdict(), HasSubstr("Prussia wins"));
}

TEST(Victory, TwilightOfTheGuards) {
    Parlour table("twilight-of-the-guards");
    const Words levels{"France wins: a Major",
                       "France wins: a Major",
                       "France wins: a Minor",
                       "France wins: a Marginal",
                       "A draw",
                       "Prussia wins: a Marginal",
                       "Prussia wins: a Minor",
                       "Prussia wins: a Major",
                       "Prussia wins: a Major"};
    for (std::size_t taken = 0; taken < levels.size(); ++taken) {
        if (taken > 0) table.hold("prussia", {table.terms->places.at(taken - 1).first});
        EXPECT_THAT(table.verdict(), HasSubstr(levels[taken]));
    }
}

TEST(Victory, ADayOfBattle) {
    Parlour table("day-of-battle");
    EXPECT_THAT(table.verdict(), HasSubstr("A draw: neither"));
    table.hold("france", {"Jarny"});
    table.hold("prussia", {marsLaTour[0]});
    EXPECT_THAT(table.verdict(), HasSubstr("France wins: a Major"));
    table.hold("prussia", marsLaTour);
    EXPECT_THAT(table.verdict(), HasSubstr("A draw, with 1 places to 1"));
    table.hold("france", {"Bruville"});
    EXPECT_THAT(table.verdict(), HasSubstr("France wins: a Minor"));
    table.hold("prussia", {"Flavigny", "To Verdun (0125)"});
    EXPECT_THAT(table.verdict(), HasSubstr("Prussia wins: a Minor"));
    table.hold("prussia", {"Rezonville"});
    EXPECT_THAT(table.verdict(), HasSubstr("Prussia wins: a Major"));
}

TEST(Victory, SuddenOnesEndTheGameWithTheirLastPlace) {
    const std::vector<std::tuple<std::string, std::string, Words>> all{
        {"day-of-battle", "prussia", {"Gravelotte"}},
        {"day-of-battle", "france", {"Hex 1429", "Hex 2529", "Hex 2729"}},
        {"bloody-thursday", "prussia", {"Hex 5216 (infantry only)"}},
        {"bloody-thursday", "france", {"Gravelotte"}},
        {"bloody-thursday", "france", {"Hex 3729"}}};
    for (const auto& [name, side, places] : all) {
        Parlour table(name);
        for (const std::string& place : places) {
            EXPECT_FALSE(table.game.verdict);
            table.hold(side, {place});
        }
        EXPECT_EQ(table.game.verdict.value().winner.text, side);
        EXPECT_THAT(table.verdict(), HasSubstr("Overwhelming"));
    }
}

TEST(Victory, BloodyThursdayCountsTheGuardsLossesAsAPlace) {
    Parlour table("bloody-thursday");
    EXPECT_THAT(table.verdict(), HasSubstr("France wins: a Minor Victory, with 8 places to 0"));
    table.hold("prussia", {"St. Privat", "Jerusalem", "Montigny", "Moscou"});
    cup::markWear(table.game, "fr-guard", {"1/Del", "1Cav/Des", "1/Pic"}, cup::Wear::battleworn);
    EXPECT_THAT(table.verdict(), HasSubstr("A draw, with 4 places to 4"));
    cup::markWear(table.game, "fr-guard", {"2/Del"}, cup::Wear::battleworn);
    EXPECT_THAT(table.verdict(), HasSubstr("Prussia wins: a Minor Victory, with 5 places to 4"));
    table.hold("france", {"Ars"});
    EXPECT_THAT(table.verdict(), HasSubstr("France wins: a Major"));
    table.hold("prussia", {"Amanvillers"});
    EXPECT_THAT(table.verdict(), HasSubstr("A draw: neither"));
    table.hold("prussia", {"Ars"});
    EXPECT_THAT(table.verdict(), HasSubstr("Prussia wins: a Major"));
}

TEST(Goals, ConditionGoesByTheShareThatIsBattleworn) {
    const Parlour table("beckoning-victory");
    Words conditions;
    for (const int worn : {0, 24, 25, 49, 50, 74, 75, 100})
        conditions.push_back(nameOf(cup::conditionOf(*table.terms, {100, worn})));
    EXPECT_THAT(conditions,
                ElementsAre("pristine", "pristine", "fit", "fit", "depleted", "depleted", "shattered", "shattered"));
}

double todaysPoints(Parlour& table) {
    return cup::scoreOfDay(*table.terms, table.game.state, table.game.board, table.now()).points;
}

TEST(Goals, EachScoresByCondition) {
    const std::map<std::string, std::vector<double>> expected{
        {"south", {5, 3, 2, 1}}, {"north", {4, 2, 1, 0}}, {"metz", {4, 2, 1, 1}}, {"battle", {0, 0, 2, 4}}};
    for (const auto& [goal, points] : expected) {
        Parlour table("beckoning-victory");
        table.setClock(august("17 09:00"));
        table.game.secrets({"france"}).pledges["goal"] = {goal};
        if (goal != "battle") cup::markEscape(table.game, "fr-ii", {}, goal);
        std::vector<double> scored;
        for (const int quarters : {0, 1, 2, 3}) {
            table.wear("fr-ii", 3 * quarters);
            table.wear("pr-iii", 2 * quarters);
            scored.push_back(todaysPoints(table));
        }
        EXPECT_EQ(scored, points) << goal;
    }
}

TEST(Goals, GuardsScoreHalfAsMuchAgainAndHorseAndGunsHalf) {
    Parlour table("beckoning-victory");
    table.choose("france", "goal", {"south"});
    cup::markEscape(table.game, "fr-guard", {"1/Del", "2/Del", "1/Pic", "2/Pic", "Deligny Art."}, "south");
    cup::markEscape(table.game, "fr-guns", {"Army Res Heavy Art."}, "south");
    cup::markEscape(table.game, "fr-vi", {}, "north");
    EXPECT_EQ(todaysPoints(table), 0);
    cup::markWear(table.game, "fr-guard", {"Picard Art."}, cup::Wear::broken);
    EXPECT_EQ(todaysPoints(table), 7.5);
    cup::markEscape(table.game, "fr-guns", {"Army Res Horse Art."}, "south");
    cup::markEscape(table.game, "fr-cav-3", {"1Cav", "2Cav"}, "south");
    EXPECT_EQ(todaysPoints(table), 12.5);
    table.choose("france", "goal", {"battle"});
    table.wear("pr-guard", 9);
    table.wear("pr-cav-5", 3);
    EXPECT_EQ(todaysPoints(table), 7);
}

TEST(Goals, AnEscapeScoresOnceAndABattleEachDayAndMetzNotBeforeTheSeventeenth) {
    Parlour table("beckoning-victory");
    EXPECT_THAT(table.options("france", "goal"), ElementsAre("south", "north", "battle"));
    table.choose("france", "goal", {"battle"});
    table.wear("pr-iii", 4);
    cup::markEscape(table.game, "fr-ii", {}, "south");
    table.playTo(august("17 01:00"));
    EXPECT_EQ(cup::pointsBanked(table.game.open()), 0);
    table.nextTurn();
    EXPECT_EQ(cup::pointsBanked(table.game.open()), 2);
    EXPECT_THAT(table.options("france", "goal"), Contains("metz"));
    table.choose("france", "goal", {"south"});
    cup::markEscape(table.game, "fr-vi", {}, "south");
    table.playTo(august("18 04:00"));
    table.choose("france", "goal", {"battle"});
    table.playTo(table.terms->end);
    EXPECT_EQ(english(table.game.verdict.value().headline), "A draw, France having 9 VP.");
}

TEST(Goals, NothingThatHasYetToComeOnCanBeMarkedAndMetzIsShutOnTheSixteenth) {
    Parlour table("beckoning-victory");
    EXPECT_THAT(refusalOf([&] { cup::markWear(table.game, "pr-guard", {}, cup::Wear::battleworn); }),
                HasSubstr("not come on"));
    EXPECT_THAT(refusalOf([&] { cup::markEscape(table.game, "fr-iii", {"1/Metmn"}, "south"); }),
                HasSubstr("not come on"));
    EXPECT_THAT(refusalOf([&] { cup::markEscape(table.game, "fr-ii", {}, "metz"); }),
                HasSubstr("not open before 17 Aug"));
    table.choose("france", "goal", {"south"});
    cup::markEscape(table.game, "fr-iii", {}, "south");
    EXPECT_EQ(todaysPoints(table), 0);
}

TEST(Goals, TheLevelsOfVictory) {
    Parlour table("beckoning-victory");
    for (const auto& [points, level] : std::map<double, std::string>{{0, "Prussia wins"},
                                                                     {6.5, "Prussia wins"},
                                                                     {7, "A draw"},
                                                                     {9.5, "A draw"},
                                                                     {10, "Minor"},
                                                                     {12, "Minor"},
                                                                     {13, "Major"},
                                                                     {15, "Major"},
                                                                     {16, "Decisive"},
                                                                     {19, "Decisive"},
                                                                     {20, "Strategic"}}) {
        table.game.open().points["south"] = points;
        EXPECT_THAT(table.verdict(), HasSubstr(level)) << points;
    }
}

TEST(Goals, FourFormationsByWeightAreAnAutomaticVictory) {
    for (const auto& [winner, formations] :
         {std::pair<std::string, Words>("prussia", {"fr-guard", "fr-ii", "fr-cav-1", "fr-guns"}),
          {"france", {"pr-guard", "pr-x", "pr-cav-5", "pr-cav-6"}}}) {
        Parlour table("beckoning-victory");
        for (const std::string& formation : formations) {
            EXPECT_FALSE(table.game.verdict);
            table.wear(formation, (table.terms->formation(formation).units.size() + 1) / 2);
        }
        EXPECT_EQ(table.game.verdict.value().winner.text, winner);
    }
}

TEST(Goals, TheFifteenthScoresOnlyTheBestHoldOnTheLineOfRetreat) {
    Parlour table("it-will-cost-what-it-will");
    EXPECT_THAT(table.options("france", "goal"), ElementsAre("retreat"));
    std::vector<double> scored{todaysPoints(table)};
    for (const std::string place : {"Doncourt", "Vionville", "Jarny", "Mars-la-Tour"}) {
        table.hold("france", {place});
        scored.push_back(todaysPoints(table));
    }
    EXPECT_THAT(scored, ElementsAre(0, 1, 2, 3, 4));
    table.playTo(august("16 04:00"));
    EXPECT_EQ(cup::pointsBanked(table.game.open()), 4);
    EXPECT_THAT(table.options("france", "goal"), ElementsAre("south", "north", "battle"));
}

}  // namespace
}  // namespace estafette::test
