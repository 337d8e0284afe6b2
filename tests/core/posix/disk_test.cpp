#include "core/common/base/whole_file.h"
#include "core/umpire/store/backups.h"
#include "core/umpire/world/records.h"
#include "tests/core/expectations.h"
#include "tests/support/game.h"
#include "tests/support/posix/small_disk.h"

namespace estafette::test {
namespace {

namespace fs = std::filesystem;

bool isPrivate(const Path& path) {
    return (fs::status(path).permissions() & (fs::perms::group_all | fs::perms::others_all)) == fs::perms::none;
}

TEST(WholeFiles, AFullDiskLeavesTheOldFileAndNoDraftAndIsNamedAsTheCause) {
    const Scratch folder;
    const Path file = folder.write("losses.csv", "old");
    std::string said;
    {
        const SmallDisk full(100);
        said = refusalOf([&] { replaceFile(file, std::string(5000, 'x')); }) +
               refusalOf([&] { writeNewFile(folder / "new", std::string(5000, 'x'), Readers::owner); });
    }
    EXPECT_THAT(said, AllOf(HasSubstr("losses.csv"), HasSubstr("too large"), Not(HasSubstr("accepted"))));
    EXPECT_EQ(bytesOf(file), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder / ""), {}), 1);
}

TEST(Safekeeping, OnlyItsOwnerCanReadACampaignItsBackupsOrItsBranches) {
    Game game(armyAndCorps(6), Game::Kept::onDisk);
    const Scratch folder;
    const Path backup = makeBackup(game.host().kept(), folder / "", game.world().almanac.now);
    game.must("branch", "", "'file':" + jsonText(pathText(folder / "b.campaign")));
    for (const Path& path : {game.file(), backup, backup.parent_path(), folder / "b.campaign"})
        EXPECT_TRUE(isPrivate(path)) << path;
    fs::permissions(game.file(), fs::perms::others_read, fs::perm_options::add);
    game.reopen();
    EXPECT_TRUE(isPrivate(game.file()));
}

TEST(Safekeeping, PlayGoesOnInAWholeCopyWhenTheFileIsRenamedDeletedOrReplaced) {
    for (const std::string mishap : {"renamed", "deleted", "replaced"}) {
        SCOPED_TRACE(mishap);
        Game game(armyAndCorps(6), Game::Kept::onDisk);
        const Path aside = game.file().parent_path() / "aside";
        fs::copy_file(game.file(), aside);
        game.must("advance");
        if (mishap == "deleted") fs::remove(game.file());
        if (mishap == "renamed") fs::rename(game.file(), aside);
        if (mishap == "replaced") fs::rename(aside, game.file());
        game.must("advance");
        const Path now = game.host().kept().path();
        EXPECT_EQ(now == game.file(), mishap != "replaced");
        EXPECT_THAT(english(game.host().store()->takeNotice().value()), HasSubstr(pathText(now)));
        const Host copy(now, Store::Access::read);
        copy.kept().verify();
        EXPECT_EQ(worldText(copy.world()), worldText(game.world()));
    }
}

}  // namespace
}  // namespace estafette::test
