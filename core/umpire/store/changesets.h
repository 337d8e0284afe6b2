#pragma once

#include <memory>
#include <string>

#include "core/umpire/store/sql.h"

struct sqlite3_session;

/// SQLite's session extension, by which a spare machine is kept up to date.
namespace estafette::sql {

/// Notes the rows that change while it lives, in every table that has a primary key.
class Recorder {
public:
    explicit Recorder(SQLite::Database& database);
    [[nodiscard]] std::string rows() const;

private:
    std::shared_ptr<sqlite3_session> session_;
};

/// Where the database already differs, these rows win.
void applyRows(SQLite::Database& database, std::string rows);

}  // namespace estafette::sql
