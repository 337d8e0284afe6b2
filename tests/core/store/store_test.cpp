#include <SQLiteCpp/SQLiteCpp.h>

#include <fstream>

#include "core/umpire/store/packing.h"
#include "core/umpire/world/records.h"
#include "tests/core/expectations.h"

namespace estafette::test {
namespace {

struct Stored : testing::Test {
    Game game{armyAndCorps(6), Game::Kept::onDisk};

    void alter(const std::string& sql) const {
        SQLite::Database(pathText(game.file()), SQLite::OPEN_READWRITE).exec("PRAGMA journal_mode = MEMORY; " + sql);
    }
    [[nodiscard]] std::string opening() {
        return refusalOf([&] { game.reopen(); });
    }
};

TEST_F(Stored, ReopensAsItStoodAcrossASnapshot) {
    game.order("blue", "f1", "{'march':'Goal'}");
    game.must("send", "chief", "'to':'blue','text':'Marchez à Lebœuf.'");
    for (int turn = 0; turn < 9; ++turn) game.must("advance");
    const std::string world = worldText(game.world());
    const std::string log = game.log();
    game.reopen();
    EXPECT_EQ(worldText(game.world()), world);
    EXPECT_EQ(game.log(), log);
}

TEST(Snapshots, EveryPastDayCanBeReached) {
    Sandbox field = armyAndCorps(6);
    field.days = 6;
    Game game(field, Game::Kept::onDisk);
    game.order("blue", "f1", "{'march':'Goal'}");
    for (int turn = 0; turn < 9; ++turn) game.must("advance");
    const std::string secondDay = worldText(game.world());
    for (int turn = 0; turn < 21; ++turn) game.must("advance");
    EXPECT_GT(SQLite::Database(pathText(game.file())).execAndGet("SELECT count(*) FROM snapshots").getInt(), 3);
    game.must("undo", "", "'steps':21");
    game.reopen();
    EXPECT_EQ(worldText(game.world()), secondDay);
}

/// Too large to be checked whole as it opens, with a first letter that lies many snapshots back.
struct LongStored : Stored {
    void SetUp() override {
        game.must("send", "chief", "'to':'blue','text':'The first of many.'");
        for (int letter = 0; letter < 40; ++letter) {
            game.must("send", "chief", "'to':'blue','text':'" + std::string(1500, 'x') + "'");
            if (letter % 10 == 0) game.must("advance");
        }
        world = worldText(game.world());
        game.close();
        alter("INSERT INTO settings VALUES ('ballast', hex(zeroblob(3000000)))");
    }

    std::string world;
};

TEST_F(LongStored, OldLettersAreReadWhenWantedAndPlayGoesOn) {
    game.reopen();
    game.must("advance");
    game.must("undo");
    EXPECT_EQ(worldText(game.world()), world);
    EXPECT_EQ(game.view("chief").outbox.front().text, "The first of many.");
}

TEST_F(LongStored, DamageThatOpeningDoesNotReadIsNeitherShownNorWrittenOver) {
    alter(
        "UPDATE pages SET content = content || ' ' WHERE digest = "
        "(SELECT lists ->> '$.outbox/chief.pages[0]' FROM snapshots ORDER BY id DESC)");
    const std::string bytes = bytesOf(game.file());
    game.reopen();
    EXPECT_THAT(game.refusal("view", "chief"), HasSubstr("is damaged"));
    EXPECT_THAT(game.refusal("advance"), HasSubstr("is damaged"));
    EXPECT_THAT(refusalOf([&] { game.host().kept().verify(); }), HasSubstr("is damaged"));
    EXPECT_TRUE(bytesOf(game.file()) == bytes);
}

TEST_F(LongStored, ABranchHasItsOwnLettersAndNoLaterOnes) {
    game.reopen();
    const Scratch folder;
    const auto steps = game.host().kept().line();
    game.host().kept().branch(folder / "late.campaign", steps.back().id, {});
    EXPECT_EQ(worldText(Host(folder / "late.campaign", Store::Access::read).world()), world);
    game.host().kept().branch(folder / "early.campaign", steps.front().id, {});
    SQLite::Database early(pathText(folder / "early.campaign"));
    SQLite::Statement pages(early, "SELECT content FROM pages");
    while (pages.executeStep()) EXPECT_THAT(unpacked(pages.getColumn(0).getString()), Not(HasSubstr("first of many")));
}

TEST_F(Stored, UndoTakesBackOneCommandAndGivesNoFreshDice) {
    const std::string before = worldText(game.world());
    game.must("advance");
    const std::string after = worldText(game.world());
    game.must("undo");
    game.reopen();
    EXPECT_EQ(worldText(game.world()), before);
    EXPECT_THAT(game.refusal("undo"), HasSubstr("nothing to undo"));
    game.must("advance");
    EXPECT_EQ(worldText(game.world()), after);
}

TEST_F(Stored, AResentCommandIsDoneOnce) {
    for (int sent = 0; sent < 2; ++sent) {
        game.must("send", "chief", "'to':'blue','text':'Once.','id':'a'");
        game.reopen();
    }
    EXPECT_THAT(game.view("chief").outbox, SizeIs(1));
}

TEST_F(Stored, ASecondProgramMayReadButNotWrite) {
    EXPECT_THAT(refusalOf([&] { const Host second(game.file(), Store::Access::write); }),
                HasSubstr("open in another program"));
    game.play(1);
    EXPECT_EQ(Host(game.file(), Store::Access::read).world().almanac.now, game.view().time);
}

TEST_F(Stored, AFailedWriteChangesNothing) {
    const std::string before = worldText(game.world());
    for (const std::string write : {"INSERT ON commits", "UPDATE ON head", "INSERT ON seen"}) {
        alter("CREATE TRIGGER full BEFORE " + write + " BEGIN SELECT RAISE(FAIL, 'disk full'); END");
        EXPECT_THAT(game.refusal("advance", "", "'id':'a'"), HasSubstr("disk full"));
        EXPECT_EQ(worldText(game.world()), before);
        alter("DROP TRIGGER full");
        game.reopen();
        EXPECT_EQ(worldText(game.world()), before);
    }
}

TEST_F(Stored, ANewerFormatIsRefusedUntouched) {
    game.close();
    alter("PRAGMA user_version = 99");
    const std::string bytes = bytesOf(game.file());
    EXPECT_THAT(opening(), HasSubstr("format 99"));
    EXPECT_EQ(bytesOf(game.file()), bytes);
}

TEST_F(Stored, AnOlderFormatIsBackedUpBeforeItIsUpgradedAndAReaderLeavesItAlone) {
    game.play(3);
    const std::string world = worldText(game.world());
    game.close();
    const std::string bytes = bytesOf(game.file());
    const Path backup =
        game.file().parent_path() / ("game (format " + std::to_string(formatAfter(releasedUpgrades())) + ").campaign");
    Upgrades later = releasedUpgrades();
    later.emplace_back([](SQLite::Database& file) { file.exec("INSERT INTO settings VALUES ('later', 'yes')"); });
    EXPECT_EQ(Store(game.file(), Store::Access::read, later).setting("later"), "yes");
    EXPECT_FALSE(std::filesystem::exists(backup));

    Upgrades failing = later;
    failing.emplace_back([](SQLite::Database& file) { file.exec("DELETE FROM nowhere"); });
    EXPECT_THAT(refusalOf([&] { const Store store(game.file(), Store::Access::write, failing); }),
                HasSubstr("It is as it was"));
    EXPECT_EQ(bytesOf(game.file()), bytes);

    EXPECT_EQ(worldText(Store(game.file(), Store::Access::write, later).load().world), world);
    EXPECT_EQ(Store(game.file(), Store::Access::read, later).setting("later"), "yes");
    EXPECT_THAT(opening(), HasSubstr("from a newer Estafette"));
    EXPECT_EQ(worldText(Store(backup, Store::Access::read).load().world), world);
}

TEST_F(Stored, DamageIsNamed) {
    game.play(1);
    alter("UPDATE commits SET events = '[{' WHERE parent NOT NULL");
    EXPECT_THAT(opening(), HasSubstr("is damaged"));
    std::ofstream(game.file())
        << "Dear umpire, this is not a database at all, though it is long enough to be taken for one.";
    EXPECT_THAT(opening(), HasSubstr("not an Estafette campaign"));
}

}  // namespace
}  // namespace estafette::test
