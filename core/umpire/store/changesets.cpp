#include "core/umpire/store/changesets.h"

#include <sqlite3.h>

namespace estafette::sql {
namespace {

void requireOk(int code) {
    if (code != SQLITE_OK) throw SQLite::Exception(sqlite3_errstr(code), code);
}

}  // namespace

Recorder::Recorder(SQLite::Database& database) {
    sqlite3_session* made = nullptr;
    requireOk(sqlite3session_create(database.getHandle(), "main", &made));
    session_.reset(made, sqlite3session_delete);
    requireOk(sqlite3session_attach(made, nullptr));
}

std::string Recorder::rows() const {
    int size = 0;
    void* bytes = nullptr;
    requireOk(sqlite3session_changeset(session_.get(), &size, &bytes));
    const std::unique_ptr<void, decltype(&sqlite3_free)> owned(bytes, sqlite3_free);
    return size == 0 ? std::string() : std::string(static_cast<const char*>(bytes), size);
}

void applyRows(SQLite::Database& database, std::string rows) {
    const auto settle = [](void*, int conflict, sqlite3_changeset_iter*) {
        if (conflict == SQLITE_CHANGESET_DATA || conflict == SQLITE_CHANGESET_CONFLICT) return SQLITE_CHANGESET_REPLACE;
        return conflict == SQLITE_CHANGESET_NOTFOUND ? SQLITE_CHANGESET_OMIT : SQLITE_CHANGESET_ABORT;
    };
    requireOk(sqlite3changeset_apply(database.getHandle(), static_cast<int>(rows.size()), rows.data(), nullptr, settle,
                                     nullptr));
}

}  // namespace estafette::sql
