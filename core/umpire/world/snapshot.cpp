#include "core/umpire/world/snapshot.h"

#include "core/common/formats/codec.h"
#include "core/umpire/world/records.h"

namespace estafette {
namespace {

struct Shelved {
    int size = 0;
    std::vector<std::string> pages;
    ESTAFETTE_FIELDS(size, pages)
};

/// The names are part of the campaign file's format.
template <class Visit>
void forEachHistory(CampaignState& state, Visit visit) {
    visit("log", state.log);
    visit("dispatches", state.world.couriers);
    visit("past_battles", state.world.pastBattles);
    visit("house_rules", state.world.houseRules);
    for (auto& [seat, knowledge] : state.world.knowledge) {
        visit("inbox/" + seat.text, knowledge.inbox);
        visit("outbox/" + seat.text, knowledge.outbox);
        visit("journal/" + seat.text, knowledge.journal);
    }
}

}  // namespace

Snapshot snapshotOf(const CampaignState& state, const Shelf& shelf) {
    const auto keep = [&](const auto& items) {
        JsonWriter out;
        out.open(Node::Kind::list);
        for (const auto& item : items) codec::put(out, *item);
        out.close(Node::Kind::list);
        return shelf.keep(std::move(out).finish());
    };
    CampaignState bare = state;
    std::map<std::string, Shelved> lists;
    forEachHistory(bare, [&](const std::string& name, auto& history) {
        lists[name] = {static_cast<int>(history.size()), history.shelve(shelf.holds, keep)};
        history.clear();
    });
    return {worldText(bare.world), codec::text(lists)};
}

CampaignState stateFrom(const Snapshot& snapshot, const std::function<Node(const std::string& key)>& fetch) {
    CampaignState state{worldFrom(snapshot.world), {}};
    auto lists = codec::decode<std::map<std::string, Shelved>>(parseJson(snapshot.lists));
    forEachHistory(state, [&]<class Item>(const std::string& name, History<Item>& history) {
        const Shelved& shelved = lists[name];
        const auto size = static_cast<std::size_t>(shelved.size);
        constexpr std::size_t pageSize = History<Item>::pageSize;
        if (shelved.size < 0 || shelved.pages.size() != (size + pageSize - 1) / pageSize) refuse("input.malformed");
        history = {size, shelved.pages, [fetch](const std::string& key) {
                       typename History<Item>::Items items;
                       const Node page = fetch(key);
                       for (const Node& item : page.items)
                           items.push_back(std::make_shared<const Item>(codec::decode<Item>(item)));
                       return items;
                   }};
    });
    return state;
}

}  // namespace estafette
