#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <SQLiteCpp/Backup.h>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/common/formats/files.h"

/// What the files of this folder share in talking to SQLite.
namespace estafette::sql {

/// The commit bound to it, and all its ancestors.
inline const std::string withLine =
    "WITH RECURSIVE line(id) AS (SELECT ? UNION SELECT parent FROM commits JOIN line USING (id) WHERE parent NOT "
    "NULL) ";

/// To be bound as a blob.
struct Bytes {
    const std::string& held;
};

inline void bindValue(SQLite::Statement& to, int index, const Bytes& bytes) {
    to.bind(index, bytes.held.data(), static_cast<int>(bytes.held.size()));
}
void bindValue(SQLite::Statement& to, int index, const auto& value) {
    to.bind(index, value);
}

template <class... Values>
SQLite::Statement statement(SQLite::Database& database, const std::string& text, const Values&... values) {
    SQLite::Statement prepared(database, text);
    [[maybe_unused]] int index = 0;
    (bindValue(prepared, ++index, values), ...);
    return prepared;
}

template <class... Values>
std::optional<std::string> firstValue(SQLite::Database& database, const std::string& text, const Values&... values) {
    auto query = statement(database, text, values...);
    return query.executeStep() ? std::optional(query.getColumn(0).getString()) : std::nullopt;
}

inline std::unique_ptr<SQLite::Database> connect(const Path& path) {
    constexpr int patienceMs = 5000;
    // An absolute path cannot be taken for ":memory:" or a URI. Even a reader may have a crashed write to roll back.
    auto database = std::make_unique<SQLite::Database>(pathText(std::filesystem::absolute(path)),
                                                       SQLite::OPEN_READWRITE, patienceMs);
    // EXTRA also syncs the folder once the journal is deleted, which is the moment that a commit takes effect.
    database->exec("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA trusted_schema = OFF");
    return database;
}

/// The whole of it, as it stands.
inline std::shared_ptr<SQLite::Database> copyInMemory(SQLite::Database& database) {
    auto copy = std::make_shared<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE);
    copy->exec("PRAGMA trusted_schema = OFF");
    SQLite::Backup backup(*copy, database);
    if (const int code = backup.executeStep(); backup.getTotalPageCount() == 0 || backup.getRemainingPageCount() > 0)
        throw SQLite::Exception("the file is busy", code);
    return copy;
}

inline void putSettings(SQLite::Database& database, const std::vector<std::pair<std::string, std::string>>& values) {
    for (const auto& [key, value] : values)
        statement(database, "REPLACE INTO settings VALUES (?, ?)", key, value).exec();
}

}  // namespace estafette::sql
