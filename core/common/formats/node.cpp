#include "core/common/formats/node.h"

#include <algorithm>

namespace estafette {

Node Node::list(std::vector<Node> values) {
    Node node;
    node.kind = Kind::list;
    node.items = std::move(values);
    return node;
}

Node Node::table(std::initializer_list<std::pair<std::string, Node>> members) {
    Node node;
    node.kind = Kind::table;
    for (const auto& [key, value] : members) node.set(key, value);
    return node;
}

const Node* Node::find(std::string_view key) const {
    const auto found = std::ranges::find(keys, key);
    return found == keys.end() ? nullptr : &items[found - keys.begin()];
}

const Node& Node::operator[](std::string_view key) const {
    static const Node nothing;
    const Node* found = find(key);
    return found ? *found : nothing;
}

Node& Node::set(std::string_view key, Node value) {
    const auto found = std::ranges::find(keys, key);
    if (found == keys.end()) {
        keys.emplace_back(key);
        items.push_back(std::move(value));
    } else {
        items[found - keys.begin()] = std::move(value);
    }
    return *this;
}

void Node::erase(std::string_view key) {
    const auto found = std::ranges::find(keys, key);
    if (found == keys.end()) return;
    items.erase(items.begin() + (found - keys.begin()));
    keys.erase(found);
}

Node& Node::at(std::string_view key) {
    if (!find(key)) set(key, {});
    return items.at(std::ranges::find(keys, key) - keys.begin());
}

}  // namespace estafette
