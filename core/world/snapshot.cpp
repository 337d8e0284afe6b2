#include "core/world/snapshot.h"

#include "core/base/codec.h"
#include "core/world/records.h"

namespace estafette {
namespace {

struct Shelved {
    int size = 0;
    std::vector<std::string> pages;
    ESTAFETTE_FIELDS(size, pages)
};

/// The names are part of the campaign file's format.
template <class Visit>
void forEachHistory(Standing& standing, Visit visit) {
    visit("log", standing.log);
    visit("dispatches", standing.world.dispatches);
    visit("past_battles", standing.world.pastBattles);
    visit("house_rules", standing.world.houseRules);
    for (auto& [seat, knowledge] : standing.world.knowledge) {
        visit("inbox/" + seat.text, knowledge.inbox);
        visit("outbox/" + seat.text, knowledge.outbox);
        visit("journal/" + seat.text, knowledge.journal);
    }
}

}  // namespace

Snapshot snapshotOf(const Standing& standing, const Shelf& shelf) {
    const auto keep = [&](const auto& items) {
        JsonWriter out;
        out.open(Node::Kind::list);
        for (const auto& item : items) codec::put(out, *item);
        out.close(Node::Kind::list);
        return shelf.keep(std::move(out).finish());
    };
    Standing bare = standing;
    std::map<std::string, Shelved> lists;
    forEachHistory(bare, [&](const std::string& name, auto& history) {
        lists[name] = {static_cast<int>(history.size()), history.shelve(shelf.holds, keep)};
        history.clear();
    });
    return {worldText(bare.world), codec::text(lists)};
}

Standing standingFrom(const Snapshot& snapshot, const std::function<Node(const std::string& key)>& fetch) {
    Standing standing{worldFrom(snapshot.world), {}};
    auto lists = codec::decode<std::map<std::string, Shelved>>(parseJson(snapshot.lists));
    forEachHistory(standing, [&]<class Item>(const std::string& name, History<Item>& history) {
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
    return standing;
}

}  // namespace estafette
