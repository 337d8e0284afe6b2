#pragma once

#include <string>
#include <vector>

#include "core/umpire/store/store.h"

/// A campaign's dated copies. Each holds its whole history, so only the latest few are kept.
namespace estafette {

constexpr std::size_t backupsKept = 8;

/// The campaign's own folder of backups, within that one.
[[nodiscard]] Path backupFolder(const Store& store, const Path& within);

/// All in the same folder as this one, the oldest first.
[[nodiscard]] std::vector<Path> backupsBeside(const Path& backup);

/// Writes a new one there, and only then deletes the oldest. Gives its path, or throws a Refusal.

Path makeBackup(const Store& store, const Path& within, Time now);

}  // namespace estafette
