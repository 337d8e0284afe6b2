#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "core/seat/knowledge/view.h"
#include "core/umpire/scenario/scenario.h"
#include "core/umpire/store/store.h"

namespace estafette {

/// A campaign as it stands, and what each may be shown of it.
class Standing {
public:
    /// As the umpire sees it when he plays that seat. Refuses anything but a seat's id.
    [[nodiscard]] View viewAs(const GeneralId& seat) const { return viewAs(seat, world()); }
    [[nodiscard]] View viewAs(const GeneralId& seat, const World& world, Told told = {}) const;
    /// What is handed to a seat, the public display, or an assistant at that table.
    [[nodiscard]] View viewFor(const GeneralId& post, const BattleId& table = {}, Told told = {}) const;
    /// Play is paused for others, and this post is still shown an earlier hour.
    [[nodiscard]] bool holdsBack(const GeneralId& post) const { return world().heldBack.contains(post); }
    [[nodiscard]] View umpiresView(Told told = {}) const;

    /// The reference outlasts any change, and shows it.
    [[nodiscard]] const World& world() const { return state_->world; }
    /// At the hour that the post is shown.
    [[nodiscard]] const World& worldFor(const GeneralId& post) const;
    [[nodiscard]] const History<Entry>& log() const { return state_->log; }
    [[nodiscard]] const std::shared_ptr<const Map>& map() const { return map_; }
    /// Those in force. A reference to them outlasts any change.
    [[nodiscard]] const Rules& rules() const { return *rules_; }
    /// Those in force in that world, which is of this campaign.
    [[nodiscard]] const Rules& rulesIn(const World& world) const { return *editionAt(world, world.almanac.now); }
    [[nodiscard]] const Sources& sources() const { return *sources_; }
    [[nodiscard]] Store* store() const { return store_.get(); }
    /// Refuses if there is no store.
    [[nodiscard]] const Store& kept() const;
    /// A salted hash of the dice seed. It gives nothing away, and proves afterwards that the seed never changed.
    [[nodiscard]] std::string seal() const;
    /// As it stood after that step, under the seed in force.
    [[nodiscard]] CampaignState recall(std::int64_t step) const;

private:
    friend class Host;

    struct Editions {
        std::mutex lock;
        std::map<std::map<std::string, std::string>, std::shared_ptr<const Rules>> byFilesChanged;
    };

    [[nodiscard]] std::shared_ptr<const Rules> editionAt(const World& world, Time time) const;

    std::shared_ptr<Store> store_;
    std::shared_ptr<const Sources> sources_;
    std::shared_ptr<const Map> map_;
    std::shared_ptr<const Rules> rules_;
    std::shared_ptr<Editions> editions_ = std::make_shared<Editions>();
    std::shared_ptr<CampaignState> state_ = std::make_shared<CampaignState>();
    std::map<Time, std::shared_ptr<const CampaignState>> shown_;  ///< To the posts that are held back.
};

}  // namespace estafette
