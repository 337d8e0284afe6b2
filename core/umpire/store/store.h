#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/common/text/message.h"
#include "core/umpire/store/album.h"
#include "core/umpire/store/upgrades.h"
#include "core/umpire/world/snapshot.h"
#include "core/umpire/world/sources.h"

namespace estafette {

struct Event;
class Inspection;

/// What one command did.
struct Commit {
    std::string command;

    const std::vector<Event>& events;
    const std::vector<Entry>& log;
    const CampaignState& after;
    std::vector<std::pair<std::string, std::string>> settings;  ///< To be kept with it, outside history.
};

/// A commit as it is stored, which needs no copy of the world.
struct Written {
    explicit Written(const Commit& commit);

    Time time;
    std::string command;
    std::string log;
    std::string events;
};

/// One campaign's SQLite file; docs/files.md gives its tables. Every change is one transaction, on disk when the call
/// returns. Whatever goes wrong is thrown as a Refusal that names the file, and changes nothing.
class Store {
public:
    static constexpr std::int64_t firstStep = 1;
    enum class Access : std::uint8_t { read, write };
    using Settings = std::vector<std::pair<std::string, std::string>>;

    /// A commit, without what it did.
    struct Step {
        std::int64_t id = 0;
        Time time;
        std::string command;
    };

    /// Never overwrites a file.
    static void create(const Path& path, const Sources& sources, const Commit& first);

    /// Only one program at a time may have a campaign open to write; any number may read it. A small file is
    /// checked whole at once. In a large one, each record is checked as it is read, and the rest before any change.
    /// A file of a newer format is refused, and a writer upgrades an older one.
    Store(const Path& path, Access access, const Upgrades& upgrades = releasedUpgrades());
    ~Store();
    Store& operator=(const Store&) = delete;

    /// As it now stands, for another thread to read while this one goes on writing.
    [[nodiscard]] std::shared_ptr<Store> reader() const { return std::shared_ptr<Store>(new Store(*this)); }

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] Sources sources() const;
    /// Applies the stored events to the nearest snapshot. No rule is run.
    [[nodiscard]] CampaignState loadAt(std::int64_t step) const;
    [[nodiscard]] CampaignState load() const { return loadAt(head_); }
    /// Reads every page and every record, on all branches of history.
    void verify() const;

    /// `commandId`, unless empty, is remembered in the same transaction.
    void append(const Commit& commit, const std::string& commandId);
    /// The same for several, which follow an earlier step in place of those that did. `last` ends them.
    void graft(std::int64_t onto, const std::vector<Written>& commits, const Commit& last,
               const std::string& commandId);
    /// The head that this step displaced, if it ended a graft.
    [[nodiscard]] std::optional<std::int64_t> displacedBy(std::int64_t step) const;
    /// Before closing, so that there is little to replay when it is next opened.
    void tidyUp(const CampaignState& atHead);
    /// From the first commit to the head.
    [[nodiscard]] std::vector<Step> line() const;
    [[nodiscard]] std::vector<Event> eventsOf(std::int64_t step) const;
    [[nodiscard]] std::int64_t head() const { return head_; }
    [[nodiscard]] bool isAtStart() const { return head_ == firstStep; }
    /// Deletes nothing.
    void moveHead(std::int64_t step, const std::string& commandId, const Settings& settings = {});
    void markSeen(const std::string& commandId) { moveHead(head_, commandId); }
    [[nodiscard]] bool hasSeen(const std::string& commandId) const;

    /// Values that live outside history, such as seat codes. Empty if not set.
    [[nodiscard]] std::string setting(const std::string& key) const;
    /// Those whose keys start so, without that start.
    [[nodiscard]] Settings settingsUnder(const std::string& prefix) const;
    void setSettings(const Settings& values);

    /// If the file has been renamed, replaced or deleted while open, as a program that syncs folders may do, writes the
    /// whole campaign out afresh and goes on in that. Every change does this first.
    void stayWhole();
    /// What `stayWhole` has had to do since this was last asked, if anything.
    [[nodiscard]] std::optional<Message> takeNotice() { return std::exchange(notice_, {}); }

    // The umpire's notes and photographs, which are outside history too.
    /// All, or the one with that id.
    [[nodiscard]] std::vector<Annotation> album(std::int64_t only = 0) const;
    /// Adds it, or replaces the one with its id. Gives its id.
    std::int64_t annotate(const Annotation& note);
    void eraseAnnotation(std::int64_t id);

    // Copies, in new files.
    /// Tokens and cards work in it as they do here.
    void backUp(const Path& path) const;
    [[nodiscard]] bool isBackup() const { return !setting("backup").empty(); }
    /// The same campaign, to be played on in place of this backup.
    void restoreTo(const Path& path, const Settings& settings = {}) const;
    /// Another campaign, with the history up to that step, these settings, and no players.
    void branch(const Path& path, std::int64_t step, const Settings& settings) const;

    // A live copy on another machine.
    /// What one transaction did.
    struct Change {
        std::int64_t serial = 0;
        std::int64_t head = 0;
        std::string rows;  ///< A changeset of SQLite's session extension.
    };
    [[nodiscard]] std::int64_t serial() const { return serial_; }
    /// From now on it is told of every transaction, once that is on disk.
    void watch(std::function<void(Change)> watcher) { watcher_ = std::move(watcher); }
    /// The bytes of the whole file.
    [[nodiscard]] std::string image() const;
    /// Makes a new file of an image. `source` names the run of the host that it came from.
    static void createMirror(const Path& path, const std::string& image, const std::string& source);
    /// Empty unless it is a mirror, and has had no change of its own.
    [[nodiscard]] std::string mirrored() const { return setting("following"); }
    /// Refuses any but the next.
    void mirror(const Change& change);
    /// While this setting holds an address, the campaign is being played there, and its history here cannot change.
    static constexpr const char* supersededBy = "superseded";
    /// This one holds "backup", or for a mirror "spare", until the file has been served.
    static constexpr const char* heir = "heir";

private:
    class WriterLock;

    Store(const Store& writer);

    template <class Work>
    auto reading(Work work) const;
    enum class Origin : std::uint8_t { here, mirrored };
    void writing(const std::function<void()>& work, Origin origin = Origin::here);
    /// In memory. Whatever is slow is done to this, and so holds up no writer.
    [[nodiscard]] std::shared_ptr<SQLite::Database> snapshot() const;
    void requireReigning() const;
    [[nodiscard]] bool tookEffect() const;
    void requireSound() const;
    [[nodiscard]] bool hasMoved() const;
    void carryOnIn(const Path& path);
    void copy(const Path& path, const std::function<void(SQLite::Database&)>& adapt) const;

    Path path_;
    std::unique_ptr<WriterLock> lock_;
    std::shared_ptr<SQLite::Database> database_;
    std::shared_ptr<Inspection> inspection_;
    std::shared_ptr<std::mutex> betweenWrites_ = std::make_shared<std::mutex>();  ///< Shared with its readers.
    std::function<void(Change)> watcher_;
    std::optional<Message> notice_;
    std::int64_t head_ = 0;
    std::int64_t serial_ = 0;  ///< Counts the file's transactions.
};

}  // namespace estafette
