#include "core/umpire/store/store.h"

#include <sqlite3.h>

#include <ranges>

#include "core/common/base/built_in.h"
#include "core/common/base/digest.h"
#include "core/common/base/limits.h"
#include "core/common/base/whole_file.h"
#include "core/common/text/text.h"
#include "core/umpire/store/changesets.h"
#include "core/umpire/store/commits.h"
#include "core/umpire/store/inspection.h"
#include "core/umpire/store/packing.h"
#include "core/umpire/store/sql.h"
#include "core/umpire/world/events.h"
#include "core/umpire/world/records.h"

namespace estafette {
namespace {

namespace fs = std::filesystem;

constexpr int applicationId = 0x45535446;            // "ESTF"
constexpr std::uintmax_t checkedAtOnce = 4'000'000;  // Bytes.

/// On Windows SQLite cannot sync a folder, so a power cut could bring a deleted journal back, and undo the last commit.
/// A journal that is emptied instead is synced.
#ifdef _WIN32
constexpr bool keepsJournal = true;
#else
constexpr bool keepsJournal = false;
#endif

constexpr const char* schema = R"(
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE files (folder TEXT NOT NULL, name TEXT NOT NULL, content TEXT NOT NULL, digest TEXT NOT NULL,
                        PRIMARY KEY (folder, name));
    CREATE TABLE variants (name TEXT PRIMARY KEY);
    CREATE TABLE commits (id INTEGER PRIMARY KEY, parent INTEGER REFERENCES commits CHECK (parent < id),
                          time INTEGER NOT NULL, spent INTEGER NOT NULL, allowance INTEGER NOT NULL, digest TEXT NOT NULL,
                          command TEXT NOT NULL, log BLOB NOT NULL, events BLOB NOT NULL);
    CREATE TABLE snapshots (id INTEGER PRIMARY KEY REFERENCES commits, digest TEXT NOT NULL, lists TEXT NOT NULL,
                            world BLOB NOT NULL);
    CREATE TABLE pages (digest TEXT PRIMARY KEY, content BLOB NOT NULL);
    CREATE TABLE album (id INTEGER PRIMARY KEY, time INTEGER, battle TEXT NOT NULL, digest TEXT NOT NULL,
                        text TEXT NOT NULL, jpeg BLOB);
    CREATE TABLE head (id INTEGER NOT NULL REFERENCES commits, serial INTEGER NOT NULL);
    CREATE TABLE seen (command_id TEXT PRIMARY KEY);
)";

using sql::connect;
using sql::firstValue;
using sql::statement;

std::int64_t serialOf(SQLite::Database& database) {
    return database.execAndGet("SELECT serial FROM head").getInt64();
}

void setHead(SQLite::Database& database, std::int64_t id, const std::string& commandId) {
    statement(database, "UPDATE head SET id = ?", id).exec();
    if (!commandId.empty()) statement(database, "INSERT INTO seen VALUES (?)", commandId).exec();
}

void fill(SQLite::Database& database, const Sources& sources, const Commit& first) {
    SQLite::Transaction transaction(database);
    database.exec("PRAGMA application_id = " + std::to_string(applicationId));
    database.exec("PRAGMA user_version = " + std::to_string(formatAfter(releasedUpgrades())));
    database.exec(schema);
    statement(database, "INSERT INTO settings VALUES ('made-by', ?), ('campaign', ?), ('salt', ?)",
              std::string(built_in::version()), randomSecret(), randomSecret())
        .exec();
    for (const auto& [name, folder] : {std::pair("map", &sources.map),
                                       {"rules", &sources.rules},
                                       {"charts", &sources.charts},
                                       {"scenario", &sources.scenario}}) {
        for (const auto& [file, content] : folder->files)
            statement(database, "INSERT INTO files VALUES (?, ?, ?, ?)", name, file, content, digestOf(content)).exec();
    }
    for (const auto& variant : sources.variants) statement(database, "INSERT INTO variants VALUES (?)", variant).exec();
    statement(database, "INSERT INTO head VALUES (?, 0)", commits::insert(database, Written(first), 0, &first.after))
        .exec();
    transaction.commit();
}

}  // namespace

/// An exclusive SQLite lock on an empty file beside the campaign. It leaves the campaign itself open to readers, works
/// on every platform, and is let go by the system if the program dies.
class Store::WriterLock {
public:
    explicit WriterLock(const Path& campaign) : path_(fs::canonical(campaign) += ".lock") {
        try {
            holder_.emplace(pathText(path_), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
            holder_->exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
            keepPrivate(path_);
        } catch (const SQLite::Exception& error) {
            refuse(error.getErrorCode() == SQLITE_BUSY ? "store.busy" : "store.read-only", pathText(campaign),
                   error.what());
        }
    }
    ~WriterLock() {
        holder_.reset();
        std::error_code ignored;
        fs::remove(path_, ignored);
    }
    WriterLock(const WriterLock&) = delete;
    WriterLock& operator=(const WriterLock&) = delete;

private:
    Path path_;
    std::optional<SQLite::Database> holder_;
};

template <class Work>
auto Store::reading(Work work) const {
    try {
        return work();
    } catch (const SQLite::Exception& error) {
        const int code = error.getErrorCode();
        if (code == SQLITE_CANTOPEN) refuse("input.in-file", pathText(path_), msg("input.not-permitted"));
        if (code == SQLITE_IOERR) refuse("input.in-file", pathText(path_), msg("input.unreadable", error.what()));
        if (code == SQLITE_NOTADB) refuse("store.not-campaign", pathText(path_));
        refuse(code == SQLITE_BUSY ? "store.busy" : "store.damaged", pathText(path_), error.what());
    } catch (const std::exception& error) {
        refuse("store.damaged", pathText(path_), error.what());
    }
}

/// Nothing is written on top of damage, even in a part of the file that play would never read.
void Store::requireSound() const {
    if (inspection_) reading([&] { inspection_->await(); });
}

void Store::writing(const std::function<void()>& work, Origin origin) {
    requireSound();
    stayWhole();
    bool committing = false;
    Change change{serial_ + 1};
    try {
        const std::scoped_lock alone(*betweenWrites_);
        SQLite::Transaction transaction(*database_);
        // The lock is by name; this also catches a writer that came by a hard link, or after the lock was deleted.
        if (!lock_ || serialOf(*database_) != serial_) refuse("store.busy", pathText(path_));
        const auto recorder = watcher_ ? std::optional<sql::Recorder>(*database_) : std::nullopt;
        work();
        if (recorder) {
            change.head = database_->execAndGet("SELECT id FROM head").getInt64();
            change.rows = recorder->rows();
        }
        database_->exec("UPDATE head SET serial = serial + 1");
        // A backup or a mirror that is played on is one no longer.
        if (origin == Origin::here) database_->exec("DELETE FROM settings WHERE key IN ('backup', 'following')");
        committing = true;
        transaction.commit();
    } catch (const SQLite::Exception& error) {
        if (!committing || !tookEffect()) refuse("store.failed", pathText(path_), error.what());
    }
    ++serial_;
    if (watcher_) watcher_(std::move(change));
}

void Store::mirror(const Change& change) {
    if (change.serial != serial_ + 1) refuse("input.malformed");
    writing(
        [&] {
            sql::applyRows(*database_, change.rows);
            setHead(*database_, change.head, {});
        },
        Origin::mirrored);
    head_ = change.head;
}

void Store::requireReigning() const {
    if (const std::string other = setting(supersededBy); !other.empty()) refuse("store.superseded", other);
}

/// The very last step of a commit can report an error although the change is in the file.
bool Store::tookEffect() const {
    try {
        return serialOf(*database_) == serial_ + 1;
    } catch (const SQLite::Exception&) {
        return false;
    }
}

void Store::create(const Path& path, const Sources& sources, const Commit& first) {
    writeNewFile(path, [&](const Path& draft) { fill(*connect(draft), sources, first); });
}

Store::Store(const Path& path, Access access, const Upgrades& upgrades) : path_(path) {
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored)) refuse("store.missing", pathText(path));
    const auto pragma = [&](const std::string& name) {
        return reading([&] { return database_->execAndGet("PRAGMA " + name).getInt(); });
    };
    database_ = reading([&] { return connect(path); });
    const int format = pragma("user_version");
    if (pragma("application_id") != applicationId || format < 1) refuse("store.not-campaign", pathText(path));
    if (format > formatAfter(upgrades)) refuse("store.newer", pathText(path), format, formatAfter(upgrades));
    if (access == Access::write) lock_ = std::make_unique<WriterLock>(path);
    if (lock_) keepPrivate(path);
    if (format < formatAfter(upgrades)) {
        reading([&] { requireWhole(*database_, "quick_check"); });
        if (lock_) upgradeInPlace(*database_, path, upgrades);
        if (!lock_) database_ = reading([&] { return upgradedInMemory(*database_, upgrades); });
    }
    reading([&] {
        const SQLite::Transaction steady(*database_);
        head_ = database_->execAndGet("SELECT id FROM head").getInt64();
        serial_ = serialOf(*database_);
        // SQLite reads the missing end of a last page as zeros.
        if (format == formatAfter(upgrades) &&
            std::cmp_less(fs::file_size(path), std::int64_t{pragma("page_count")} * pragma("page_size")))
            refuse("store.cut-short");
        if (fs::file_size(path) <= checkedAtOnce) {
            requireWhole(*database_, "quick_check");
        } else if (access == Access::write) {
            inspection_ = std::make_shared<Inspection>(path);
        }
    });
    if (lock_ && keepsJournal) reading([&] { database_->exec("PRAGMA journal_mode = TRUNCATE"); });
}

Store::Store(const Store& writer)
    : path_(writer.path_), database_(writer.database_), inspection_(writer.inspection_),
      betweenWrites_(writer.betweenWrites_), head_(writer.head_), serial_(writer.serial_) {}

Store::~Store() {
    if (lock_ && keepsJournal) database_->tryExec("PRAGMA journal_mode = DELETE");
}

Sources Store::sources() const {
    return reading([&] {
        Sources read;
        for (const auto& [name, folder] : {std::pair("map", &read.map),
                                           {"rules", &read.rules},
                                           {"charts", &read.charts},
                                           {"scenario", &read.scenario}}) {
            folder->origin = pathText(path_ / name);
            auto files = statement(*database_, "SELECT name, content, digest FROM files WHERE folder = ?", name);
            while (files.executeStep()) {
                requireDigest(folder->files[files.getColumn(0).getString()] = files.getColumn(1).getString(),
                              files.getColumn(2).getString());
            }
        }
        auto variants = statement(*database_, "SELECT name FROM variants");
        while (variants.executeStep()) read.variants.push_back(variants.getColumn(0).getString());
        return read;
    });
}

CampaignState Store::loadAt(std::int64_t step) const {
    return reading([&] { return commits::replay(database_, path_, step); });
}

void Store::verify() const {
    reading([&] {
        const auto whole = snapshot();
        requireWhole(*whole, "integrity_check");
        auto events = statement(*whole, "SELECT events FROM commits");
        while (events.executeStep()) static_cast<void>(eventsFrom(unpacked(events.getColumn(0).getString())));
        auto snapshots = statement(*whole, "SELECT world FROM snapshots");
        while (snapshots.executeStep()) static_cast<void>(worldFrom(unpacked(snapshots.getColumn(0).getString())));
    });
}

void Store::append(const Commit& commit, const std::string& commandId) {
    requireReigning();
    std::int64_t id = 0;
    writing([&] {
        setHead(*database_, id = commits::insert(*database_, Written(commit), head_, &commit.after), commandId);
        sql::putSettings(*database_, commit.settings);
    });
    head_ = id;
}

Written::Written(const Commit& commit)
    : time(commit.after.world.almanac.now), command(commit.command), log(logText(commit.log)),
      events(eventsText(commit.events)) {}

void Store::graft(std::int64_t onto, const std::vector<Written>& commits, const Commit& last,
                  const std::string& commandId) {
    requireReigning();
    std::int64_t id = 0;
    writing([&] {
        id = onto;
        for (const Written& commit : commits) id = commits::insert(*database_, commit, id, nullptr);
        setHead(*database_, id = commits::insert(*database_, Written(last), id, &last.after), commandId);
        sql::putSettings(*database_, last.settings);
        sql::putSettings(*database_, {{"displaced/" + std::to_string(id), std::to_string(head_)}});
    });
    head_ = id;
}

std::optional<std::int64_t> Store::displacedBy(std::int64_t step) const {
    const std::string head = setting("displaced/" + std::to_string(step));
    return head.empty() ? std::nullopt : std::optional<std::int64_t>(std::stoll(head));
}

void Store::tidyUp(const CampaignState& atHead) {
    if (reading([&] { return commits::isWorthASnapshot(*database_, head_); }))
        writing([&] { commits::addSnapshot(*database_, head_, atHead); });
}

std::vector<Store::Step> Store::line() const {
    return reading([&] {
        std::vector<Step> steps;
        auto rows =
            statement(*database_,
                      sql::withLine + "SELECT id, time, command FROM commits JOIN line USING (id) ORDER BY id", head_);
        while (rows.executeStep())
            steps.push_back(
                {rows.getColumn(0).getInt64(), {rows.getColumn(1).getInt()}, rows.getColumn(2).getString()});
        return steps;
    });
}

std::vector<Event> Store::eventsOf(std::int64_t step) const {
    return reading([&] { return commits::eventsOf(*database_, step); });
}

void Store::moveHead(std::int64_t step, const std::string& commandId, const Settings& settings) {
    requireReigning();
    writing([&] {
        setHead(*database_, step, commandId);
        sql::putSettings(*database_, settings);
    });
    head_ = step;
}

bool Store::hasSeen(const std::string& commandId) const {
    return reading(
        [&] { return firstValue(*database_, "SELECT 1 FROM seen WHERE command_id = ?", commandId).has_value(); });
}

std::string Store::setting(const std::string& key) const {
    return reading(
        [&] { return firstValue(*database_, "SELECT value FROM settings WHERE key = ?", key).value_or(""); });
}

Store::Settings Store::settingsUnder(const std::string& prefix) const {
    return reading([&] {
        Settings found;
        auto rows = statement(*database_, "SELECT key, value FROM settings WHERE instr(key, ?) = 1", prefix);
        while (rows.executeStep())
            found.emplace_back(rows.getColumn(0).getString().substr(prefix.size()), rows.getColumn(1).getString());
        return found;
    });
}

void Store::setSettings(const Settings& values) {
    writing([&] { sql::putSettings(*database_, values); });
}

void Store::carryOnIn(const Path& path) {
    if (path == path_) lock_.reset();
    lock_ = std::make_unique<WriterLock>(path);
    database_ = reading([&] { return connect(path); });
    path_ = path;
}

std::vector<Annotation> Store::album(std::int64_t only) const {
    return reading([&] {
        std::vector<Annotation> notes;
        auto rows = statement(
            *database_, "SELECT id, time, battle, text, jpeg, digest FROM album WHERE ?1 IN (0, id) ORDER BY time, id",
            only);
        while (rows.executeStep()) {
            const auto time = rows.isColumnNull(1) ? std::nullopt : std::optional(Time{rows.getColumn(1).getInt()});
            notes.push_back({rows.getColumn(0).getInt64(),
                             time,
                             {rows.getColumn(2).getString()},
                             rows.getColumn(3).getString(),
                             rows.getColumn(4).getString()});
            requireDigest(notes.back().text + notes.back().jpeg, rows.getColumn(5).getString());
        }
        return notes;
    });
}

std::int64_t Store::annotate(const Annotation& note) {
    if (trimmed(note.text).empty() && note.jpeg.empty()) refuse("debrief.empty-note");
    if (characterCount(note.text) > limits::dispatchCharacters) refuse("debrief.long-note", limits::dispatchCharacters);
    std::int64_t id = 0;
    writing([&] {
        auto row = statement(*database_, "REPLACE INTO album VALUES (NULLIF(?, 0), ?, ?, ?, ?, ?)", note.id,
                             note.time.value_or(Time{}).minutes, note.battle.text, digestOf(note.text + note.jpeg),
                             note.text, sql::Bytes{note.jpeg});
        if (!note.time) row.bind(2);
        row.exec();
        id = database_->getLastInsertRowid();
    });
    return id;
}

void Store::eraseAnnotation(std::int64_t id) {
    writing([&] {
        if (statement(*database_, "DELETE FROM album WHERE id = ?", id).exec() == 0) refuse("debrief.no-note", id);
    });
}

}  // namespace estafette
