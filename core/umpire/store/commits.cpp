#include "core/umpire/store/commits.h"

#include "core/umpire/store/inspection.h"
#include "core/umpire/store/packing.h"
#include "core/umpire/store/sql.h"
#include "core/umpire/world/events.h"
#include "core/umpire/world/records.h"

namespace estafette::commits {
namespace {

/// In play, a snapshot is taken when the events since the last are so many times its length. More would slow an undo,
/// or the opening of a campaign after a crash; fewer would slow the turns.
constexpr std::int64_t eventsPerSnapshot = 4;

Snapshot shelve(SQLite::Database& database, const CampaignState& state) {
    SQLite::Statement find(database, "SELECT 1 FROM pages WHERE digest = ?");
    SQLite::Statement add(database, "INSERT OR IGNORE INTO pages VALUES (?, ?)");
    const auto holds = [&](const std::string& key) {
        find.bind(1, key);
        const bool found = find.executeStep();
        find.reset();
        return found;
    };
    const auto keep = [&](const std::string& page) {
        const std::string bytes = packed(page);
        std::string key = digestOf(bytes);
        add.bind(1, key);
        sql::bindValue(add, 2, sql::Bytes{bytes});
        add.exec();
        add.reset();
        return key;
    };
    return snapshotOf(state, {holds, keep});
}

/// Its log lines and its events, still packed.
std::pair<std::string, std::string> recordOf(SQLite::Database& database, std::int64_t commit) {
    auto row = sql::statement(database, "SELECT digest, command, log, events FROM commits WHERE id = ?", commit);
    if (!row.executeStep()) refuse("store.altered");
    std::pair record(row.getColumn(2).getString(), row.getColumn(3).getString());
    requireDigest(row.getColumn(1).getString() + record.first + record.second, row.getColumn(0).getString());
    return record;
}

}  // namespace

std::vector<Event> eventsOf(SQLite::Database& database, std::int64_t commit) {
    return eventsFrom(unpacked(recordOf(database, commit).second));
}

bool isWorthASnapshot(SQLite::Database& database, std::int64_t commit) {
    return sql::firstValue(database, "SELECT 1 FROM commits WHERE id = ? AND 16 * spent > allowance", commit)
        .has_value();
}

void addSnapshot(SQLite::Database& database, std::int64_t commit, const CampaignState& state) {
    const Snapshot snapshot = shelve(database, state);
    const std::string world = packed(snapshot.world);
    sql::statement(database, "INSERT INTO snapshots VALUES (?, ?, ?, ?)", commit, digestOf(snapshot.lists + world),
                   snapshot.lists, sql::Bytes{world})
        .exec();
    sql::statement(database, "UPDATE commits SET spent = 0, allowance = ? WHERE id = ?",
                   eventsPerSnapshot * std::ssize(snapshot.world), commit)
        .exec();
}

std::int64_t insert(SQLite::Database& database, const Written& commit, std::int64_t parent,
                    const CampaignState* after) {
    std::int64_t spent = std::ssize(commit.log) + std::ssize(commit.events);
    std::int64_t allowance = 0;
    if (auto before = sql::statement(database, "SELECT spent, allowance FROM commits WHERE id = ?", parent);
        before.executeStep()) {
        spent += before.getColumn(0).getInt64();
        allowance = before.getColumn(1).getInt64();
    }
    const std::string log = packed(commit.log);
    const std::string events = packed(commit.events);
    sql::statement(database,
                   "INSERT INTO commits (parent, time, spent, allowance, digest, command, log, events) "
                   "VALUES (NULLIF(?, 0), ?, ?, ?, ?, ?, ?, ?)",
                   parent, commit.time.minutes, spent, allowance, digestOf(commit.command + log + events),
                   commit.command, sql::Bytes{log}, sql::Bytes{events})
        .exec();
    const std::int64_t id = database.getLastInsertRowid();
    if (after && spent > allowance) addSnapshot(database, id, *after);
    return id;
}

CampaignState replay(const std::shared_ptr<SQLite::Database>& database, const Path& path, std::int64_t commit) {
    const auto fetch = [database, path](const std::string& key) {
        try {
            const std::string page =
                sql::firstValue(*database, "SELECT content FROM pages WHERE digest = ?", key).value_or("");
            requireDigest(page, key);
            return parseJson(unpacked(page));
        } catch (const std::exception& error) {
            refuse("store.damaged", pathText(path), error.what());
        }
    };
    const std::string since =
        "WITH RECURSIVE since(id) AS (SELECT ? UNION SELECT parent FROM commits JOIN since USING (id) "
        "WHERE id NOT IN (SELECT id FROM snapshots)) ";
    // The rows are read first, and the file let go, so that no writer waits while they are unpacked.
    Snapshot snapshot;
    std::vector<std::pair<std::string, std::string>> records;
    {
        auto kept = sql::statement(*database,
                                   since + "SELECT id, digest, lists, world FROM snapshots WHERE id IN since", commit);
        if (!kept.executeStep()) refuse("store.altered");
        snapshot = {kept.getColumn(3).getString(), kept.getColumn(2).getString()};
        requireDigest(snapshot.lists + snapshot.world, kept.getColumn(1).getString());
        auto later = sql::statement(*database, since + "SELECT id FROM since WHERE id > ? ORDER BY id", commit,
                                    kept.getColumn(0).getInt64());
        while (later.executeStep()) records.push_back(recordOf(*database, later.getColumn(0).getInt64()));
    }
    CampaignState state = stateFrom({unpacked(snapshot.world), snapshot.lists}, fetch);
    for (const auto& [log, events] : records) {
        for (Entry& entry : logFrom(unpacked(log))) state.log.push_back(std::move(entry));
        for (const Event& event : eventsFrom(unpacked(events))) estafette::apply(state.world, event);
    }
    return state;
}

}  // namespace estafette::commits
