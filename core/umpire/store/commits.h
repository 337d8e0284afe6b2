#pragma once

#include <memory>

#include "core/umpire/store/store.h"

/// Writing a campaign's history into its tables, and reading it back.
namespace estafette::commits {

/// Gives its id. `parent` is 0 for the first. If a snapshot is due, it is of the state `after`, or else is put off.
std::int64_t insert(SQLite::Database& database, const Written& commit, std::int64_t parent, const CampaignState* after);

/// Whether a good share of the allowance for events between two snapshots has been spent.
[[nodiscard]] bool isWorthASnapshot(SQLite::Database& database, std::int64_t commit);
void addSnapshot(SQLite::Database& database, std::int64_t commit, const CampaignState& state);

[[nodiscard]] std::vector<Event> eventsOf(SQLite::Database& database, std::int64_t commit);

/// Applies the events since the nearest snapshot. Old letters and log lines are read from the database when they are
/// first wanted; `path` is for saying that one is damaged.
[[nodiscard]] CampaignState replay(const std::shared_ptr<SQLite::Database>& database, const Path& path,
                                   std::int64_t commit);

}  // namespace estafette::commits
