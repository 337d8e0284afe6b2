#include "core/umpire/host/standing.h"

#include "core/seat/knowledge/brief.h"
#include "core/seat/knowledge/posts.h"
#include "core/seat/knowledge/translation.h"
#include "core/seat/planning/seat_view.h"
#include "core/umpire/battle/combat_sheets.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/host/assistant.h"
#include "core/umpire/host/house_rules.h"
#include "core/umpire/host/seals.h"
#include "core/umpire/host/umpire_view.h"
#include "core/umpire/world/hindsight.h"

namespace estafette {

const World& Standing::worldFor(const GeneralId& post) const {
    return holdsBack(post) ? shown_.at(world().heldBack.at(post))->world : world();
}

std::shared_ptr<const Rules> Standing::editionAt(const World& world, Time time) const {
    const auto files = changedFilesAt(world, time);
    const std::scoped_lock alone(editions_->lock);
    auto& edition = editions_->byFilesChanged[files];
    if (!edition) edition = amendedRules(sources(), files);
    return edition;
}

const Store& Standing::kept() const {
    if (!store_) refuse("host.not-kept");
    return *store_;
}

std::string Standing::seal() const {
    return sealOf(kept(), world()).seal;
}

CampaignState Standing::recall(std::int64_t step) const {
    CampaignState state = kept().loadAt(step);
    takeSeedInForce(kept(), state.world);
    return state;
}

View Standing::viewAs(const GeneralId& seat, const World& world, Told told) const {
    const Node name(seat.text);
    const Rules& rules = rulesIn(world);
    View view = seatView(Hindsight(world, *map_, rules, seatNamed(world, Field(name, "as"))).picture(), told);
    addCombatSheets(world, *map_, rules, seat, view.battles);
    modeOf(rules).addTo(view, world, rules);
    view.meanwhile = meanwhile(view);
    return translated(std::move(view));
}

View Standing::viewFor(const GeneralId& post, const BattleId& table, Told told) const {
    if (post == displayPost()) return translated(displayView(worldFor(post), *rules_));
    if (!isAssistant(post)) return viewAs(post, worldFor(post), told);
    View view = assistantView(world(), *map_, *rules_, table);
    view.seat = post;
    return translated(std::move(view));
}

View Standing::umpiresView(Told told) const {
    return translated(umpireView(world(), *map_, *rules_, told));
}

}  // namespace estafette
