#include <sstream>

#include "core/common/base/built_in.h"
#include "core/common/text/text.h"
#include "core/seat/knowledge/wording.h"
#include "core/seat/planning/orders.h"
#include "core/seat/reading/reading.h"
#include "core/umpire/world/hindsight.h"
#include "tests/core/battle/fighting.h"
#include "tests/core/expectations.h"
#include "tests/core/valley.h"
#include "tests/support/random_orders.h"

namespace estafette::test {
namespace {

struct WrittenOrders : testing::Test {
    Node say(const std::string& verb, const std::string& text, const std::string& seat = "frossard") {
        return game.give(Node::table({{"do", verb}, {"as", seat}, {"text", text}}));
    }

    /// What was understood, and then the key of each problem.
    Words reading(const std::string& text, const std::string& seat = "frossard") {
        const Node answer = say("read", text, seat);
        Words lines;
        for (const Node& one : answer["understood"].items) lines.push_back(one["text"].text);
        for (const Node& one : answer["problems"].items) lines.push_back(one["key"].text);
        return lines;
    }

    Game game{"road-to-verdun"};
};

/// docs/testing.md says where they come from.
TEST_F(WrittenOrders, AsPlayersWriteThemAreReadAsTheyWereMeantOrHandedBack) {
    std::istringstream lines(bytesOf(Path(built_in::sourceFolder()) / "tests/support/written_orders.jsonl"));
    int count = 0;
    for (std::string line; std::getline(lines, line); ++count) {
        const Node one = parseJson(line);
        EXPECT_EQ(reading(one["text"].text, one["seat"].text), Field(one).wordsOf("read")) << one["text"].text;
    }
    EXPECT_EQ(count, 500);
}

TEST_F(WrittenOrders, WhatIsUnclearNegatedOrConditionalInAnUnknownWayGivesNoOrder) {
    for (const auto& [text, key] : std::vector<std::pair<std::string, std::string>>{
             {"Vergé: do not march to Gorze", "reading.negated"},
             {"Vergé : ne marchez pas sur Gorze", "reading.negated"},
             {"Vergé: march to Gorze, avoiding Flavigny", "reading.negated"},
             {"Vergé: march to Gorze if it rains", "reading.proviso"},
             {"Vergé: march to Gorze unless Bataille is there", "reading.proviso"},
             {"Vergé: march to Gorze or Ars", "reading.proviso"},
             {"Vergé: march to Gorze?", "reading.question"},
             {"Vergé: march to Gorze by 10:00", "reading.deadline"},
             {"Vergé: march to Gorze at 6", "reading.which-hour"},
             {"Vergé: march to Gorze, then", "reading.cut-short"},
             {"Vergé: march to Timbuktu", "reading.no-place"},
             {"Vergé: marched to Gorze", "reading.unknown"},
             {"Vergé: march to Gorze, then merge with Bataille", "reading.regroup-now"},
             {"Division: march to Gorze", "reading.which"}})
        EXPECT_THAT(reading(text), ElementsAre(key)) << text;
}

TEST_F(WrittenOrders, ALineIsNotGivenWithoutTheOneThatItHangsOn) {
    EXPECT_THAT(reading("If it rains:\nVergé: march to Gorze"), ElementsAre("reading.proviso", "reading.goes-with"));
    EXPECT_THAT(reading("Vergé: march to Gorze\nunless it rains"), ElementsAre("reading.proviso"));
    EXPECT_THAT(reading("Vergé: march to Gorze\nVergé: march to Ars"), testing::Each("reading.two-orders"));
    EXPECT_THAT(reading("All: march to Gorze\nVergé: do not move"), Not(Contains(HasSubstr("Vergé"))));
}

TEST_F(WrittenOrders, ALetterWhoseEndIsInDoubtIsNeitherSentNorObeyed) {
    for (const char* text :
         {"To Bazaine: I propose this.\nVergé: attack Gorze", "To Bazaine: I propose:\n\nVergé: attack Gorze"})
        EXPECT_THAT(reading(text), ElementsAre("reading.letter-or-order")) << text;
    for (const char* text : {"To Bazaine: All is well.\n\nThe men are hungry.",
                             "To Bazaine: All is well.\nCheers John, and don't tell Barry that I am ignoring him"})
        EXPECT_THAT(reading(text), ElementsAre("reading.letter-or-aside")) << text;
    EXPECT_THAT(reading("To Bazaine: My dear Marshal,\n\nI am going to Gorze.\n\nFrossard"),
                ElementsAre(AllOf(HasSubstr("Letter"), HasSubstr("Gorze"))));
}

TEST_F(WrittenOrders, ALineThatMayCorrectTheRestHoldsThemAllBackButChatDoesNot) {
    const std::string order = "Vergé: march to Gorze\n\n";
    for (const std::string& text :
         {"At 10:00\n" + order, order + "Everyone starts at 10:00.", order + "Oops, I meant Vionville.",
          order + "Bataille: halt\n\nPS Ignore the first order.",
          order + "Bataille: halt\nOn second thoughts make the first one Ars."})
        EXPECT_THAT(reading(text), testing::Each(testing::StartsWith("reading."))) << text;
    EXPECT_THAT(reading(order + "Hope you enjoyed your holiday."), Contains(HasSubstr("march to Gorze")));
}

TEST_F(WrittenOrders, ANameIsNotStretchedToTroopsThatWereNotMeant) {
    for (const char* text :
         {"Vergé artillery: march to Gorze", "Bataille: same", "Vergé: march to Ars, then at 4:00 march to Gorze"})
        EXPECT_THAT(reading(text), ElementsAre(testing::StartsWith("reading."))) << text;
    EXPECT_THAT(reading("5th and 6th Divisions: march to Gorze", "alvensleben"), ElementsAre("reading.which"));
    EXPECT_THAT(reading("5. Artillery: march to Gorze", "alvensleben"), ElementsAre(HasSubstr("Korpsartillerie")));
    EXPECT_THAT(reading("Guards: march to Puxieux", "voigts-rhetz"),
                ElementsAre(HasSubstr("Order for Garde-Dragoner")));
    EXPECT_THAT(reading("Frossard: hold Jarny, be cautious", "bazaine"), ElementsAre(HasSubstr("March to Jarny")));
}

TEST_F(WrittenOrders, AScoutGoesOnScoutingWhereTheVerbIsLeftOut) {
    EXPECT_THAT(reading("Cavalry: scout toward Tronville then Mars-la-Tour"),
                ElementsAre(HasSubstr("then scout toward Mars-la-Tour")));
}

TEST_F(WrittenOrders, ARideWithNoRiderNamedIsTheGeneralsOnlyIfItStandsAlone) {
    EXPECT_THAT(reading("Ride to Gorze"), ElementsAre("Frossard rides to Gorze."));
    for (const char* text : {"Cavalry:\nride to Gorze", "Cavalry: rest 2 hours, ride to Gorze"})
        EXPECT_THAT(reading(text), ElementsAre(HasSubstr("Order for Division de cavalerie")));
}

TEST(PawnsNames, AreEachUnderstoodAsTheStandingOrdersGiveThem) {
    for (const char* scenario : {"waterloo", "road-to-verdun", "frontier-battles"}) {
        Game game(scenario);
        for (const View all = game.view(); const PawnView& pawn : all.pawns) {
            const Node answer = game.give(
                Node::table({{"do", "read"}, {"as", pawn.seat.text}, {"text", pawn.name + ": rest 2 hours"}}));
            ASSERT_THAT(answer["commands"].items, SizeIs(1)) << pawn.name << jsonText(answer["problems"]);
            EXPECT_EQ(answer["commands"].items[0]["pawn"].text, pawn.id.text);
        }
    }
}

TEST_F(WrittenOrders, MakeTheChoicesThatAreThatSeatsAlone) {
    EXPECT_THAT(reading("Today's goal: offer battle", "bazaine"), ElementsAre("Today's goal: Offer battle"));
    for (const char* unclear : {"Goal: Verdun", "Goal: not north"})
        EXPECT_THAT(reading(unclear, "bazaine"), ElementsAre("reading.wants-one"));
    EXPECT_THAT(reading("Goal: north"), ElementsAre("reading.no-pawn"));
    bundled().learnPhrases();
    EXPECT_TRUE(say("write", "But du jour : nord", "bazaine")["ok"].isTrue());
    EXPECT_THAT(game.view("bazaine").cup->secrets.at(0).text, HasSubstr("North route"));
}

TEST_F(WrittenOrders, ReadingChangesNothingAndItsCommandsCanBeGiven) {
    const auto before = game.host().revision();
    const Node answer = say("read", "Vergé: march to Gorze via Ars, then rest 3 hours");
    EXPECT_EQ(game.host().revision(), before);
    EXPECT_THAT(jsonText(answer["understood"].items.at(0)["preview"]["notes"]), HasSubstr("Ars"));
    EXPECT_EQ(game.give(answer["commands"].items.at(0))["error"].text, "");
    EXPECT_THAT(game.view("frossard").outbox, SizeIs(1));
}

TEST_F(WrittenOrders, OneBadLineRefusesThemAllUnlessTheRestAreAskedFor) {
    const std::string text = "Vergé: march to Gorze\n\nBataille: dance";
    EXPECT_THAT(say("write", text)["error"].text, HasSubstr("Line 3"));
    EXPECT_THAT(game.view("frossard").outbox, IsEmpty());
    game.give(Node::table({{"do", "write"}, {"as", "frossard"}, {"text", text}, {"partly", true}}));
    EXPECT_THAT(game.view("frossard").outbox, SizeIs(1));
}

TEST_F(WrittenOrders, SecondThoughtsReplaceAnOrderAndRepeatNoLetter) {
    for (const std::string goal : {"Gorze", "Vionville"})
        ASSERT_TRUE(say("write", "Lapasset: march to " + goal + "\nTo Bazaine: All is quiet.")["ok"].isTrue());
    const int letters = static_cast<int>(std::ranges::count_if(game.view("frossard").outbox, [](const auto& one) {
        return one.text.find("All is quiet") != std::string::npos;
    }));
    EXPECT_EQ(letters, 1);
    game.play(4);
    EXPECT_THAT(game.log(), AllOf(HasSubstr("Vionville"), Not(HasSubstr("Lapasset reaches Gorze"))));
}

TEST_F(WrittenOrders, PastTheLimitAreRefused) {
    EXPECT_THAT(say("read", std::string(10'001, 'a'))["error"].text, HasSubstr("limit of 10000"));
}

/// A point in open country is worded to the nearest of eight bearings.
void settle(std::vector<Step>& steps, const std::vector<Step>& meant) {
    for (std::size_t i = 0; i < std::min(steps.size(), meant.size()); ++i) {
        if (distance(steps[i].target.at, meant[i].target.at) < 2) steps[i].target = meant[i].target;
    }
}

/// A player changes one word of such a line, so all the rest of it must mean what it did.
TEST(RandomPlay, AStandingOrderIsReadBackAsItWasInEitherLanguage) {
    int checked = 0;
    forManyGames(4, [&](unsigned seed) {
        Game game("road-to-verdun", Game::Kept::inMemory, std::to_string(seed));
        RandomOrders(game, seed).commandAll(1);
        game.must("advance", "", "'tt':3,'override':true");
        const InLanguage his(seed % 2 == 0 ? Language::fr : Language::en);
        for (const GeneralId& seat : game.world().commanders) {
            const Hindsight known(game.world(), *game.host().map(), game.host().rules(), seat);
            const Picture& picture = known.picture();
            for (const std::string& line : standingOrders(picture)) {
                const Reading same = readWritten(picture, line);
                const Reading changed = readWritten(picture, line + '.');
                if (same.items.empty() || !same.items.front().standing || line.find(':') == std::string::npos) continue;
                ASSERT_THAT(changed.items, SizeIs(1)) << line << ' ' << english(changed.problems.at(0).why);
                if (picture.pawn({same.items[0].command["pawn"].text}).engaged) continue;
                const GiveOrder was = readOrder(picture, Field(same.items[0].command));
                GiveOrder is = readOrder(picture, Field(changed.items[0].command));

                settle(is.steps, was.steps);
                if (!is.contingencies.empty()) settle(is.contingencies[0].steps, was.contingencies.at(0).steps);

                const auto worded = [&](const GiveOrder& order) {
                    return english(describe(
                        picture.map, picture.rules.clock,
                        Order{
                            .steps = order.steps, .onContact = order.onContact, .contingencies = order.contingencies}));
                };
                EXPECT_EQ(worded(is), worded(was)) << line;
                ++checked;
            }
        }
    });
    EXPECT_GT(checked, 20);
}

TEST_F(WrittenOrders, AnHourIsOnTheDayThatTheOrderHasReached) {
    EXPECT_THAT(reading("Vergé: march to Gorze, then camp for the night, then at 06:00 march to Ars"),
                ElementsAre(HasSubstr("17 Aug 06:00")));
    EXPECT_THAT(reading("Vergé: march to Gorze, camp for the night, then march to Ars at 4 pm"),
                ElementsAre(HasSubstr("17 Aug 16:00")));
    EXPECT_THAT(reading("Vergé: tomorrow at 05:00 march to Gorze, then at 14:00 march to Ars"),
                ElementsAre(HasSubstr("17 Aug 14:00")));
    EXPECT_THAT(reading("Vergé: camp for the night, then wait until 10:00, then march to Ars"),
                ElementsAre("reading.hours-backward"));
    EXPECT_THAT(reading("Vergé: at 14:00 march to Gorze, then at 10:00 march to Ars"),
                ElementsAre("reading.hour-past"));
}

TEST_F(WrittenOrders, ChatAtTheHeadOfAReplyHoldsNothingUp) {
    for (const std::string head :
         {"Thanks for setting this up, the map looks great. Here goes:", "Oops, sorry. Second thoughts:", "Tom,",
          "Re-bonjour,", "Hi Bob, orders for the 15th:", "Bonjour Paul, voici mes ordres :"})
        EXPECT_THAT(reading(head + "\nVergé: march to Gorze"), ElementsAre(HasSubstr("march to Gorze"))) << head;
    EXPECT_THAT(reading("Start at 10:00. My orders:\nVergé: march to Gorze"), testing::Contains("reading.goes-with"));
    EXPECT_THAT(reading("If it rains, my orders:\nVergé: march to Gorze"), testing::Contains("reading.goes-with"));
}

TEST_F(WrittenOrders, NoChangeMayComeWithThanks) {
    for (const std::string reply : {"no change thanks Bob", "No change, thanks!"})
        EXPECT_THAT(reading(reply), SizeIs(0)) << reply;
    EXPECT_THAT(reading("no change, thanks, attack"), SizeIs(1));
}

TEST(WrittenAttack, ThatAnEngagedPawnIsToMakeLaterIsHandedBack) {
    Game game(facing({3, 0}, aDivision, aDivision));
    EXPECT_THAT(jsonText(game.must("read", "blue", "'text':'f1: rest 2 hours, then attack'")),
                HasSubstr("reading.attack-later"));
}

TEST_F(WrittenOrders, ALetterToSomebodyUnknownIsHandedBackAloneAndNotObeyed) {
    EXPECT_THAT(reading("To Bazaine: All is well.\n\nTo Wellington: Come to Gorze.\n\nVergé: march to Ars"),
                ElementsAre(HasSubstr("All is well"), HasSubstr("Vergé"), "reading.no-addressee"));
    EXPECT_THAT(reading("À Wellington : voici mon idée.\nVergé : marcher sur Gorze"),
                ElementsAre("reading.no-addressee"));
}

TEST(WrittenPlaces, MayHaveAnArticle) {
    Game game("waterloo");
    for (const std::string text : {"Foy : marcher sur les Quatre-Bras", "Foy : aller aux Quatre-Bras"}) {
        const Node answer = game.give(
            Node::table({{"do", "read"}, {"as", game.world().commanderOf(GeneralId{"foy"}).text}, {"text", text}}));
        ASSERT_THAT(answer["understood"].items, SizeIs(1)) << text << jsonText(answer);
        EXPECT_THAT(answer["understood"].items[0]["text"].text, HasSubstr("Quatre"));
    }
}

TEST_F(WrittenOrders, ACorpsThatIsToldToAttackAPlaceMarchesThereAggressively) {
    EXPECT_EQ(reading("Frossard: attack Gorze", "bazaine"),
              reading("Frossard: march to Gorze, be aggressive", "bazaine"));
    EXPECT_THAT(reading("Frossard: attack Gorze, be cautious", "bazaine"), ElementsAre("reading.two-directives"));
}

TEST_F(WrittenOrders, ALineForAStrangerDoesNotCancelTheOneAboveIt) {
    EXPECT_THAT(reading("Vergé: march to Gorze\nd'Erlon's corps: march to Metz"),
                ElementsAre(HasSubstr("march to Gorze"), testing::StartsWith("reading.")));
}

}  // namespace
}  // namespace estafette::test
