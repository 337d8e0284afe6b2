#include <fstream>

#include "core/common/base/whole_file.h"
#include "core/umpire/world/records.h"
#include "tests/core/expectations.h"
#include "tests/support/game.h"

namespace estafette::test {
namespace {

namespace fs = std::filesystem;

TEST(WholeFiles, OneThatAnotherProgramHoldsIsLeftWholeWithNoDraftAndTheCauseIsNamed) {
    const Scratch folder;
    const Path file = folder.write("losses.csv", "old");
    {
        const std::ifstream spreadsheet(file);
        EXPECT_THAT(
            refusalOf([&] { replaceFile(file, "new"); }),
            AllOf(HasSubstr("losses.csv"), AnyOf(HasSubstr("another process"), HasSubstr("Sharing violation"))));
    }
    EXPECT_EQ(bytesOf(file), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder / ""), {}), 1);
    replaceFile(file, "new");
    EXPECT_EQ(bytesOf(file), "new");
}

TEST(Safekeeping, ACampaignInPlayCanBeNeitherRenamedNorDeleted) {
    Game game(armyAndCorps(6), Game::Kept::onDisk);
    std::error_code renaming;
    fs::rename(game.file(), game.file().parent_path() / "aside", renaming);
    EXPECT_TRUE(renaming);
    std::error_code deleting;
    EXPECT_FALSE(fs::remove(game.file(), deleting));
    game.must("advance");
    EXPECT_EQ(worldText(Host(game.file(), Store::Access::read).world()), worldText(game.world()));
}

}  // namespace
}  // namespace estafette::test
