#include <thread>

#include <future>
#include "core/umpire/host/seating.h"
#include "core/umpire/world/records.h"
#include "tests/core/expectations.h"

namespace estafette::test {
namespace {

TEST(Host, ASeatMayActOnlyAsItselfAndRollsNoDice) {
    Game game(armyAndCorps(6));
    const auto asBlue = [&](const std::string& json) {
        return game.host().executeLine(Actor::holderOf({"blue"}), doubleQuoted(json))["key"].text;
    };
    EXPECT_EQ(asBlue("{'do':'view'}"), "host.not-your-seat");
    EXPECT_EQ(asBlue("{'do':'view','as':'red'}"), "host.not-your-seat");
    for (const std::string verb : {"advance", "undo", "log", "weather", "result"}) {
        EXPECT_EQ(asBlue("{'do':'" + verb + "','as':'blue'}"), "host.umpire-only");
    }
    EXPECT_EQ(asBlue("{'do':'order','as':'blue','pawn':'f1','steps':[{'rest':1,'rolls':[1]}]}"), "host.no-rolls");
    EXPECT_EQ(asBlue("{'do':'view','as':'blue'}"), "");
}

TEST(Host, ATurnPlayedAsideLosesNoOrderThatComesMeanwhileAndIsNeverPlayedTwice) {
    Game game(armyAndCorps(6), Game::Kept::onDisk);
    Game plain(armyAndCorps(6));
    const auto advanceWhile = [&](const std::function<void()>& meanwhile) {
        const Node advance = Node::table({{"do", "advance"}});
        Pending pending = game.host().begin(Actor::theUmpire(), advance);
        {
            const auto worker = std::async(std::launch::async, [&] { pending.work(); });
            meanwhile();
        }
        const std::optional<Node> answer = pending.finish();
        return answer ? *answer : game.host().execute(Actor::theUmpire(), advance);
    };
    EXPECT_TRUE(advanceWhile([&] { game.order("blue", "f1", "{'rest':9}"); })["ok"].isTrue());
    plain.order("blue", "f1", "{'rest':9}");
    plain.must("advance");
    EXPECT_EQ(worldText(game.world()), worldText(plain.world()));
    EXPECT_EQ(advanceWhile([&] { game.must("advance"); })["key"].text, "turn.overtaken");
    plain.must("advance");
    EXPECT_EQ(worldText(game.world()), worldText(plain.world()));
}

TEST(Host, ACommandIsRefusedAtAnyHourButItsOwnUnlessItWasDoneAlready) {
    Game game(armyAndCorps(6), Game::Kept::onDisk);
    const auto give = [&](const std::string& id, const std::string& turn) {
        return game.host().executeLine(Actor::holderOf({"blue"}),
                                       doubleQuoted("{'do':'send','as':'blue','to':'chief','text':'Hi','id':'" + id +
                                                    "','turn':'1870-08-16T" + turn + "'}"));
    };
    EXPECT_EQ(give("early", "07:00")["key"].text, "turn.other");
    EXPECT_TRUE(give("first", "04:00")["ok"].isTrue());
    game.play(6);
    const std::string before = worldText(game.world());
    EXPECT_TRUE(give("first", "04:00")["ok"].isTrue());
    EXPECT_THAT(give("late", "04:00")["error"].text, HasSubstr("written at 04:00, and it is now 07:00"));
    EXPECT_EQ(worldText(game.world()), before);
    EXPECT_TRUE(give("late", "07:00")["ok"].isTrue());
}

TEST(Host, AQuestionIsAnsweredAsOfItsBeginningWhateverIsPlayedMeanwhile) {
    Game game("first-contact", Game::Kept::onDisk);
    game.play(6);
    for (const Node& question : {Node::table({{"do", "view"}}), Node::table({{"do", "history"}}),
                                 Node::table({{"do", "advance"}, {"preview", true}, {"override", true}}),
                                 Node::table({{"do", "undo"}, {"preview", true}})}) {
        const Node wanted = game.host().execute(Actor::theUmpire(), question);
        Pending pending = game.host().begin(Actor::theUmpire(), question);
        {
            const auto worker = std::async(std::launch::async, [&] { pending.work(); });
            game.must("advance", "", "'override':true");
            game.must("undo");
        }
        EXPECT_TRUE(wanted["ok"].isTrue() && pending.finish() == wanted) << jsonText(question);
    }
}

TEST(Host, AnUndoNeverTakesBackACommandThatCameAfterItWasGiven) {
    Game game(armyAndCorps(6), Game::Kept::onDisk);
    game.play(6);
    const Node undo = Node::table({{"do", "undo"}});
    Pending pending = game.host().begin(Actor::theUmpire(), undo);
    pending.work();
    game.order("blue", "f1", "{'rest':9}");
    const std::string before = worldText(game.world());
    EXPECT_EQ(pending.finish().value_or(Node())["key"].text, "history.overtaken");
    EXPECT_EQ(worldText(game.world()), before);
}

TEST(Host, AnUndoToANumberedStepTakesBackWhatWasPlayedWhileItWasMadeReady) {
    Game game(armyAndCorps(6), Game::Kept::onDisk);
    const std::string before = worldText(game.world());
    const Node undo = Node::table({{"do", "undo"}, {"step", static_cast<int>(game.host().kept().head())}});
    game.play(6);
    Pending pending = game.host().begin(Actor::theUmpire(), undo);
    pending.work();
    game.order("blue", "f1", "{'rest':9}");
    EXPECT_TRUE(pending.finish().value_or(Node())["ok"].isTrue());
    EXPECT_EQ(worldText(game.world()), before);
}

TEST(Host, AnOrderLongerThanAnyArmyCouldMarchIsRefused) {
    Game game(armyAndCorps(6));
    std::string steps = "{'march':'Goal'}";
    for (int i = 0; i < 199; ++i)
        steps += i % 2 == 0 ? ",{'march':[-60,0],'off_road':true}" : ",{'march':[60,0],'off_road':true}";
    EXPECT_THAT(
        game.host()
            .executeLine(Actor::holderOf({"blue"}),
                         doubleQuoted("{'do':'preview','as':'blue','pawn':'f1','steps':[" + steps + "]}"))["error"]
            .text,
        HasSubstr("limit of 20000 km"));
}

TEST(Host, BadCommandsNameTheirFaultAndChangeNothing) {
    Game game(armyAndCorps(6));
    const std::string before = worldText(game.world());
    std::string manySteps = "{'rest':1}";
    for (int i = 0; i < 200; ++i) manySteps += ",{'rest':1}";
    const std::string order = "{'do':'order','as':'blue','pawn':'f1','steps':[";
    const std::vector<std::pair<std::string, std::string>> faults{
        {"{'do':", "not valid JSON"},
        {"[1]", "object"},
        {"\xff\xfe", "not valid JSON"},
        {"{'do':'advnce'}", "Did you mean 'advance'"},
        {"{'do':'advance','tt':-1}", "'tt' must be a whole number"},
        {"{'do':'advance','ttt':1}", "'ttt' is not a key"},
        {"{'do':'view','as':'nobody'}", "no seat 'nobody'"},
        {"{'do':'weather','roll':11}", "from 0 to 10"},
        {"{'do':'send','as':'chief','to':'red','text':'Hi'}", "his own side"},
        {"{'do':'send','as':'chief','to':'blue','text':'Hi','rolls':[11]}", "d10"},
        {"{'do':'send','as':'chief','to':'blue','text':'" + std::string(10'001, 'a') + "'}", "10000"},
        {order + "{'rest':1},{'march':[1e308,0]}]}", "Step 2"},
        {order + manySteps + "]}", "200"},
        {std::string(100, '['), "64"},
        {std::string(1'100'000, ' '), "1 MiB"}};
    for (const auto& [json, fault] : faults) {
        EXPECT_THAT(game.host().executeLine(Actor::theUmpire(), doubleQuoted(json))["error"].text, HasSubstr(fault));
    }
    EXPECT_EQ(worldText(game.world()), before);
}

TEST(Turn, AdvancePlaysATurnOrStopsAtNewsAndClearsReady) {
    Game game(armyAndCorps(6));
    game.must("ready", "blue");
    game.must("ready", "chief");
    game.must("send", "chief", "'to':'blue','text':'News.','rolls':[1]");
    EXPECT_EQ(game.must("advance", "", "'until_news':true")["time"].text, "1870-08-16T05:30");
    EXPECT_FALSE(game.view("blue").sheets.at(0).ready);
    EXPECT_TRUE(game.view("chief").sheets.at(0).ready);
    EXPECT_EQ(game.must("advance")["time"].text, "1870-08-16T07:00");
    EXPECT_FALSE(game.view("chief").sheets.at(0).ready);
}

TEST(Turn, TheCampaignEndsWithItsLastNight) {
    Sandbox field = longRoad({"line 3"});
    field.days = 1;
    Game game(field);
    for (int turn = 0; turn < 7; ++turn) game.must("advance");
    EXPECT_TRUE(game.view("blue").over);
    EXPECT_EQ(game.refusal("advance"), "The campaign is over.");
}

TEST(Seating, ACodeWorksOnceAndItsTokenUntilTheSeatIsFreed) {
    const Game game(armyAndCorps(6), Game::Kept::onDisk);
    Seating seating(*game.host().store(), game.world());
    const std::string code = seating.code({"blue"});
    const auto admission = seating.admit(seating.find(" " + code + " "), {});
    EXPECT_EQ(admission.seat.text, "blue");
    EXPECT_FALSE(seating.isOpenTo({"blue"}, {}));
    EXPECT_FALSE(seating.find("-"));
    EXPECT_FALSE(seating.recognise(""));
    EXPECT_TRUE(seating.recognise(admission.token));
    seating.free({"blue"});
    EXPECT_FALSE(seating.recognise(admission.token));
}

TEST(Dice, AreFairAndDependOnlyOnSeedAndPurpose) {
    std::map<int, int> faces;
    for (int i = 0; i < 10'000; ++i) ++faces[keyedRoll("seed", std::to_string(i), d10)];
    ASSERT_THAT(faces, SizeIs(10));
    for (const auto& [face, count] : faces) EXPECT_NEAR(count, 1000, 120) << face;
    EXPECT_EQ(faces.begin()->first, 1);
    EXPECT_EQ(keyedRoll("seed", "a", 1'000'000), keyedRoll("seed", "a", 1'000'000));
    EXPECT_NE(keyedRoll("seed", "a", 1'000'000), keyedRoll("other", "a", 1'000'000));
}

}  // namespace
}  // namespace estafette::test
