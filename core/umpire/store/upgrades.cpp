#include "core/umpire/store/upgrades.h"

#include "core/common/base/whole_file.h"
#include "core/umpire/store/sql.h"

namespace estafette {
namespace {

int formatOf(SQLite::Database& database) {
    return database.execAndGet("PRAGMA user_version").getInt();
}

void takeSteps(SQLite::Database& database, const Upgrades& upgrades) {
    SQLite::Transaction transaction(database);
    for (int format = formatOf(database); format < formatAfter(upgrades); ++format) upgrades.at(format - 1)(database);
    database.exec("PRAGMA user_version = " + std::to_string(formatAfter(upgrades)));
    transaction.commit();
}

Path unusedCopyName(const Path& path, int format) {
    for (int copy = 1;; ++copy) {
        const std::string number = copy == 1 ? "" : ", " + std::to_string(copy);
        Path name = path.parent_path() /
                    pathFrom(pathText(path.stem()) + " (format " + std::to_string(format) + number + ").campaign");
        if (!std::filesystem::exists(name)) return name;
    }
}

}  // namespace

const Upgrades& releasedUpgrades() {
    static const Upgrades steps;
    return steps;
}

int formatAfter(const Upgrades& upgrades) {
    return static_cast<int>(upgrades.size()) + 1;
}

void upgradeInPlace(SQLite::Database& database, const Path& path, const Upgrades& upgrades) {
    writeNewFile(unusedCopyName(path, formatOf(database)), [&](const Path& draft) {
        sql::statement(database, "VACUUM INTO ?", pathText(std::filesystem::absolute(draft))).exec();
    });
    try {
        takeSteps(database, upgrades);
    } catch (const std::exception& error) {
        refuse("store.not-upgraded", pathText(path), error.what());
    }
}

std::shared_ptr<SQLite::Database> upgradedInMemory(SQLite::Database& database, const Upgrades& upgrades) {
    auto copy = sql::copyInMemory(database);
    takeSteps(*copy, upgrades);
    return copy;
}

}  // namespace estafette
