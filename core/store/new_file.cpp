#include "core/store/new_file.h"

#include <cerrno>
#include <fstream>

#include "core/base/digest.h"
#include "core/base/message.h"

namespace estafette {

void writeNewFile(const Path& path, const std::function<void(const Path&)>& fill) {
    namespace fs = std::filesystem;
    std::error_code trouble;
    const auto refuseIfThere = [&] {
        if (fs::exists(fs::symlink_status(path, trouble))) refuse("store.exists", pathText(path));
    };
    refuseIfThere();
    const Path draft = path.parent_path() / ("unfinished-" + randomSecret().substr(0, 8) + ".tmp");
    if (!std::ofstream(draft)) refuse("store.cannot-create", pathText(path), std::generic_category().message(errno));
    const auto tidy = [&] {
        fs::remove(draft, trouble);
        fs::remove(Path(draft) += "-journal", trouble);
    };
    try {
        fill(draft);
        // A link is refused if the name has been taken meanwhile. Memory sticks have no links, and get a rename.
        fs::create_hard_link(draft, path, trouble);
        if (trouble) {
            refuseIfThere();
            fs::rename(draft, path);
        }
    } catch (const Refusal&) {
        tidy();
        throw;
    } catch (const std::exception& error) {
        tidy();
        refuse("store.cannot-create", pathText(path), error.what());
    }
    tidy();
}

}  // namespace estafette
