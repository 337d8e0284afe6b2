#include "core/host/view_feed.h"

#include <algorithm>

namespace estafette {

std::vector<Node> ViewFeed::takeLists(Node& view, Told told) {
    const std::array keys{std::pair("inbox", told.inbox), std::pair("outbox", told.outbox),
                          std::pair("journal", told.journal)};
    std::vector<Node> patch;
    for (std::size_t list = 0; list < keys.size(); ++list) {
        const auto& [key, known] = keys.at(list);
        std::vector<Node>& held = lists_.at(list);
        std::vector<Node> rest =
            std::exchange(view.items.at(std::ranges::find(view.keys, key) - view.keys.begin()).items, {});
        const auto pathAt = [path = "/" + std::string(key) + '/'](std::size_t index) {
            return path + std::to_string(index);
        };
        const auto [stale, fresh] =
            std::mismatch(held.begin() + static_cast<std::ptrdiff_t>(known), held.end(), rest.begin(), rest.end());
        for (const auto keep = stale - held.begin(); std::ssize(held) > keep; held.pop_back())
            patch.push_back(Node::table({{"op", "remove"}, {"path", pathAt(held.size() - 1)}}));
        for (auto item = fresh; item != rest.end(); ++item) {
            patch.push_back(Node::table({{"op", "add"}, {"path", pathAt(held.size())}}));
            patch.back().set("value", *item);
            held.push_back(std::move(*item));
        }
    }
    return patch;
}

std::optional<std::string> ViewFeed::update(const Host& host, const GeneralId& post, const BattleId& table) {
    const bool undone = std::exchange(undos_, host.undos()) != host.undos();
    const Told told = undone ? Told{} : Told{lists_[0].size(), lists_[1].size(), lists_[2].size()};
    Node now = toNode(host.viewFor(post, table, told));
    Node message = Node::table({{"seat", post.text}});
    if (!shown_) message.set("view", now);
    std::vector<Node> news = takeLists(now, told);
    if (shown_) {
        Node patch = jsonDiff(*shown_, now);
        std::ranges::move(news, std::back_inserter(patch.items));
        if (patch.items.empty()) return std::nullopt;
        message.set("patch", std::move(patch));
    }
    shown_ = std::move(now);
    return jsonText(message);
}

}  // namespace estafette
