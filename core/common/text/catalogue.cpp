#include "core/common/text/catalogue.h"

#include <algorithm>
#include <unordered_map>

#include "core/common/base/built_in.h"
#include "core/common/formats/node.h"

namespace estafette::catalogue {
namespace {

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

using Entries = std::unordered_map<std::string, Pattern>;

Entries entriesIn(const std::vector<std::string_view>& parts) {
    Entries entries;
    for (const std::string_view part : parts) {
        const Node topics = parseToml(part);
        for (std::size_t t = 0; t < topics.keys.size(); ++t) {
            const Node& topic = topics.items[t];
            for (std::size_t k = 0; k < topic.keys.size(); ++k)
                entries[topics.keys[t] + "." + topic.keys[k]] = patternOf(topic.items[k].text);
        }
    }
    return entries;
}

/// Each is read when it is first wanted.
const Entries& entriesOf(Language language) {
    if (language == Language::fr) {
        static const Entries french = entriesIn(built_in::frenchCatalogue());
        return french;
    }
    static const Entries english = entriesIn(built_in::englishCatalogue());
    return english;
}

}  // namespace

std::optional<std::vector<std::string>> Pattern::match(std::string_view text) const {
    if (arguments.empty()) return text == words.front() ? std::optional(std::vector<std::string>{}) : std::nullopt;
    if (!text.starts_with(words.front()) || !text.substr(words.front().size()).ends_with(words.back()))
        return std::nullopt;
    text = text.substr(words.front().size(), text.size() - words.front().size() - words.back().size());
    std::vector<std::string> found(needed);
    for (std::size_t i = arguments.size() - 1; i > 0; --i) {
        const std::size_t at = text.rfind(words[i]);
        if (at == std::string_view::npos) return std::nullopt;
        found[arguments[i]] = text.substr(at + words[i].size());
        text = text.substr(0, at);
    }
    found[arguments.front()] = text;
    return found;
}

const Pattern* find(const std::string& key, Language language) {
    const Entries& entries = entriesOf(language);
    if (const auto found = entries.find(key); found != entries.end()) return &found->second;
    return language == Language::en ? nullptr : find(key, Language::en);
}

std::vector<std::string> keys(Language language) {
    std::vector<std::string> all;
    for (const auto& entry : entriesOf(language)) all.push_back(entry.first);
    std::ranges::sort(all);
    return all;
}

}  // namespace estafette::catalogue
