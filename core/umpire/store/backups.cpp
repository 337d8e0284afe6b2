#include "core/umpire/store/backups.h"

#include <algorithm>
#include <map>

#include "core/common/base/whole_file.h"

namespace estafette {
namespace {

/// By the serial number that starts each name.
std::map<int, Path> backupsIn(const Path& folder) {
    std::map<int, Path> found;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        const std::string name = pathText(entry.path().filename());
        const std::size_t digits = name.find_first_not_of("0123456789");
        if (entry.path().extension() == ".campaign" && digits >= 3 && digits < 8 && name[digits] == ' ')
            found[std::stoi(name)] = entry.path();
    }
    return found;
}

/// One that has been played on is somebody's campaign, and one that cannot be read is not ours to judge.
bool isUntouchedBackup(const Path& file, const Store& of) {
    try {
        const Store backup(file, Store::Access::read);
        return backup.isBackup() && backup.setting("campaign") == of.setting("campaign");
    } catch (const Refusal&) {
        return false;
    }
}

}  // namespace

Path backupFolder(const Store& store, const Path& within) {
    return within / pathFrom(pathText(store.path().stem()) + " backups " + store.setting("campaign").substr(0, 4));
}

std::vector<Path> backupsBeside(const Path& backup) {
    std::vector<Path> files;
    for (const auto& entry : backupsIn(std::filesystem::absolute(backup).parent_path())) files.push_back(entry.second);
    return files;
}

Path makeBackup(const Store& store, const Path& within, Time now) {
    const Path folder = backupFolder(store, within);
    std::error_code trouble;
    makePrivateFolder(folder);
    sweepDrafts(folder);
    auto earlier = backupsIn(folder);
    std::string serial = std::to_string(earlier.empty() ? 1 : earlier.rbegin()->first + 1);
    serial.insert(0, 3 - std::min<std::size_t>(3, serial.size()), '0');
    std::string hour = isoText(now);
    std::ranges::replace(hour, 'T', ' ');
    std::ranges::replace(hour, ':', 'h');
    const Path file = folder / pathFrom(serial + ' ' + hour + ".campaign");
    store.backUp(file);

    for (; earlier.size() >= backupsKept; earlier.erase(earlier.begin())) {
        if (isUntouchedBackup(earlier.begin()->second, store))
            std::filesystem::remove(earlier.begin()->second, trouble);
    }
    return file;
}

}  // namespace estafette
