#pragma once

#include <functional>
#include <memory>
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
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] Sources sources() const;
    /// Applies the stored events to the nearest snapshot. No rule is run.
    [[nodiscard]] CampaignState loadAt(std::int64_t step) const;
    [[nodiscard]] CampaignState load() const { return loadAt(head_); }
    /// Reads every page and every record, on all branches of history.
    void verify() const;

    /// `commandId`, unless empty, is remembered in the same transaction.
    void append(const Commit& commit, const std::string& commandId);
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
    [[nodiscard]] std::vector<Annotation> album() const;
    /// Adds it, or replaces the one with its id. Gives its id.
    std::int64_t annotate(const Annotation& note);
    void eraseAnnotation(std::int64_t id);

    // Copies, in new files.
    /// Tokens still work in it and every card works once more, since a browser forgets its token at a new address.
    void backUp(const Path& path) const;
    [[nodiscard]] bool isBackup() const { return !setting("backup").empty(); }
    /// The same campaign, to be played on in place of this backup.
    void restoreTo(const Path& path, const Settings& settings = {}) const;
    /// Another campaign, with the history up to that step, these settings, and no players.
    void branch(const Path& path, std::int64_t step, const Settings& settings) const;

private:
    class WriterLock;

    template <class Work>
    auto reading(Work work) const;
    template <class Work>
    void writing(Work work);
    [[nodiscard]] bool tookEffect() const;
    void requireSound() const;
    [[nodiscard]] bool hasMoved() const;
    void carryOnIn(const Path& path);
    void copy(const Path& path, const std::function<void(SQLite::Database&)>& adapt) const;

    Path path_;
    std::unique_ptr<WriterLock> lock_;
    std::shared_ptr<SQLite::Database> database_;
    std::unique_ptr<Inspection> inspection_;
    std::optional<Message> notice_;
    std::int64_t head_ = 0;
    std::int64_t serial_ = 0;  ///< Counts the file's transactions.
};

}  // namespace estafette
