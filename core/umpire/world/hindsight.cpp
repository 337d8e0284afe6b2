#include "core/umpire/world/hindsight.h"

namespace estafette {
namespace {

Knowledge knowledgeAt(Knowledge knowledge, Time hour) {
    std::erase_if(knowledge.contacts, [&](const auto& entry) { return entry.second.seen > hour; });
    for (const Contact& contact : knowledge.earlier) {
        if (contact.seen > hour) continue;
        Contact& known = knowledge.contacts.try_emplace(contact.id, contact).first->second;
        if (known.seen < contact.seen) known = contact;
    }
    std::erase_if(knowledge.sites, [&](const Site& site) { return site.made > hour; });
    for (Site& site : knowledge.sites) {
        if (site.effect == Effect::breach && site.fired > hour) site.effect = Effect::charges;
    }
    return knowledge;
}

}  // namespace

Time hourKnownTo(const World& world, const Rules& rules, const GeneralId& seat) {
    const Time now = world.almanac.now;
    const Time hour = world.almanac.isOver() ? now : world.timeFor(seat);
    if (hour == now) return now;
    const PawnId& pawn = world.generals.at(seat).with;
    Time joined = now;
    for (const auto& [name, one] : world.battleOf(pawn)->troops) {
        if (one.troop.pawn == pawn) joined = std::min(joined, rules.clock.after(one.since, 1));
    }
    return std::max(hour, joined);
}

void keepEarlierContacts(World& world, const GeneralId& seat) {
    Knowledge& knowledge = world.knowledge.at(seat);
    if (world.battles.empty() || world.timeFor(seat) == world.almanac.now) return knowledge.earlier.clear();
    for (const auto& [id, contact] : knowledge.contacts) {
        const auto isIt = [&, &now = contact](const Contact& old) { return old.id == now.id && old.seen == now.seen; };
        if (std::ranges::none_of(knowledge.earlier, isIt)) knowledge.earlier.push_back(contact);
    }
}

Hindsight::Hindsight(const World& world, const Map& map, const Rules& rules, const GeneralId& seat)
    : hour_(hourKnownTo(world, rules, seat)),
      then_(hour_ < world.almanac.now ? std::optional(knowledgeAt(world.knowledge.at(seat), hour_)) : std::nullopt),
      picture_(pictureOf(world, map, rules, seat, false, then_ ? &*then_ : nullptr)) {
    if (!then_) return;
    // He must not learn of the enemy's charges from a breach that is still to come.
    std::erase_if(then_->sites,
                  [&](const Site& site) { return site.effect == Effect::charges && site.side != picture_.self.side; });
    for (const Work*& work : picture_.works) {
        const auto made = std::ranges::find_if(world.sites, [&](const Site& site) {
            return site.made > hour_ && site.at == work->site.at && site.work == work->site.work;
        });
        const bool doneSince = work->state == WorkState::done && made != world.sites.end();
        if (!doneSince && work->state != WorkState::going) continue;
        Work& before = works_.emplace_back(*work);
        before.state = WorkState::going;
        before.ticks =
            std::max(0, before.ticks - rules.clock.ticksBetween(hour_, doneSince ? made->made : world.almanac.now));
        work = &before;
    }
}

}  // namespace estafette
