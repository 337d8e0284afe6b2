#include <fstream>

#include "core/umpire/host/seating.h"
#include "core/umpire/store/backups.h"
#include "core/umpire/world/records.h"
#include "tests/core/expectations.h"
#include "tests/core/store/bad_disk.h"

namespace estafette::test {
namespace {

namespace fs = std::filesystem;

std::vector<Path> filesIn(const Path& folder) {
    std::vector<Path> files{fs::directory_iterator(folder), {}};
    std::ranges::sort(files);
    return files;
}

/// Whether one write fails, or the disk stays full from then on.
struct Faults : testing::TestWithParam<bool> {
    BadDisk disk;
    Game game{armyAndCorps(6), Game::Kept::onDisk};
    Scratch folder;
};

TEST_P(Faults, WhicheverWriteFailsTheFileHoldsWhatWasAnswered) {
    game.order("blue", "f1", "{'march':'Goal'}");
    int refused = 0;
    for (const std::string command : {"advance", "undo"}) {
        game.must("advance");
        for (int good = 0;; ++good) {
            const std::string before = worldText(game.world());
            disk.failAfter(good, GetParam());
            const Node answer = game.ask(command, "", "'id':'" + command + "'");
            const bool failed = disk.mend();
#ifdef _WIN32
            // The writer holds its journal open, so only it can clear one that the fault has left.
            static_cast<void>(game.host().kept().setting("port"));
#endif
            const Store reread(game.file(), Store::Access::read);
            reread.verify();
            ASSERT_EQ(worldText(reread.load().world), worldText(game.world())) << command << ", write " << good;
            ASSERT_EQ(worldText(game.world()) != before, answer["ok"].isTrue());
            if (answer["ok"].isTrue()) break;
            ASSERT_TRUE(failed) << answer["error"].text;
            EXPECT_THAT(answer["error"].text, HasSubstr("could not be written, so nothing was changed"));
            ++refused;
        }
    }
    EXPECT_GT(refused, 20);
    game.must("advance");
}

TEST_P(Faults, AFailedBackupLeavesNoHalfFileAndEveryEarlierOne) {
    const Path first = makeBackup(game.host().kept(), folder / "", game.world().almanac.now);
    const std::string bytes = bytesOf(first);
    int good = 0;
    for (;; ++good) {
        disk.failAfter(good, GetParam());
        const std::string refusal =
            refusalOf([&] { makeBackup(game.host().kept(), folder / "", game.world().almanac.now); });
        disk.mend();
        if (refusal == "accepted") break;
        ASSERT_THAT(filesIn(first.parent_path()), ElementsAre(first)) << refusal;
    }
    EXPECT_GT(good, 10);
    EXPECT_EQ(bytesOf(first), bytes);
    Store(filesIn(first.parent_path()).at(1), Store::Access::read).verify();
    game.must("advance");
}

TEST_P(Faults, ASeatIsToldOnlyThatItWasNotSaved) {
    disk.failAfter(0, GetParam());
    const Node answer = game.host().executeLine(Actor::holderOf({"blue"}), commandText("ready", "blue", ""));
    disk.mend();
    EXPECT_EQ(answer["key"].text, "host.not-saved");
}

INSTANTIATE_TEST_SUITE_P(Disk, Faults, testing::Bool());

struct Damage : testing::Test {
    void SetUp() override {
        game.play(6);
        game.close();
        whole = bytesOf(game.file());
    }

    void expectReportedAndUntouched(const std::string& bytes) {
        std::ofstream(game.file(), std::ios::binary) << bytes;
        EXPECT_THAT(refusalOf([&] { game.reopen(); }),
                    testing::AnyOf(HasSubstr("is damaged"), HasSubstr("not an Estafette campaign")));
        EXPECT_TRUE(bytesOf(game.file()) == bytes);
    }

    Game game{armyAndCorps(6), Game::Kept::onDisk};
    std::string whole;
};

TEST_F(Damage, AFileCutShortAnywhereIsReportedAndLeftAsItIs) {
    for (std::size_t length = 0; length < whole.size(); length += 1021)
        expectReportedAndUntouched(whole.substr(0, length));
    expectReportedAndUntouched(whole.substr(0, whole.size() - 1));
}

TEST_F(Damage, SoIsOneWithAnyPageWiped) {
    constexpr std::size_t page = 4096;
    for (std::size_t at = 0; at < whole.size(); at += page) {
        SCOPED_TRACE(at / page);
        expectReportedAndUntouched(std::string(whole).replace(at, page, page, '\0'));
    }
}

struct Backups : testing::Test {
    Path backUp() { return makeBackup(game.host().kept(), stick / "", game.world().almanac.now); }

    Game game{armyAndCorps(6), Game::Kept::onDisk};
    Scratch stick;
};

TEST_F(Backups, OneOpensElsewhereWithTheSameCardsTokensAndSeal) {
    Seating seating(*game.host().store(), game.world());
    const std::string token = seating.admit({"blue"}, {}).token;
    game.play(6);
    Host spare(backUp(), Store::Access::write);
    const Seating there(*spare.store(), spare.world());
    EXPECT_EQ(worldText(spare.world()), worldText(game.world()));
    EXPECT_EQ(spare.seal(), game.host().seal());
    EXPECT_TRUE(there.recognise(token));
    for (const GeneralId& seat : seating.seats()) {
        EXPECT_EQ(there.find(seating.card(seat)), seat);
        EXPECT_EQ(there.isOpenTo(seat, {}), seat.text != "blue") << "a used card must not let a stranger in";
    }
}

TEST(Mirror, FollowsEveryKindOfChangeAndIsOneNoLongerOnceItHasItsOwn) {
    Game game(armyAndCorps(6), Game::Kept::onDisk);
    const Scratch folder;
    Store& store = *game.host().store();
    std::vector<Store::Change> changes;
    store.watch([&](Store::Change change) { changes.push_back(std::move(change)); });
    Store::createMirror(folder / "copy.campaign", store.image(), "run");
    game.order("blue", "f1", "{'march':'Goal'}");
    for (int turn = 0; turn < 5; ++turn) game.play(6);
    game.must("undo");
    game.must("send", "blue", "'to':'chief','text':'Hi','id':'once'");
    store.eraseAnnotation(store.annotate({.text = "Gone"}));
    store.annotate({.text = "Kept", .jpeg = std::string(100'000, '\0')});
    const std::string token = Seating(store, game.world()).admit({"blue"}, {}).token;
    store.watch({});
    {
        Store copy(folder / "copy.campaign", Store::Access::write);
        EXPECT_THROW(copy.mirror(changes.back()), Refusal);
        for (const Store::Change& change : changes) copy.mirror(change);
        EXPECT_EQ(copy.mirrored(), "run");
        copy.verify();
    }
    Host spare(folder / "copy.campaign", Store::Access::write);
    EXPECT_EQ(worldText(spare.world()), worldText(game.world()));
    EXPECT_TRUE(spare.kept().hasSeen("blue\nonce"));
    ASSERT_THAT(spare.kept().album(), SizeIs(1));
    EXPECT_THAT(spare.kept().album().front().jpeg, SizeIs(100'000));
    EXPECT_TRUE(Seating(*spare.store(), spare.world()).recognise(token));
    EXPECT_TRUE(spare.executeLine(Actor::theUmpire(), R"({"do":"advance"})")["ok"].isTrue());
    EXPECT_EQ(spare.kept().mirrored(), "");
}

TEST_F(Backups, TheOldestGoButNeverOneThatWasPlayedOn) {
    const Path played = backUp();
    EXPECT_TRUE(
        Host(played, Store::Access::write).executeLine(Actor::theUmpire(), R"({"do":"advance"})")["ok"].isTrue());
    const Path oldest = backUp();
    for (std::size_t i = 0; i < backupsKept; ++i) backUp();
    EXPECT_THAT(filesIn(played.parent_path()), AllOf(SizeIs(backupsKept + 1), Contains(played), Not(Contains(oldest))));
}

}  // namespace
}  // namespace estafette::test
