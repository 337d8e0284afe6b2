#pragma once

#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/commands/answer.h"
#include "core/common/formats/field.h"
#include "core/umpire/host/pending.h"
#include "core/umpire/host/standing.h"
#include "core/umpire/world/replay_bounds.h"

namespace estafette {

class Play;
struct CommandSpec;

/// Who a command comes from.
struct Actor {
    bool umpire = false;
    std::set<GeneralId> seats;  ///< Or an assistant's post.
    BattleId table;             ///< An assistant's.

    [[nodiscard]] static Actor theUmpire() { return {true, {}}; }
    [[nodiscard]] static Actor holderOf(const GeneralId& seat, const BattleId& table = {}) {
        return {false, {seat}, table};
    }
};

/// Refuses one that is too long, or is not JSON.
[[nodiscard]] Node parseCommand(std::string_view json);

/// The single writer of one campaign: it authorises a command, has the rules decide it on a working copy, commits the
/// events, and only then lets anyone see the change.
class Host : public Standing {
public:
    /// Writes a new campaign file.
    static void create(const Scenario& scenario, const Path& file);

    Host(const Path& file, Store::Access access);
    /// A campaign that is kept nowhere, and cannot be undone.
    explicit Host(const Scenario& scenario);
    ~Host();
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    /// Answers as docs/commands.md says. Never throws.
    [[nodiscard]] Node execute(const Actor& actor, const Node& command);
    [[nodiscard]] Node executeLine(const Actor& actor, std::string_view json);
    /// The same in stages. Never throws. The command must outlast what is returned.
    [[nodiscard]] Pending begin(const Actor& actor, const Node& command) { return begin(actor, command, true); }
    /// It is a question or a preview, which changes nothing and cannot be overtaken.
    [[nodiscard]] static bool onlyAsks(const Node& command);

    /// A copy that no later command changes, and that any thread may read.
    [[nodiscard]] std::shared_ptr<const Standing> frozen() const;

    /// Lets several threads make views of it at once, until its next change.
    void shareOut() const;

    /// Goes up with every change.
    [[nodiscard]] int revision() const { return revision_; }
    /// That of the last change which may have altered what this post is shown.
    [[nodiscard]] int revisionFor(const GeneralId& post) const;
    /// Goes up with every undo, after which what a seat was told may no longer stand.
    [[nodiscard]] int undos() const { return undos_; }

private:
    /// A command that has been authorised and checked.
    struct Given {
        const CommandSpec& spec;
        Field command;
        GeneralId post;
        bool umpires = false;
        std::string id;  ///< Empty if it has none.
    };

    /// Plays a part of the campaign again, in a copy that is kept nowhere.
    class Replay;
    /// Such a copy, as it stood at an earlier step.
    Host(const Standing& original, CampaignState earlier, KeptDice dice);

    /// Unless it is done `aside`, nothing can change while it reads the campaign, and it needs no copy.
    [[nodiscard]] Pending begin(const Actor& actor, const Node& command, bool aside);
    [[nodiscard]] std::shared_ptr<const Standing> standingFor(const Pending& pending) const;
    void prepare(Pending& pending, const Actor& actor, const Field& command);
    [[nodiscard]] GeneralId authorise(const Actor& actor, const Field& command) const;
    void prepareUndo(Pending& pending, const Given& given);
    /// For a result whose hour the map has passed.
    void preparePuttingRight(Pending& pending, const Given& given);
    void prepareChange(Pending& pending, const Given& given);
    void commit(Play& play, const Field& command, const std::string& commandId);
    [[nodiscard]] World workingCopy();
    /// After opening, or an undo.
    void resume(CampaignState state);
    /// After the world has changed.
    void followHouseRules();

    /// The world as it was before the last command. To apply a few events to it is quicker than to copy another.
    struct Lagging;

    std::shared_ptr<const Rules> comingRules_;
    mutable std::shared_ptr<CampaignState> still_;  ///< Shared by all the copies of one revision.
    KeptDice keptDice_;
    ReplayBounds bounds_;
    std::vector<Written>* replayed_ = nullptr;  ///< Where a replay's commits go.
    std::unique_ptr<Lagging> lagging_;
    bool settled_ = false;  ///< Every consequence of the last command has been drawn, under the rules in force.
    int revision_ = 0;
    int revisionForAll_ = 0;
    std::map<GeneralId, int> revisionForSeats_;
    int undos_ = 0;
};

/// Hands every other seat to the automated generals.
void automateAllBut(Host& host, const GeneralId& seat);

}  // namespace estafette
