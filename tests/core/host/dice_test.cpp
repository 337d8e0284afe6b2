#include "core/common/base/digest.h"
#include "core/common/formats/codec.h"
#include "core/umpire/debrief/chronicler.h"
#include "core/umpire/host/seals.h"
#include "core/umpire/store/backups.h"
#include "core/umpire/world/records.h"
#include "tests/core/battle/fighting.h"
#include "tests/core/expectations.h"

namespace estafette::test {
namespace {

TEST(RealDice, StayThrownWhenATurnIsTakenBackAndTheCampaignReopened) {
    Game game(armyAndCorps(12), Game::Kept::onDisk);
    const Node die = game.must("advance", "", "'preview':true")["dice"].items.at(0);
    const int face = die["face"].number == 9 ? 2 : 9;
    game.give(Node::table({{"do", "advance"}, {"dice", Node::table({{die["key"].text, face}})}}));
    const std::string played = worldText(game.world());
    game.must("undo");
    game.reopen();
    game.must("advance");
    EXPECT_EQ(worldText(game.world()), played);
    EXPECT_THAT(game.log(), HasSubstr("(a real die)"));
}

TEST(RealDice, StayThrownAtATableUntilOthersAreTyped) {
    Game game(facing({2, 0}, {"line 3"}), Game::Kept::onDisk);
    game.play(6);
    atTable(game, "phase");
    const auto fire = [&](const std::string& dice) {
        return jsonText(
            atTable(game, "fire", "'firer':'f1-1','target':'p1-1','inches':2,'anyway':true" + dice)["dice"]);
    };
    const std::string rolled = fire("");
    game.must("undo");
    const std::string real = fire(rolled.find('1') == std::string::npos ? ",'rolls':[1,1]" : ",'rolls':[2,2]");
    ASSERT_NE(real, rolled);
    game.must("undo");
    EXPECT_EQ(fire(""), real);
    atTable(game, "correct");
    EXPECT_EQ(fire(""), real);
    game.must("undo");
    EXPECT_NE(fire(",'rolls':[3,3]"), real);
}

TEST(Seals, PlayAfterTheEndGoesOnUnderANewSeedAndTheReportProvesBoth) {
    Game game(armyAndCorps(12), Game::Kept::onDisk, "sesame");
    game.must("advance");
    game.must("end");
    const std::string first = game.host().seal();
    const Node undone = game.must("undo");
    EXPECT_EQ(undone["seal"].text, game.host().seal());
    game.must("undo");
    game.reopen();
    EXPECT_NE(game.world().seed, "sesame");
    EXPECT_THAT(debrief::chronicleOf(game.host(), "france").seals.back().proof, IsEmpty());
    game.must("end");
    const auto seals = debrief::chronicleOf(game.host()).seals;
    ASSERT_THAT(seals, SizeIs(2));
    EXPECT_EQ(seals[0].seal, first);
    for (const Seal& one : seals) EXPECT_EQ(hexText(sha256(one.proof)), one.seal);
}

TEST(Seals, ABranchNeverDisclosesTheSeedThatItsParentStillPlaysBy) {
    Game game(armyAndCorps(12), Game::Kept::onDisk, "sesame");
    const Scratch folder;
    game.must("branch", "", "'file':" + jsonText(pathText(folder / "b.campaign")));
    Host branch(folder / "b.campaign", Store::Access::write);
    ASSERT_TRUE(branch.executeLine(Actor::theUmpire(), commandText("end", "", ""))["ok"].isTrue());
    EXPECT_THAT(jsonText(branch.executeLine(Actor::theUmpire(), commandText("seal", "", ""))) +
                    codec::text(debrief::chronicleOf(branch).seals),
                Not(HasSubstr("sesame")));
}

TEST(Seals, ABackupKeepsItsSeedUnlessALaterOneShowsThatItWasDisclosed) {
    Game game(armyAndCorps(12), Game::Kept::onDisk);
    const Scratch folder;
    const Store backup(makeBackup(game.host().kept(), folder / "", game.world().almanac.now), Store::Access::read);
    restoreBackup(backup, folder / "same.campaign");
    game.must("end");
    makeBackup(game.host().kept(), folder / "", game.world().almanac.now);
    restoreBackup(backup, folder / "new.campaign");
    EXPECT_EQ(Host(folder / "same.campaign", Store::Access::read).seal(), game.host().seal());
    EXPECT_NE(Host(folder / "new.campaign", Store::Access::read).seal(), game.host().seal());
}

TEST(CommandIds, ThatDifferOnlyPastWhatADoubleHoldsAreDifferent) {
    Game game(armyAndCorps(12), Game::Kept::onDisk);
    for (const std::string id : {"9007199254740992", "9007199254740993", "9007199254740993",
                                 "123456789012345678901234567890", "123456789012345678901234567891"})
        EXPECT_THAT(jsonText(game.must("send", "blue", "'to':'chief','text':'Again.','id':" + id)), HasSubstr(id));
    EXPECT_THAT(game.view("blue").outbox, SizeIs(4));
}

}  // namespace
}  // namespace estafette::test
