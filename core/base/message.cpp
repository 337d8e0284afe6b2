#include "core/base/message.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "core/base/built_in.h"
#include "core/base/node.h"

namespace estafette {
namespace {

/// A catalogue's entry, cut where its arguments go: "{0}" stands for the first, and "{{" for a brace.
struct Pattern {
    std::vector<std::string> words{""};
    std::vector<std::size_t> arguments;  ///< One between each two of the words.
    std::size_t needed = 0;
};

Pattern patternOf(std::string_view text) {
    Pattern pattern;
    for (; !text.empty(); text.remove_prefix(1)) {
        if (text.size() > 2 && text[0] == '{' && text[1] >= '0' && text[1] <= '9' && text[2] == '}') {
            pattern.needed = std::max(pattern.needed, pattern.arguments.emplace_back(text[1] - '0') + 1);
            pattern.words.emplace_back();
            text.remove_prefix(2);
            continue;
        }
        if (text.starts_with("{{") || text.starts_with("}}")) text.remove_prefix(1);
        pattern.words.back() += text[0];
    }
    return pattern;
}

using Catalogue = std::unordered_map<std::string, Pattern>;

const Catalogue& catalogue() {
    static const Catalogue patterns = [] {
        Catalogue read;
        for (const std::string_view part : built_in::englishCatalogue()) {
            const Node topics = parseToml(part);
            for (std::size_t t = 0; t < topics.keys.size(); ++t) {
                const Node& topic = topics.items[t];
                for (std::size_t k = 0; k < topic.keys.size(); ++k) {
                    read[topics.keys[t] + "." + topic.keys[k]] = patternOf(topic.items[k].text);
                }
            }
        }
        return read;
    }();
    return patterns;
}

void addWords(const Message& message, std::string& out);

/// Items that say nothing are passed over.
void addJoined(const std::vector<Message>& items, std::string_view joiner, std::string& out) {
    const std::size_t start = out.size();
    for (const Message& item : items) {
        const std::size_t before = out.size();
        if (before > start) out += joiner;
        const std::size_t joinedAt = out.size();
        addWords(item, out);
        if (out.size() == joinedAt) out.resize(before);
    }
}

void addWords(const Message& message, std::string& out) {
    if (message.key.empty()) {
        out += message.text;
        return;
    }
    const auto found = catalogue().find(message.key);
    if (found == catalogue().end() || found->second.needed > message.arguments.size()) {
        // A stored campaign may hold a message that this version words differently: say what there is.
        out += '[' + message.key + "] ";
        return addJoined(message.arguments, ", ", out);
    }
    const Pattern& pattern = found->second;
    if (message.key.starts_with("join.")) return addJoined(message.arguments, pattern.words.front(), out);
    for (std::size_t i = 0; i < pattern.words.size(); ++i) {
        if (i > 0) addWords(message.arguments[pattern.arguments[i - 1]], out);
        out += pattern.words[i];
    }
}

}  // namespace

Message argument(std::string_view text) {
    return {{}, {}, std::string(text)};
}

Message argument(double number) {
    return argument(fmt::format("{}", std::round(number * 100) / 100 + 0.0));
}

Message joined(const std::string& joiner, std::vector<Message> items) {
    return {"join." + joiner, std::move(items), {}};
}

Message listOf(const std::vector<std::string>& names) {
    std::vector<Message> items;
    items.reserve(names.size());
    for (const auto& name : names) items.push_back(argument(name));
    return joined("comma", std::move(items));
}

bool inCatalogue(const std::string& key) {
    return catalogue().contains(key);
}

std::string english(const Message& message) {
    std::string words;
    addWords(message, words);
    return words;
}

Refusal::Refusal(Message reason, int line) : reason_(std::move(reason)), line_(line), english_(english(reason_)) {}

}  // namespace estafette
