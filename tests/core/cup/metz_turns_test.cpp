// At Any Cost: the clock, what goes into the cup, and the tracks.
#include "tests/core/cup/parlour.h"

namespace estafette::test {
namespace {

using cup::ChitKind;
using testing::UnorderedElementsAre;

TEST(Cups, EachScenarioHasItsTurnsAndPlaysToAVerdict) {
    for (const auto& [name, turns] : std::map<std::string, std::size_t>{{"afternoon-crisis", 5},
                                                                        {"twilight-of-the-guards", 7},
                                                                        {"day-of-battle", 14},
                                                                        {"bloody-thursday", 14},
                                                                        {"beckoning-victory", 54},
                                                                        {"it-will-cost-what-it-will", 74},
                                                                        {"eylau", 10}}) {
        Parlour table(name);
        EXPECT_THAT(table.terms->turns, SizeIs(turns)) << name;
        while (!table.game.verdict) {
            for (const cup::Army& army : table.terms->armies) cup::chooseAtRandom(table.game, army.id, true);
            table.step();
        }
        EXPECT_THAT(table.said + table.verdict(), Not(HasSubstr("[cup."))) << name;
    }
}

TEST(SmallBattles, HaveThreeRandomEventsASideNoPlannedOneAndBothCommanders) {
    for (const auto& [name, pool] : {std::pair("afternoon-crisis", 5), {"twilight-of-the-guards", 6}}) {
        Parlour table(name);
        EXPECT_THAT(table.options("france", "planned"), IsEmpty());
        table.fill();
        for (const std::string side : {"france", "prussia"}) {
            EXPECT_THAT(table.terms->army({side}).events, SizeIs(pool));
            EXPECT_THAT(table.chits(ChitKind::event, side), SizeIs(3));
            EXPECT_THAT(table.chits(ChitKind::commander, side), SizeIs(1));
        }
        EXPECT_THAT(table.chits(ChitKind::fortunes, ""), SizeIs(1));
        EXPECT_THAT(table.terms->tracks, IsEmpty());
    }
}

TEST(SmallBattles, StartWithTheBooksChits) {
    Parlour crisis("afternoon-crisis");
    crisis.fill();
    EXPECT_THAT(crisis.chits(ChitKind::formation, "prussia"),
                UnorderedElementsAre("X Corps", "5th Cavalry Division", "6th Cavalry Division", "Guard Corps"));
    EXPECT_THAT(crisis.chits(ChitKind::formation, "france"),
                UnorderedElementsAre("III Corps", "IV Corps", "1st Reserve Cavalry Division"));
    Parlour twilight("twilight-of-the-guards");
    twilight.fill();
    EXPECT_THAT(twilight.chits(ChitKind::formation, "prussia"),
                UnorderedElementsAre("IX Corps", "XII Corps", "Guard Corps"));
    EXPECT_THAT(twilight.chits(ChitKind::formation, "france"),
                UnorderedElementsAre("IV Corps", "VI Corps", "1st Reserve Cavalry Division"));
    twilight.produce(ChitKind::formation, "france", "fr-vi");
    EXPECT_THAT(english(joined("space", twilight.game.open().drawn.back().says)), HasSubstr("Defensive Posture only"));
}

TEST(DayOfBattle, TheSurpriseTurnHasOnlyTheFifthCavalryAndThenTheFrenchStirTwoTurnsAhead) {
    Parlour table("day-of-battle");
    EXPECT_THAT(refusalOf([&] { cup::goOn(table.game); }), HasSubstr("Who stirs at 09:00"));
    table.choose("france", "wake 09:00", {"fr-ii"});
    table.choose("france", "wake 09:00", {"fr-vi"});
    table.fill();
    EXPECT_THAT(table.game.state.cup, IsEmpty());
    EXPECT_EQ(table.game.open().drawn.at(0).chit.name, "5th Cavalry Division");
    table.drawAll();
    EXPECT_THAT(table.options("france", "wake 10:00"), AllOf(SizeIs(7), Not(Contains("fr-vi"))));
    table.choose("france", "wake 10:00", {"fr-guard"});
    table.nextTurn();
    table.fill();
    EXPECT_THAT(table.chits(ChitKind::formation, "france"), ElementsAre("VI Corps"));
    for (std::size_t awake = 2; awake <= 9; ++awake) {
        table.nextTurn();
        table.fill();
        EXPECT_THAT(table.chits(ChitKind::formation, "france"),
                    AllOf(SizeIs(std::min<std::size_t>(awake, 8)), Contains("Imperial Guard")));
    }
}

TEST(FullBattles, EventsRampUpBesideThePlannedChitAndThePrussianStaffComesAtTen) {
    for (const char* name : {"day-of-battle", "bloody-thursday", "beckoning-victory"}) {
        Parlour table(name);
        for (const int random : {1, 2, 3, 4, 5, 5}) {
            table.nextTurn();
            table.choose("prussia", "planned", {"Panic"});
            table.fill();
            EXPECT_THAT(table.chits(ChitKind::event, "prussia"),
                        AllOf(SizeIs(random + 1), testing::Contains("Panic").Times(1)))
                << name;
            EXPECT_THAT(table.chits(ChitKind::commander, "prussia"), SizeIs(random > 1 ? 1 : 0));
            EXPECT_THAT(table.chits(ChitKind::commander, "france"), IsEmpty());
        }
    }
}

TEST(BloodyThursday, OpensWithTheSecondArmysApproachInThePrussiansOrder) {
    Parlour table("bloody-thursday");
    table.step();
    table.choose("prussia", "opening", {"pr-x", "pr-iii", "pr-ix", "pr-guard", "pr-xii"});
    table.fill();
    EXPECT_THAT(table.chits(ChitKind::formation, "prussia"),
                ElementsAre("X Corps", "III Corps", "IX Corps", "Guard Corps", "XII Corps"));
    EXPECT_THAT(table.game.state.cup, SizeIs(4));
}

TEST(Campaigns, LaterDaysStartWithNoRandomEventsAndNightsHaveNoFortunes) {
    Parlour table("beckoning-victory");
    const auto at = [&](const std::string& hour) {
        table.playTo(august(hour));
        table.fill();
        return std::vector{table.chits(ChitKind::event, "france").size(), table.chits(ChitKind::fortunes, "").size(),
                           table.chits(ChitKind::commander, "prussia").size()};
    };
    EXPECT_THAT(at("16 21:00"), ElementsAre(6, 1, 1));
    EXPECT_THAT(at("16 22:00"), ElementsAre(6, 0, 1));
    EXPECT_THAT(at("17 01:00"), ElementsAre(6, 0, 1));
    EXPECT_THAT(at("17 04:00"), ElementsAre(1, 1, 0));
    EXPECT_THAT(at("17 08:00"), ElementsAre(1, 1, 0));
    EXPECT_THAT(at("17 09:00"), ElementsAre(2, 1, 0));
    EXPECT_THAT(at("17 10:00"), ElementsAre(3, 1, 1));
}

TEST(Campaigns, FormationsInBivouacComeBackOneATurnFromSix) {
    Parlour table("beckoning-victory");
    table.playTo(august("17 01:00"));
    table.drawAll();
    table.choose("france", "bivouac", {"fr-ii", "fr-iii", "fr-iv"});
    table.nextTurn();
    table.step();
    table.choose("france", "wake 06:00", {"fr-iv"});
    for (const int awake : {5, 5, 6, 7, 8}) {
        table.fill();
        EXPECT_THAT(table.chits(ChitKind::formation, "france"),
                    AllOf(SizeIs(awake), testing::Contains("IV Corps").Times(awake > 5 ? 1 : 0)));
        table.nextTurn();
    }
}

/// The range with none, one, two and three chits on the track, in a turn that has begun.
Words oddsOn(const char* scenario, const std::string& track, const std::string& purpose,
             const std::function<bool(Parlour&)>& trial) {
    Parlour table(scenario);
    table.nextTurn();
    table.fill();
    table.game.state.cup.clear();
    Words ranges;
    for (int chits = 0; chits <= 3; ++chits) {
        table.game.open().tracks[track] = chits;
        ranges.push_back(table.range(purpose, [&] { return trial(table); }));
    }
    return ranges;
}

TEST(Tracks, LeadershipAndAggressivenessCancelTheirChitsAsTheyAreDrawn) {
    const auto cancels = [](const char* side, const char* chit) {
        return [=](Parlour& table) {
            table.produce(ChitKind::event, side, chit);
            return table.says("the chit is cancelled");
        };
    };
    for (const char* name : {"day-of-battle", "beckoning-victory"})
        EXPECT_THAT(oddsOn(name, "leadership", "cancel", cancels("prussia", "Bazaine's Malaise")),
                    ElementsAre("never", "1-3", "1-6", "1-9"));
    EXPECT_THAT(oddsOn("day-of-battle", "aggressiveness", "cancel", cancels("france", "Prussian Aggressive Tactics")),
                ElementsAre("never", "1-3", "1-6", "1-9"));
    EXPECT_THAT(oddsOn("day-of-battle", "leadership", "cancel", cancels("prussia", "Panic")), testing::Each("never"));
}

TEST(Tracks, SteinmetzsTroopsAddTwoOnceTheTargetIsNamed) {
    const auto against = [](const char* target) {
        return [=](Parlour& table) {
            table.produce(ChitKind::event, "france", "Prussian Aggressive Tactics");
            const std::string id = "event " + std::to_string(table.game.open().drawn.size());
            if (std::ranges::count(table.options("france", id), target) > 0) table.choose("france", id, {target});
            return table.says("the chit is cancelled");
        };
    };
    for (const char* name : {"bloody-thursday", "beckoning-victory"}) {
        EXPECT_THAT(oddsOn(name, "aggressiveness-steinmetz", "cancel", against("play")),
                    ElementsAre("never", "1-3", "1-6", "1-9"));
        EXPECT_THAT(oddsOn(name, "aggressiveness-steinmetz", "cancel", against("first-army")),
                    ElementsAre("never", "1", "1-4", "1-7"));
    }
}

TEST(Tracks, OffensiveSpiritEarnsBazaineForOneTurn) {
    const auto earns = [](Parlour& table) {
        table.nextTurn();
        table.fill();
        const bool earned = !table.chits(ChitKind::commander, "france").empty();
        table.nextTurn();
        table.fill();
        return earned && table.chits(ChitKind::commander, "france").empty();
    };
    EXPECT_THAT(oddsOn("day-of-battle", "spirit", "commander", earns), ElementsAre("never", "1-2", "1-4", "1-6"));
}

TEST(Tracks, PositionMagnifiqueIsRolledOnceForEachFormation) {
    const auto rises = [](Parlour& table) {
        if (table.options("france", "posture").empty()) return false;
        table.choose("france", "posture", {"fr-ii"});
        EXPECT_THAT(table.options("france", "posture"), AllOf(Contains("fr-iii"), Not(Contains("fr-ii"))));
        return table.says("may be Aggressive");
    };
    EXPECT_THAT(oddsOn("bloody-thursday", "position", "posture", rises), ElementsAre("never", "1-2", "1-5", "1-8"));
}

TEST(Tracks, ReinforcementsMoveOneGroupUpATurn) {
    const auto hurries = [](Parlour& table) {
        table.drawAll();
        if (table.options("prussia", "reinforcements").empty()) return false;
        EXPECT_THAT(table.options("prussia", "reinforcements"),
                    AllOf(Not(Contains("hurry A")), Not(Contains("west D"))));
        table.choose("prussia", "reinforcements", {"hurry D"});
        EXPECT_THAT(table.options("prussia", "reinforcements"), IsEmpty());
        return table.due("D") == august("16 11:00");
    };
    EXPECT_THAT(oddsOn("day-of-battle", "reinforcements", "reinforcements", hurries),
                ElementsAre("never", "1-2", "1-5", "1-8"));
}

TEST(Tracks, TakeThreeDrawnChitsAtMostAndAreClearedEachTurn) {
    Parlour table("day-of-battle");
    table.nextTurn();
    table.fill();
    const auto id = [&] { return "event " + std::to_string(table.game.open().drawn.size()); };
    for (int chit = 0; chit < 3; ++chit) {
        table.produce(ChitKind::event, "france", "Beaten Zone");
        table.choose("france", id(), {"spirit"});
        EXPECT_THAT(table.options("france", id()), IsEmpty());
    }
    table.produce(ChitKind::event, "france", "Beaten Zone");
    EXPECT_THAT(table.options("france", id()), ElementsAre("leadership"));
    EXPECT_THAT(table.options("prussia", id()), IsEmpty());
    table.nextTurn();
    EXPECT_THAT(table.game.open().tracks, IsEmpty());
}

TEST(Commanders, OnlyThePrussianChitIsHeld) {
    Parlour table("afternoon-crisis");
    table.fill();
    while (!table.game.state.cup.empty()) table.step();
    EXPECT_THAT(table.options("france", "held"), IsEmpty());
    table.choose("prussia", "held", {"use"});
    EXPECT_THAT(table.options("prussia", "held"), IsEmpty());
    EXPECT_THAT(table.said, AllOf(HasSubstr("Prussia uses the Prussian General Staff chit"),
                                  HasSubstr("Fortunes of War: The die is")));
}

}  // namespace
}  // namespace estafette::test
