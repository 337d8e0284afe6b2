#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/common/formats/files.h"

namespace SQLite {
class Database;
}

/// Campaign files of earlier formats.
namespace estafette {

/// The first takes format 1 to format 2, and so on.
using Upgrades = std::vector<std::function<void(SQLite::Database&)>>;

/// Only ever added to.
[[nodiscard]] const Upgrades& releasedUpgrades();
[[nodiscard]] int formatAfter(const Upgrades& upgrades);

/// Copies the file beside itself, as "NAME (format 1).campaign", and only then takes every step in one transaction.
void upgradeInPlace(SQLite::Database& database, const Path& path, const Upgrades& upgrades);
/// For a reader, who must leave the file as it is.
[[nodiscard]] std::shared_ptr<SQLite::Database> upgradedInMemory(SQLite::Database& database, const Upgrades& upgrades);

}  // namespace estafette
