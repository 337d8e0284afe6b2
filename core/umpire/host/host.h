#pragma once

#include <functional>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/commands/answer.h"
#include "core/common/formats/field.h"
#include "core/seat/knowledge/view.h"
#include "core/umpire/scenario/scenario.h"
#include "core/umpire/store/store.h"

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
class Host {
public:
    /// Writes a new campaign file.
    static void create(const Scenario& scenario, const Path& file);

    Host(const Path& file, Store::Access access);
    /// A campaign that is kept nowhere, and cannot be undone.
    explicit Host(const Scenario& scenario);
    ~Host();
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    /// Has work done, perhaps on another thread, and throws what it throws. Other commands may be given meanwhile.
    using Runner = std::function<void(const std::function<void()>& work)>;

    /// Answers as docs/commands.md says. Never throws. If another command changes the campaign while the runner has
    /// this one, it is decided afresh; or refused, if the other has moved the clock.
    [[nodiscard]] Node execute(const Actor& actor, const Node& command, const Runner& runner = {});
    [[nodiscard]] Node executeLine(const Actor& actor, std::string_view json);

    /// For the `undo` command. Gives what the answer is to say of it.
    Node undo(const Field& command, const std::string& commandId);

    /// As the umpire sees it when he plays that seat. Refuses anything but a seat's id.
    [[nodiscard]] View viewAs(const GeneralId& seat) const { return viewAs(seat, world()); }
    [[nodiscard]] View viewAs(const GeneralId& seat, const World& world, Told told = {}) const;
    /// What is handed to a seat, the public display, or an assistant at that table.
    [[nodiscard]] View viewFor(const GeneralId& post, const BattleId& table = {}, Told told = {}) const;
    /// Play is paused for others, and this post is still shown an earlier hour.
    [[nodiscard]] bool holdsBack(const GeneralId& post) const { return world().heldBack.contains(post); }
    [[nodiscard]] View umpiresView(Told told = {}) const;

    [[nodiscard]] const World& world() const { return state_.world; }
    [[nodiscard]] const History<Entry>& log() const { return state_.log; }
    [[nodiscard]] const std::shared_ptr<const Map>& map() const { return map_; }
    /// Those in force. A reference to them outlasts any change.
    [[nodiscard]] const Rules& rules() const { return *rules_; }
    /// Those in force in that world, which is of this campaign.
    [[nodiscard]] const Rules& rulesIn(const World& world) const { return *editionAt(world, world.almanac.now); }
    [[nodiscard]] const Sources& sources() const { return sources_; }
    [[nodiscard]] Store* store() const { return store_.get(); }
    /// Refuses if there is no store.
    [[nodiscard]] const Store& kept() const;
    /// A salted hash of the dice seed. It gives nothing away, and proves afterwards that the seed never changed.
    [[nodiscard]] std::string seal() const;
    /// Goes up with every change.
    [[nodiscard]] int revision() const { return revision_; }
    /// That of the last change which may have altered what this post is shown.
    [[nodiscard]] int revisionFor(const GeneralId& post) const;
    /// Goes up with every undo, after which what a seat was told may no longer stand.
    [[nodiscard]] int undos() const { return undos_; }

private:
    [[nodiscard]] Node answer(const Actor& actor, const Field& command, const Runner& runner);
    [[nodiscard]] GeneralId authorise(const Actor& actor, const Field& command) const;
    Node change(const CommandSpec& spec, const GeneralId& post, const Field& command, const std::string& commandId,
                const Runner& runner);
    [[nodiscard]] Node previewOf(const Play& play, const Field& command, bool forUmpire) const;
    void commit(Play& play, const Field& command, const std::string& commandId);
    [[nodiscard]] World workingCopy();
    /// As it stood after that step, under the seed in force.
    [[nodiscard]] CampaignState recall(std::int64_t step) const;
    /// After opening, or an undo.
    void resume(CampaignState state);
    /// After the world has changed.
    void followHouseRules();
    [[nodiscard]] std::shared_ptr<const Rules> editionAt(const World& world, Time time) const;
    [[nodiscard]] const World& worldFor(const GeneralId& post) const;

    /// The world as it was before the last command. To apply a few events to it is quicker than to copy another.
    struct Spare;

    std::unique_ptr<Store> store_;
    Sources sources_;
    std::shared_ptr<const Map> map_;
    std::shared_ptr<const Rules> rules_;
    std::shared_ptr<const Rules> comingRules_;
    /// By the files changed.
    mutable std::map<std::map<std::string, std::string>, std::shared_ptr<const Rules>> editions_;
    CampaignState state_;
    std::map<Time, World> shown_;  ///< To the posts that are held back.
    KeptDice keptDice_;
    std::unique_ptr<Spare> spare_;
    bool settled_ = false;  ///< Every consequence of the last command has been drawn, under the rules in force.
    int revision_ = 0;
    int revisionForAll_ = 0;
    std::map<GeneralId, int> revisionForSeats_;
    int undos_ = 0;
};

/// Hands every other seat to the automated generals.
void automateAllBut(Host& host, const GeneralId& seat);

}  // namespace estafette
