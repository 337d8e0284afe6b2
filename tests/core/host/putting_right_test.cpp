#include "core/common/formats/codec.h"
#include "core/seat/knowledge/posts.h"
#include "core/umpire/debrief/chronicler.h"
#include "core/umpire/host/view_feed.h"
#include "core/umpire/world/records.h"
#include "tests/core/battle/fighting.h"

namespace estafette::test {
namespace {

/// f1 attacks p1 early, and f3 comes up to help at about midday. Far to the north, f2 attacks p2 some hours after the
/// first shot.
struct Evening : Game {
    static Sandbox field() {
        Sandbox made = facing({10, 0}, aDivision, aDivision);
        made.places.insert({{"Nord", {0, 60}}, {"Norden", {20, 60}}, {"Rear", {-14, 0}}, {"Quiet", {-90, 120}}});
        made.road({"Nord", "Norden"});
        made.road({"Home", "Rear", "Here"});
        for (const auto& [seat, pawn, place] :
             {std::tuple("wing", "f2", "Nord"), {"green", "f3", "Rear"}, {"idle", "f4", "Quiet"}}) {
            made.general(seat, "france", pawn);
            made.pawn(pawn, seat, place, aDivision);
        }
        made.pawn("p2", "red", "Norden", aDivision);
        return made;
    }
    explicit Evening(const Sandbox& ground = field()) : Game(ground, Kept::onDisk) {
        order("blue", "f1", "{'march':'There'}", "'on_contact':'attack'");
        order("green", "f3", "{'march':'There'}", "'on_contact':'attack'");
        order("wing", "f2", "{'march':'Norden'}", "'on_contact':'attack'");
        if (world().pawns.contains({"f5"})) order("blue", "f5", "", "'on_contact':'attack'");
        must("play_day");
        if (!world().battleOf({"f1"})) playTo("06:00");
        south = inBattleOf(*this, "f1");
    }

    [[nodiscard]] Time hour(const std::string& clock) const {
        return *parseTime(isoText(world().almanac.start).substr(0, 11) + clock);
    }
    void playTo(const std::string& clock) {
        must("play_day", "",
             "'tt':" + std::to_string(host().rules().clock.ticksBetween(world().almanac.now, hour(clock))));
    }
    [[nodiscard]] std::string endedAt(const std::string& clock) const {
        return ",'ended':'" + isoText(hour(clock)) + "'";
    }
    [[nodiscard]] std::string victory(const std::string& more = "") const {
        return south + ",'bp':{'p1-1':2,'f1-1':5},'holds':'france'" + more;
    }
    void fight(const std::string& pawn, int turns) {
        atTable(*this, "table", "", pawn);
        passTurns(*this, turns, pawn);
    }
    [[nodiscard]] std::string state() const { return worldText(world()); }

    std::string south;
};

TEST(PuttingRight, TheDayIsAsIfTheResultHadBeenEnteredAtItsHour) {
    Evening inOrder;
    inOrder.playTo("08:00");
    inOrder.must("result", "", inOrder.victory());
    inOrder.playTo("13:00");
    inOrder.fight("f2", 8);

    Evening late;
    late.playTo("13:00");
    late.fight("f2", 8);
    ASSERT_TRUE(late.world().battleOf({"f3"}));
    late.must("result", "", late.victory(late.endedAt("08:00")));
    EXPECT_EQ(late.state(), inOrder.state());
    EXPECT_EQ(late.log(), inOrder.log());
    late.reopen();
    EXPECT_EQ(late.state(), inOrder.state());
    EXPECT_THAT(debrief::chronicleOf(late.host(), {}).actions,
                SizeIs(debrief::chronicleOf(inOrder.host(), {}).actions.size()));
}

TEST(PuttingRight, WhatWasPlayedAtTheBattlesOwnTableIsKept) {
    Evening game;
    game.playTo("13:00");
    game.fight("f1", 3);
    atTable(game, "losses", "'lost':{'p1-2':3}");
    const int left = game.world().battleOf({"p1"})->troops.at("p1-2").troop.bp;
    const std::string reached = clockText(game.world().battleOf({"p1"})->clock());
    EXPECT_THAT(game.refusal("result", "", game.victory(game.endedAt("06:00"))),
                HasSubstr("cannot have ended before " + reached));
    game.must("result", "", game.victory(game.endedAt(reached) + ",'pursuit':false"));
    const Battle& fought = game.world().pastBattles.at(0);
    EXPECT_EQ(fought.troops.at("p1-2").troop.bp, left);
    EXPECT_FALSE(fought.troops.contains("f3-1"));
    EXPECT_EQ(clockText(game.world().almanac.now), "13:00");
}

TEST(PuttingRight, ASectorIsDecidedAtItsHourThoughItWasCutWithTroopsThatCameLater) {
    Sandbox field = Evening::field();
    field.pawn("f5", "blue", "[7,1]", aDivision);
    field.pawn("p5", "red", "[10,1]", aDivision);
    Evening game(field);
    game.playTo("13:00");
    ASSERT_THAT(game.world().battleOf({"f5"})->pawns, SizeIs(5));
    atTable(game, "split_battle", "'pawns':['f5','p5','f3']");
    for (const std::string sector : {"1", "2"}) atTable(game, "table", "'sector':" + sector);
    passTurns(game, 1, "f1", "'sector':2");
    atTable(game, "losses", "'sector':2,'lost':{'p5-1':2}");
    const std::string first = game.victory(game.endedAt("08:00") + ",'sector':1");
    game.must("result", "", first);
    ASSERT_TRUE(game.world().battleOf({"p5"}));
    EXPECT_EQ(game.world().battleOf({"p5"})->troops.at("p5-1").troop.bpLost, 2);

    game.must("undo");
    game.must("result", "", game.south + ",'sector':2,'draw':true" + game.endedAt("10:00"));
    game.must("result", "", first);
    EXPECT_EQ(game.world().pastBattles.at(0).troops.at("p5-1").troop.bpLost, 2);
}

TEST(PuttingRight, EachSideKeepsTheTableThatItWonInWhateverOrderTheyAreEntered) {
    Sandbox field = Evening::field();
    field.pawn("f5", "blue", "[7,1]", aDivision);
    field.pawn("p5", "red", "[10,1]", aDivision);
    for (const bool inOrder : {true, false}) {
        Evening game(field);
        game.playTo("11:00");
        atTable(game, "split_battle", "'pawns':['f5','p5']");
        for (const std::string sector : {"1", "2"}) atTable(game, "table", "'sector':" + sector);
        std::vector results{game.south + ",'sector':1,'holds':'france'" + game.endedAt("08:00"),
                            game.south + ",'sector':2,'holds':'prussia','lost':{'f5-1':3}" + game.endedAt("10:00")};
        if (!inOrder) std::ranges::reverse(results);
        EXPECT_THAT(jsonText(game.must("result", "", results[0] + ",'preview':true")),
                    Not(HasSubstr("counts as fought")));
        game.must("result", "", results[0]);
        game.reopen();
        game.must("result", "", results[1]);
        const Battle& fought = game.world().pastBattles.at(0);
        EXPECT_EQ(fought.holds, SideId{});
        EXPECT_EQ(fought.troops.at("f1-1").troop.menLost, 0);
        EXPECT_THAT(game.log(), AllOf(HasSubstr("neither side has won the whole field"), HasSubstr("f5 falls back"),
                                      Not(HasSubstr("f1 falls back"))));
        EXPECT_THAT(game.journal("blue"), Not(HasSubstr("has lost the field")));
        EXPECT_THAT(debrief::chronicleOf(game.host(), {}).actions.at(0).sectors, SizeIs(testing::Ge(2)));
    }
}

TEST(PuttingRight, AUnitThatWasHurtAtAnotherTableDoesNotBarTheHour) {
    Sandbox field = Evening::field();
    field.pawn("f5", "blue", "[7,1]", aDivision);
    field.pawn("p5", "red", "[10,1]", aDivision);
    Evening game(field);
    game.playTo("11:00");
    atTable(game, "split_battle", "'pawns':['f5','p5']");
    for (const std::string sector : {"1", "2"}) atTable(game, "table", "'sector':" + sector);
    game.must("result", "", game.victory(game.endedAt("08:00") + ",'sector':1"));
    EXPECT_EQ(game.refusal("result", "", game.south + ",'draw':true" + game.endedAt("08:00")), "accepted");
}

TEST(PuttingRight, LossesOfAUnitThatHadNotComeAreNotDropped) {
    Evening game;
    game.playTo("13:00");
    EXPECT_THAT(
        game.refusal("result", "", game.victory(game.endedAt("08:00") + ",'lost':{'f3-1':1}")),
        AllOf(HasSubstr("f3-1 is given losses, but had not come up by 08:00"), HasSubstr("first hour that fits")));
}

TEST(MapAhead, TroopsThatHaveNotReachedTheTableAreNotPursued) {
    Evening game;
    game.must("club", "", "'tables':[{'name':'Small','width_cm':90,'depth_cm':90}]");
    atTable(game, "table", "'table':'Small','centre':'There'");
    while (!game.world().battleOf({"f3"})) game.must("play_day", "", "'tt':1");
    const Node ahead = atTable(game, "foresee");
    const Node comes = *std::ranges::find_if(ahead["arrivals"].items,
                                             [](const Node& one) { return one["text"].text.starts_with("Pawn f3"); });
    ASSERT_GT(*parseTime(comes["time"].text), game.world().almanac.now);
    atTable(game, "result", "'holds':'prussia','lost':{'f1-1':3}");
    for (const auto& [name, one] : game.world().pastBattles.at(0).troops) {
        if (one.troop.pawn.text != "f3") continue;
        EXPECT_EQ(one.troop.menLost, 0) << name;
    }
    EXPECT_THAT(game.journal("green"), AllOf(HasSubstr("came too late"), Not(HasSubstr("has lost the field"))));
    EXPECT_THAT(game.journal("blue"), HasSubstr("has lost the field"));
}

TEST(MapAhead, WarnsOfABattleThatIsOpenButNotYetFought) {
    Sandbox field = Evening::field();
    field.pawn("f6", "idle", "[20,57]", aDivision);
    Evening game(field);
    ASSERT_TRUE(game.world().battleOf({"f6"}));
    EXPECT_THAT(jsonText(atTable(game, "foresee")["others"]), HasSubstr("Norden"));
}

TEST(MapAhead, ATableKeepsTheWeatherOfItsHourWhileTheMapRunsAhead) {
    Evening game;
    const auto weather = [&] { return jsonText(codec::encode(game.world().battleOf({"f1"})->weather)); };
    const std::string atFirst = weather();
    const auto onTheMap = [&] { return jsonText(codec::encode(game.world().almanac.weather.begin()->second)); };
    game.playTo("13:00");
    for (int roll = 1; onTheMap() == atFirst; ++roll) game.must("weather", "", "'roll':" + std::to_string(roll));
    game.playTo("14:00");
    EXPECT_EQ(weather(), atFirst);
}

TEST(PuttingRight, ACommandForTroopsThatHadNotComeAndTookNoPartLapses) {
    Evening game;
    game.playTo("13:00");
    game.fight("f1", 1);
    atTable(game, "losses", "'ammunition':{'f3-1':1}");
    EXPECT_EQ(game.refusal("result", "", game.victory(game.endedAt("08:00"))), "accepted");
}

TEST(PuttingRight, ResultsMayBeEnteredInEitherOrder) {
    std::set<std::string> outcomes;
    for (const bool southFirst : {true, false}) {
        Evening game;
        game.playTo("15:00");
        std::vector results{game.victory(game.endedAt("08:00")),
                            inBattleOf(game, "f2", "'draw':true" + game.endedAt("13:00"))};
        if (!southFirst) std::ranges::reverse(results);
        for (const std::string& result : results) game.must("result", "", result);
        outcomes.insert(game.state());
    }
    EXPECT_THAT(outcomes, SizeIs(1));
}

TEST(PuttingRight, ItsPreviewChangesNothingAndOneUndoTakesItBack) {
    Evening game;
    game.playTo("13:00");
    game.fight("f2", 2);
    const std::string before = game.state();
    EXPECT_THAT(jsonText(game.must("result", "", game.victory(game.endedAt("08:00") + ",'preview':true"))),
                AllOf(HasSubstr("played again from 08:00 to 13:00"), HasSubstr("Norden: it stands as it is"),
                      HasSubstr("France holds the field")));
    EXPECT_EQ(game.state(), before);
    game.must("result", "", game.victory(game.endedAt("08:00")));
    game.reopen();
    game.must("undo");
    EXPECT_EQ(game.state(), before);
}

TEST(PuttingRight, AnHourThatWouldUndoWhatATableHasPlayedIsRefused) {
    Evening game;
    game.playTo("13:00");
    atTable(game, "losses", "'lost':{'f3-1':3}");
    const std::string before = game.state();
    const std::string refusal = game.refusal("result", "", game.victory(game.endedAt("08:00")));
    EXPECT_THAT(refusal, AllOf(HasSubstr("f3-1"), HasSubstr("The first hour that fits is")));
    const std::string offered = refusal.substr(refusal.size() - 6, 5);
    EXPECT_LT(offered, "13:00");
    EXPECT_EQ(game.refusal("result", "", game.victory(game.endedAt(offered) + ",'preview':true")), "accepted");
    EXPECT_THAT(game.refusal("result", "", game.victory(game.endedAt("08:10"))), HasSubstr("never stands at 08:10"));
    EXPECT_THAT(game.refusal("result", "", game.victory(game.endedAt("14:00"))),
                HasSubstr("only been played up to 13:00"));
    EXPECT_THAT(game.refusal("result", "", game.south + game.endedAt("08:00")), HasSubstr("needs a side that holds"));
    EXPECT_EQ(game.state(), before);
}

TEST(PuttingRight, ASeatFarAwayIsSentNothingAndAnAssistantMayNotAsk) {
    Evening game;
    game.playTo("13:00");
    const std::string result = game.victory(game.endedAt("08:00"));
    const GeneralId post{std::string(assistantPrefix) + "1"};
    const Node answer = game.host().executeLine(Actor::holderOf(post, game.world().battleOf({"f1"})->id),
                                                commandText("result", post.text, result));
    EXPECT_THAT(jsonText(answer), HasSubstr("umpire"));
    ViewFeed feed;
    ASSERT_TRUE(feed.update(game.host(), {"idle"}));
    game.must("result", "", result);
    EXPECT_EQ(feed.update(game.host(), {"idle"}), std::nullopt);
}

}  // namespace
}  // namespace estafette::test
