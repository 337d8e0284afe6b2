#include <fstream>
#include "core/umpire/store/backups.h"
#include "tests/core/expectations.h"
#include "tests/support/game.h"

namespace estafette::test {
namespace {

namespace fs = std::filesystem;

TEST(Safekeeping, ACrashedBackupsDraftGoesAndTheSecondFolderIsRemembered) {
    Game game(armyAndCorps(6), Game::Kept::onDisk);
    const Scratch folder;
    game.host().store()->setSettings({{"backup-folder", "/media/stick"}});
    const Path first = makeBackup(game.host().kept(), folder / "", game.world().almanac.now);
    const Path draft = first.parent_path() / "unfinished-12345678.tmp";
    std::ofstream(draft) << "half";
    Store(makeBackup(game.host().kept(), folder / "", game.world().almanac.now), Store::Access::read)
        .restoreTo(folder / "spare.campaign");
    EXPECT_FALSE(fs::exists(draft));
    EXPECT_EQ(Store(folder / "spare.campaign", Store::Access::read).setting("backup-folder"), "/media/stick");
}

}  // namespace
}  // namespace estafette::test
