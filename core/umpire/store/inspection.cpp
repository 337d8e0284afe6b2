#include "core/umpire/store/inspection.h"

#include <sqlite3.h>

#include "core/common/base/digest.h"
#include "core/common/text/message.h"
#include "core/umpire/store/sql.h"

namespace estafette {

std::string digestOf(const std::string& record) {
    constexpr std::size_t digits = 32;
    return hexText(sha256(record)).substr(0, digits);
}

void requireDigest(const std::string& record, const std::string& digest) {
    if (digestOf(record) != digest) refuse("store.altered");
}

void requireWhole(SQLite::Database& database, const std::string& check) {
    const std::string verdict = database.execAndGet("PRAGMA " + check + "(1)").getString();
    if (verdict != "ok") throw std::runtime_error(verdict);
    auto rows = sql::statement(database,
                               "SELECT content, digest FROM files UNION ALL SELECT content, digest FROM pages "
                               "UNION ALL SELECT lists || world, digest FROM snapshots "
                               "UNION ALL SELECT text || ifnull(jpeg, ''), digest FROM album "
                               "UNION ALL SELECT command || log || events, digest FROM commits");
    while (rows.executeStep()) requireDigest(rows.getColumn(0).getString(), rows.getColumn(1).getString());
}

Inspection::Inspection(const Path& file)
    : verdict_(std::async(std::launch::async, [this, file] {
          constexpr int stepsBetweenLooks = 100;
          const auto database = sql::connect(file);
          sqlite3_progress_handler(
              database->getHandle(), stepsBetweenLooks,
              [](void* calledOff) { return *static_cast<std::atomic<bool>*>(calledOff) ? 1 : 0; }, &calledOff_);
          requireWhole(*database, "quick_check");
      })) {}

Inspection::~Inspection() {
    calledOff_ = true;
    verdict_.wait();
}

}  // namespace estafette
