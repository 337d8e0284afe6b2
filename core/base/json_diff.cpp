// The JSON library has a diff too, but copying two views into its types and back was a third of the cost of a turn.
#include <algorithm>

#include "core/base/node.h"

namespace estafette {
namespace {

class Differ {
public:
    void compare(const Node& before, const Node& after) {
        if (before.kind == after.kind && after.kind == Node::Kind::table) {
            compareTables(before, after);
        } else if (before.kind == after.kind && after.kind == Node::Kind::list) {
            compareLists(before.items, after.items);
        } else if (before.kind != after.kind || before.number != after.number || before.text != after.text) {
            write("replace", &after);
        }
    }

    Node finish() && { return Node::list(std::move(operations_)); }

private:
    void write(const char* verb, const Node* value = nullptr) {
        Node& operation = operations_.emplace_back(Node::table());
        operation.keys = {"op", "path"};
        operation.items.reserve(3);
        operation.items.emplace_back(verb);
        operation.items.emplace_back(path_);
        if (value) operation.set("value", *value);
    }

    template <class Work>
    void under(std::string_view key, Work work) {
        const std::size_t length = path_.size();
        path_ += '/';
        for (const char letter : key) {
            if (letter == '~' || letter == '/') {
                path_ += letter == '~' ? "~0" : "~1";
            } else {
                path_ += letter;
            }
        }
        work();
        path_.resize(length);
    }

    void compareTables(const Node& before, const Node& after) {
        const bool sameKeys = before.keys == after.keys;
        for (std::size_t i = 0; i < after.keys.size(); ++i) {
            const Node* old = sameKeys ? &before.items[i] : before.find(after.keys[i]);
            const Node& now = after.items[i];
            if (!old || *old != now) under(after.keys[i], [&] { old ? compare(*old, now) : write("add", &now); });
        }
        if (sameKeys) return;
        for (const std::string& key : before.keys) {
            if (!after.find(key)) under(key, [&] { write("remove"); });
        }
    }

    /// A route loses points at its head, and a late letter goes among the others, so a shared tail is left alone.
    void compareLists(const std::vector<Node>& before, const std::vector<Node>& after) {
        const auto tail = static_cast<std::size_t>(
            std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin());
        const std::size_t had = before.size() - tail;
        const std::size_t has = after.size() - tail;
        for (std::size_t i = 0; i < std::min(had, has); ++i) {
            if (before[i] != after[i]) under(std::to_string(i), [&] { compare(before[i], after[i]); });
        }
        for (std::size_t i = had; i > has; --i) under(std::to_string(i - 1), [&] { write("remove"); });
        for (std::size_t i = had; i < has; ++i) under(std::to_string(i), [&] { write("add", &after[i]); });
    }

    std::string path_;
    std::vector<Node> operations_;
};

}  // namespace

Node jsonDiff(const Node& before, const Node& after) {
    Differ differ;
    differ.compare(before, after);
    return std::move(differ).finish();
}

}  // namespace estafette
