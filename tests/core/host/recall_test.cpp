#include "core/common/base/digest.h"
#include "core/umpire/host/seating.h"
#include "core/umpire/world/records.h"
#include "tests/core/expectations.h"

namespace estafette::test {
namespace {

struct Recall : testing::Test {
    void SetUp() override {
        game.order("blue", "f1", "{'march':'Goal'}");
        game.must("send", "chief", "'to':'blue','text':'Hurry.','rolls':[1]");
    }

    Game game{armyAndCorps(6), Game::Kept::onDisk};
    Scratch folder;
};

TEST_F(Recall, APreviewLeavesNoTraceAndIsWhatIsThenPlayed) {
    const std::string bytes = bytesOf(game.file());
    const int revision = game.host().revision();
    const Node preview = game.must("advance", "", "'preview':true");
    EXPECT_EQ(bytesOf(game.file()), bytes);
    EXPECT_EQ(game.host().revision(), revision);
    EXPECT_THAT(jsonText(preview["seats"]), HasSubstr("From General chief: Hurry."));
    game.must("advance");
    EXPECT_EQ(jsonText(preview["view"]), jsonText(toNode(game.view())));
}

TEST_F(Recall, AnyDieOfATurnCanBeThrownByHandWithoutShiftingTheOthers) {
    const Node dice = game.must("advance", "", "'preview':true,'tt':12")["dice"];
    ASSERT_THAT(dice.items, SizeIs(testing::Ge(3)));
    const Node& last = dice.items.back();
    EXPECT_THAT(last["what"].text, HasSubstr("Weather"));
    const int face = last["face"].number == 1 ? 2 : 1;
    const std::string chosen = "'tt':12,'dice':{" + jsonText(last["key"]) + ':' + std::to_string(face) + '}';
    EXPECT_EQ(game.must("advance", "", chosen + ",'preview':true")["dice"].items.front(), dice.items.front());
    game.must("advance", "", chosen);
    EXPECT_EQ(game.view().weather.at("all").roll, face);
    EXPECT_THAT(game.log(), HasSubstr(std::to_string(face) + " (a real die)"));
}

TEST_F(Recall, UndoSaysWhoHasSeenWhatAndThenTakesBackManySteps) {
    const std::string before = worldText(game.world());
    const auto playOn = [&] {
        game.must("advance");
        game.must("send", "blue", "'to':'chief','text':'Coming.'");
        game.must("advance");
        return worldText(game.world());
    };
    const std::string after = playOn();
    const Node seen = game.must("undo", "", "'steps':3,'preview':true")["seats"].items.at(0);
    EXPECT_EQ(seen["seat"].text, "blue");
    EXPECT_THAT(jsonText(seen["told"]), HasSubstr("Hurry."));
    EXPECT_THAT(jsonText(seen["wrote"]), HasSubstr("Coming."));
    EXPECT_EQ(worldText(game.world()), after);

    EXPECT_THAT(game.refusal("undo", "", "'steps':6"), HasSubstr("only 5 steps"));
    game.must("undo", "", "'steps':3");
    game.reopen();
    EXPECT_EQ(worldText(game.world()), before);
    EXPECT_THAT(game.refusal("undo", "", "'step':5"), HasSubstr("not among those in force"));
    EXPECT_EQ(playOn(), after);
}

TEST_F(Recall, ASeatThatSawNothingOfAStepIsNotListed) {
    const Node seats = game.must("undo", "", "'preview':true")["seats"];
    ASSERT_THAT(seats.items, SizeIs(1));
    EXPECT_EQ(seats.items[0]["seat"].text, "chief");
    EXPECT_EQ(game.must("history")["history"].items.back()["text"].text, "Letter: General blue");
}

TEST_F(Recall, ABranchHasThePastButNeitherTheDiceNorTheFutureNorThePlayers) {
    const std::string token = Seating(*game.host().store(), game.world()).admit({"blue"}, {}).token;
    game.must("advance");
    const std::string then = worldText(game.world());
    game.must("advance");
    game.must("send", "blue", "'to':'chief','text':'Afterwards.'");
    const Path file = folder / "Wœrth, autrement.campaign";
    const std::string keys = "'time':'1870-08-16T07:00','file':" + jsonText(pathText(file));
    game.must("branch", "", keys);
    EXPECT_THAT(game.refusal("branch", "", keys), HasSubstr("never overwritten"));
    EXPECT_THAT(bytesOf(file), Not(HasSubstr("Afterwards.")));

    Host branch(file, Store::Access::write);
    branch.kept().verify();
    World past = branch.world();
    EXPECT_NE(std::exchange(past.seed, game.world().seed), game.world().seed) << "its report would foretell our dice";
    EXPECT_EQ(worldText(past), then);
    EXPECT_FALSE(Seating(*branch.store(), branch.world()).recognise(token));
    EXPECT_TRUE(branch.executeLine(Actor::theUmpire(), R"({"do":"advance"})")["ok"].isTrue());
    EXPECT_NE(branch.seal(), game.host().seal());
}

TEST_F(Recall, TheSealIsSaltedAndIsProvedOnlyAtTheEnd) {
    const Node first = game.must("seal");
    EXPECT_FALSE(first.find("seed") || first.find("salt"));
    EXPECT_NE(first["seal"].text, Game(armyAndCorps(6), Game::Kept::onDisk).host().seal());
    game.must("end");
    const Node last = game.must("seal");
    EXPECT_EQ(last["seed"].text, "1");
    EXPECT_EQ(hexText(sha256(last["salt"].text + ":1")), first["seal"].text);
}

TEST_F(Recall, AReadyThatWasHeldUpDoesNotCountForTheNextTurn) {
    game.must("ready", "blue");
    game.must("ready", "blue", "'id':'did nothing'");
    game.must("advance");
    game.must("ready", "blue", "'id':'did nothing'");
    EXPECT_THAT(game.refusal("ready", "blue", "'time':'1870-08-16T04:00'"), HasSubstr("played on"));
    EXPECT_FALSE(game.view("blue").sheets.at(0).ready);
}

TEST_F(Recall, ALatecomerIsToldWhereThingsStand) {
    game.must("advance");
    EXPECT_THAT(jsonText(game.must("brief", "blue")["brief"]),
                AllOf(HasSubstr("You are General blue. It is 16 Aug 07:00"), HasSubstr("orders from General chief"),
                      HasSubstr("Pawn f1, at"), HasSubstr("Hurry."), HasSubstr("None is on your map")));
}

}  // namespace
}  // namespace estafette::test
