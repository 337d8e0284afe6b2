#include "core/common/base/digest.h"
#include "core/common/formats/codec.h"
#include "core/common/formats/spreadsheet.h"
#include "core/umpire/debrief/chronicler.h"
#include "core/umpire/debrief/document.h"
#include "core/umpire/debrief/ledgers.h"
#include "core/umpire/debrief/tableau.h"
#include "core/umpire/rehearsal/run.h"
#include "tests/core/expectations.h"

namespace estafette::test {
namespace {

using namespace debrief;

/// Every word and figure of it.
std::string storyText(const Game& game, const std::string& side = {}) {
    const Chronicle chronicle = chronicleOf(game.host(), side);
    const Document document = storyOf(chronicle, *game.host().map());
    std::string words = document.subtitle;
    const auto add = [&](const auto& block) {
        if constexpr (requires { block.text; }) words += '\n' + block.text;
        if constexpr (requires { block.caption; }) words += '\n' + block.caption;
        if constexpr (requires { block.items; }) words += '\n' + block.title + codec::text(block.items);
        if constexpr (requires { block.rows; }) words += '\n' + codec::text(block.rows);
        if constexpr (requires { block.area; }) words += codec::text(Line{block.area.low, block.area.high});
    };
    for (const Block& block : document.blocks) std::visit(add, block);
    words += replayJson(chronicle) + lossesCsv(chronicle, ',') + dispatchesCsv(chronicle, ',');
    return words.erase(words.find(chronicle.seals.back().seal), chronicle.seals.back().seal.size());
}

/// Blue's corps is at West with its army general behind it, and the enemy is far to the east, or as near as is asked.
Sandbox front(Km enemyAt = 30, Km aside = 0) {
    Sandbox field({{"Rear", {-20, 0}},
                   {"West", {0, 0}},
                   {"Far", {24, 0}},
                   {"East", {enemyAt, aside}},
                   {"Beyond", {enemyAt + 30, aside}}});
    field.road({"Rear", "West", "Far"});
    field.road({"East", "Beyond"});
    if (aside == 0) field.road({"Far", "East"});
    field.pawn("f1", "blue", "West", {"line 3", "line 3"});
    field.pawn("p1", "red", "East", {"line 3", "line 3"});
    field.general("chief", "france", "Rear", "army");
    field.general("blue", "france", "f1", "corps", "chief");
    field.general("red", "prussia", "p1");
    return field;
}

TEST(Debrief, ACampaignWithNoTurnPlayedSaysSoAndKeepsItsSeed) {
    const Game game(front(), Game::Kept::onDisk, "sesame");
    EXPECT_THAT(storyText(game), AllOf(HasSubstr("No turn has been played yet."), HasSubstr("France, under"),
                                       Not(HasSubstr("Day 1")), Not(HasSubstr("sesame")), Not(HasSubstr("[debrief."))));
    EXPECT_THAT(refusalOf([&] { static_cast<void>(storyText(game, "spain")); }), HasSubstr("france, prussia"));
}

TEST(Debrief, EachMomentShowsWhatTheViewsDidAndHowFarAGeneralWasOut) {
    Game game(front(), Game::Kept::onDisk);
    game.order("blue", "f1", "{'march':'Far'}");
    std::vector<View> truths;
    std::vector<View> chiefs;
    for (int tick = 0; tick < 9; ++tick, game.play(1)) {
        truths.push_back(game.view());
        chiefs.push_back(game.view("chief"));
    }
    game.must("advance");
    game.must("undo");
    const Chronicle chronicle = chronicleOf(game.host());
    ASSERT_EQ(chronicle.lastMoment(), 9);
    for (int moment = 0; moment < 9; ++moment) {
        EXPECT_NEAR(tableauOf(chronicle, moment).view.findPawn({"f1"})->x, truths[moment].findPawn({"f1"})->x, 0.01);
        EXPECT_NEAR(tableauOf(chronicle, moment, {"chief"}).view.friends.at(0).x, chiefs[moment].friends.at(0).x, 0.01);
    }
    EXPECT_EQ(tableauOf(chronicle, 5).view.findGeneral({"blue"})->name, "General blue");
    const Line error = tableauOf(chronicle, 5, {"chief"}).errors.at(0);
    EXPECT_NEAR(error.front().x, 0, 0.01);
    EXPECT_NEAR(error.back().x, truths[5].findPawn({"f1"})->x, 0.01);
}

TEST(Debrief, ACapturedDirectiveIsTwoTurningPointsAndItsDiceAreListed) {
    Game game(front(), Game::Kept::onDisk);
    game.must("relocate", "", "'pawn':'p1','to':[-10,5],'reason':'A raid.'");
    game.must("direct", "chief", "'to':'blue','task':'march','goal':'Far','attitude':'aggressive','rolls':[10,1]");
    game.play(12);
    EXPECT_THAT(storyText(game),
                AllOf(HasSubstr("The order that never reached"), HasSubstr("was brought a captured dispatch"),
                      HasSubstr("dice 10 (a real die) and 1 (a real die)"), HasSubstr("Reason: A raid."),
                      HasSubstr("captured, or only lost: 1 (a real die)")));
    const Chronicle chronicle = chronicleOf(game.host());
    EXPECT_THAT(tableauOf(chronicle, 1).view.couriers, SizeIs(1));
    EXPECT_EQ(tableauOf(chronicle, chronicle.momentAt(chronicle.post.at(0).ride->due)).callouts.at(0).text,
              "Courier captured");
    EXPECT_THAT(storyText(game, "prussia"), HasSubstr("was brought a captured dispatch"));
    EXPECT_THAT(storyText(game, "france"),
                AllOf(HasSubstr("Has not arrived"), Not(HasSubstr("aptured")), Not(HasSubstr("A raid."))));
}

TEST(Debrief, ColumnsPassUnseenOnlyIfNeitherSideSawTheOther) {
    for (const Km aside : {6.0, 3.0}) {
        Game game(front(10, aside), Game::Kept::onDisk);
        game.order("blue", "f1", "{'march':'Far'}");
        game.must("advance", "", "'tt':18,'override':true");
        EXPECT_EQ(storyText(game).find("neither was in sight of any enemy") != std::string::npos, aside == 6.0);
    }
}

TEST(Debrief, TellsOfABattleAndOfTheCorpsThatCameTooLate) {
    Sandbox field = front(26);
    field.pawn("f2", "green", "Far", {"line 3"});
    field.general("green", "france", "f2", "corps", "chief");
    Game game(field, Game::Kept::onDisk);
    game.order("red", "p1", "", "'on_contact':'attack'");
    game.order("blue", "f1", "{'march':'Far'}");
    game.must("relocate", "", "'pawn':'f1','to':[5,0],'reason':'Sooner.'");
    game.play(6);
    game.result("'holds':'prussia','bp':{'f2-1':0}");
    game.must("advance", "", "'override':true");
    const Chronicle chronicle = chronicleOf(game.host());
    ASSERT_THAT(chronicle.actions, SizeIs(1));
    EXPECT_GT(chronicle.actions[0].menLost({"france"}), 0);
    EXPECT_THAT(storyText(game), AllOf(HasSubstr("won the field"), HasSubstr("km of the field")));
    EXPECT_THAT(storyText(game, "prussia"), AllOf(HasSubstr("won the field"), Not(HasSubstr("f2-1"))));
}

TEST(Debrief, AHandfulWhoComeTooLateAreNoTurningPoint) {
    Sandbox field = front(26);
    field.pawn("f2", "green", "Far", Words(12, "line 3"));
    field.pawn("f3", "late", "Rear", {"line 1 2"});
    field.general("green", "france", "f2", "corps", "chief");
    field.general("late", "france", "f3", "corps", "chief");
    Game game(field, Game::Kept::onDisk);
    game.order("red", "p1", "", "'on_contact':'attack'");
    game.play(6);
    game.result("'holds':'prussia','pursuit':false");
    game.play(1);
    game.must("relocate", "", "'pawn':'f3','to':[20.5,0],'reason':'Sooner.'");
    game.must("advance", "", "'override':true");
    EXPECT_THAT(storyText(game), AllOf(HasSubstr("won the field"), Not(HasSubstr("km of the field"))));
}

TEST(Debrief, TellsOfBothTakingsOfAPlaceThatChangesHandsTwiceInADay) {
    Sandbox field = front(60);
    field.tables += "[[objective]]\nside = 'france'\nat = 'Far'\npoints = 10\nheld_by = 'france'\n";
    Game game(field, Game::Kept::onDisk);
    for (const char* move : {"'pawn':'p1','to':'Far'", "'pawn':'p1','to':'Beyond'", "'pawn':'f1','to':'Far'"}) {
        game.must("relocate", "", std::string(move) + ",'reason':'Sooner.'");
        game.play(2);
    }
    EXPECT_THAT(storyText(game), HasSubstr("Prussia took Far. Later that day, France took Far."));
}

TEST(Debrief, ASidesEditionIsTheSameWhateverAnUnseenEnemyAndTheUmpireDo) {
    const auto edition = [](bool busy) {
        Game game(front(60), Game::Kept::onDisk);
        game.order("blue", "f1", "{'march':'Far'}");
        game.must("ride", "chief", "'to':'West'");
        if (busy) {
            game.order("red", "p1", "{'march':'Beyond'}");
            game.must("edit_unit", "", "'unit':'p1-1','bp':1,'reason':'Cholera.'");
            game.host().store()->annotate({.text = "Red is making for Beyond."});
        }
        game.play(20);
        return std::pair(storyText(game, "France"), storyText(game));
    };
    const auto quiet = edition(false);
    const auto busy = edition(true);
    EXPECT_EQ(quiet.first, busy.first);
    EXPECT_THAT(busy.second, AllOf(HasSubstr("Cholera."), HasSubstr("Red is making for Beyond.")));
}

TEST(Debrief, ASidesEditionOfABattleIsTheSameWhateverTheEnemyWasMadeOfAndLost) {
    const auto edition = [](bool secret) {
        Sandbox field = front(3);
        field.pawn("p2", "red", "Beyond", secret ? Words{"hussars 4"} : Words{"line 3"});
        Game game(field, Game::Kept::onDisk);
        if (secret) game.must("edit_unit", "", "'unit':'p1-1','ammunition':1,'reason':'Damp.'");
        game.order("red", "p1", "", "'on_contact':'attack'");
        game.play(6);
        game.result(std::string("'holds':'france','bp':{'f1-1':3,'p1-2':") + (secret ? "2}" : "4}"));
        game.must("advance", "", "'override':true");
        return std::pair(storyText(game, "france"), storyText(game));
    };
    const auto plain = edition(false);
    const auto other = edition(true);
    EXPECT_THAT(plain.first, HasSubstr("won the field"));
    EXPECT_EQ(plain.first, other.first);
    EXPECT_NE(plain.second, other.second);
}

TEST(Debrief, ListsWhatTheUmpireDidWithoutAReasonAndTheDiceOfTheSettingUp) {
    Game game(front(), Game::Kept::onDisk);
    game.order("blue", "f1", "{'march':'Far'}");
    EXPECT_THAT(chronicleOf(game.host()).rulings, SizeIs(0));
    game.must("weather", "", "'roll':9");
    game.order("", "p1", "{'march':'Beyond'}");
    const auto rulings = chronicleOf(game.host()).rulings;
    ASSERT_THAT(rulings, SizeIs(2));
    EXPECT_THAT(rulings[0].text, HasSubstr("9 (a real die)"));
    EXPECT_THAT(rulings[1].text, HasSubstr("Beyond"));
    EXPECT_THAT(storyText(Game("first-contact", Game::Kept::onDisk)), HasSubstr("The quality of "));
}

TEST(Debrief, AWholeGamesLossesAddUpAndItsProofFitsTheSeal) {
    for (const std::string scenario : {"first-contact", "spicheren"}) {
        Game game(scenario, Game::Kept::onDisk);
        const RunOutcome outcome = playOut(game.host(), {}, [] { return true; });
        const Chronicle chronicle = chronicleOf(game.host());
        ASSERT_FALSE(outcome.menLost.empty());
        for (const auto& [side, men] : outcome.menLost) {
            int inBouts = 0;
            int inUnits = 0;
            for (Action action : chronicle.actions) {
                inUnits += action.menLost(side);
                for (Bout& bout : action.bouts) inBouts += bout.menLost[side];
            }
            EXPECT_THAT((std::vector{inBouts, inUnits}), testing::Each(men)) << scenario;
        }
        EXPECT_EQ(hexText(sha256(chronicle.seals.back().proof)), game.host().seal());
        EXPECT_THAT(storyText(game), AllOf(HasSubstr("estafette seal "), HasSubstr("by quick settlement: "),
                                           Not(HasSubstr("[debrief."))));
    }
}

TEST(Debrief, NotesOutliveAnUndoAndCanBeChangedOrErased) {
    Game game(front(), Game::Kept::onDisk);
    game.must("advance");
    const auto id = game.host().store()->annotate({.time = game.world().almanac.now, .text = "Tea."});
    game.must("undo");
    game.reopen();
    Store& store = *game.host().store();
    EXPECT_THAT(storyText(game), HasSubstr("Tea."));
    store.annotate({.id = id, .text = "Coffee."});
    EXPECT_THAT(storyText(game), AllOf(HasSubstr("Coffee."), Not(HasSubstr("Tea."))));
    EXPECT_THAT(refusalOf([&] { store.annotate({.text = " "}); }), HasSubstr("needs words"));
    store.eraseAnnotation(id);
    EXPECT_THAT(refusalOf([&] { store.eraseAnnotation(id); }), HasSubstr("no note"));
}

TEST(Spreadsheets, NoCellIsAFormulaWhicheverSeparatorIsExpected) {
    EXPECT_EQ(writeSpreadsheet({{"=1+1", " @x", "a;-b\n+c"}, {"Mars-la-Tour", "\"Œ\"", "12"}}, ','),
              "\xEF\xBB\xBF\"'=1+1\",\" '@x\",\"a;'-b\n'+c\"\r\n\"Mars-la-Tour\",\"\"\"Œ\"\"\",\"12\"\r\n");
}

void attackAndThenHold(Game& game, const std::string& result) {
    game.order("red", "p1", "", "'on_contact':'attack'");
    game.order("blue", "f1", "", "'on_contact':'hold'");
    game.play(2);
    game.result(result);
    game.must("stance", "red", "'pawn':'p1','stance':'hold'");
}

TEST(Debrief, ABattleEndsWithItsLastLosses) {
    Game game(front(3), Game::Kept::onDisk);
    attackAndThenHold(game, "'lost':{'f1-1':1,'p1-1':1}");
    game.must("advance", "", "'tt':12,'override':true");
    game.result("'holds':'france','pursuit':false");
    const Chronicle chronicle = chronicleOf(game.host());
    ASSERT_THAT(chronicle.actions, SizeIs(1));
    EXPECT_GT(chronicle.actions[0].bouts.back().menLost.at({"france"}), 0);
    EXPECT_LT(chronicle.actions[0].bouts.back().to, game.world().almanac.now);
}

TEST(Debrief, ASeniorWhoStandsByIsNotSaidToHaveLedAnothersDivision) {
    Sandbox field = front(3);
    field.general("abel", "france", "West");
    Game game(field, Game::Kept::onDisk);
    game.order("red", "p1", "", "'on_contact':'attack'");
    game.play(2);
    game.result("'holds':'france','lost':{'f1-1':1,'p1-1':1}");
    EXPECT_THAT(storyText(game),
                AllOf(HasSubstr("in the fighting was General blue"), Not(HasSubstr("was General abel"))));
}

TEST(Debrief, ABattleDoesNotBeginOnADayOnWhichNobodyFell) {
    Game game(front(3), Game::Kept::onDisk);
    attackAndThenHold(game, "'ammunition':{'f1-1':3}");
    const Time first = game.world().almanac.now;
    while (game.world().almanac.now < first.plus(minutesPerDay)) game.must("advance", "", "'override':true");
    game.result("'holds':'france','lost':{'f1-1':1,'p1-1':1}");
    const Chronicle chronicle = chronicleOf(game.host());
    ASSERT_THAT(chronicle.actions, SizeIs(1));
    EXPECT_GT(chronicle.actions[0].bouts.front().from, first.plus(minutesPerDay / 2));
    EXPECT_THAT(chronicle.actions[0].bouts.front().joined, SizeIs(2));
}

}  // namespace
}  // namespace estafette::test
