#include "core/common/text/phrasebook.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <shared_mutex>
#include <unordered_map>

#include <atomic>
#include "core/common/formats/node.h"
#include "core/common/text/catalogue.h"
#include "core/common/text/message.h"

namespace estafette::phrasebook {
namespace {

struct Books {
    std::shared_mutex lock;
    std::atomic<int> edition;
    std::map<Language, std::unordered_map<std::string, std::string>> phrases;
};

Books& books() {
    static Books all;
    return all;
}

std::optional<std::string> lookUp(const std::string& text, Language language) {
    const std::shared_lock reading(books().lock);
    const auto book = books().phrases.find(language);
    if (book == books().phrases.end()) return std::nullopt;
    const auto found = book->second.find(text);
    return found == book->second.end() ? std::nullopt : std::optional(found->second);
}

/// The message from which the rules made this name, if they did.
std::optional<Message> coinage(const std::string& name) {
    static const std::vector<std::string> keys{"journal.successor",  "rail.party",    "rail.empties",
                                               "regroup.detachment", "letter.umpire", "cup.fortunes",
                                               "cup.snowstorm",      "cup.division",  "cup.automatic"};
    for (const std::string& key : keys) {
        if (auto message = catalogue::recognise(key, name)) return message;
    }
    return std::nullopt;
}

}  // namespace

void learn(Language language, std::string_view toml) {
    const Node file = parseToml(toml);
    const std::unique_lock writing(books().lock);
    for (const Node& phrase : file["phrase"].items)
        books().phrases[language][phrase[nameOf(Language::en)].text] = phrase[nameOf(language)].text;
    ++books().edition;
}

int edition() {
    return books().edition;
}

std::string translated(const std::string& text, Language language) {
    if (language == Language::en || text.empty()) return text;
    if (auto known = lookUp(text, language)) return *std::move(known);
    if (text.find("\n\n") == std::string::npos) {
        const auto coined = coinage(text);
        return coined ? worded(*coined, language) : text;
    }
    std::string all;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find("\n\n", start), text.size());
        const std::string paragraph = text.substr(start, end - start);
        all += (start > 0 ? "\n\n" : "") + lookUp(paragraph, language).value_or(paragraph);
        start = end + 2;
    }
    return all;
}

}  // namespace estafette::phrasebook
