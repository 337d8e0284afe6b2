#include "core/common/text/catalogue.h"

#include <unicode/messagepattern.h>
#include <unicode/msgfmt.h>
#include <unicode/translit.h>
#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <regex>
#include <unordered_map>
#include <utility>
#include "core/common/base/built_in.h"
#include "core/common/base/per_thread.h"
#include "core/common/formats/node.h"
#include "core/common/text/idiom.h"
#include "core/common/text/phrasebook.h"

namespace estafette {
namespace {

using icu::UnicodeString;
using Patterns = std::unordered_map<std::string, std::string>;

Patterns patternsIn(const std::vector<std::string_view>& parts) {
    Patterns patterns;
    for (const std::string_view part : parts) {
        const Node topics = parseToml(part);
        for (std::size_t t = 0; t < topics.keys.size(); ++t) {
            const Node& topic = topics.items[t];
            for (std::size_t k = 0; k < topic.keys.size(); ++k)
                patterns[topics.keys[t] + "." + topic.keys[k]] = topic.items[k].text;
        }
    }
    return patterns;
}

/// Each is read when it is first wanted.
const Patterns& patternsOf(Language language) {
    if (language == Language::fr) {
        static const Patterns french = patternsIn(built_in::frenchCatalogue());
        return french;
    }
    static const Patterns english = patternsIn(built_in::englishCatalogue());
    return english;
}

std::string utf8Of(const UnicodeString& text) {
    std::string bytes;
    return text.toUTF8String(bytes);
}

/// Some letters, and the place of the argument that follows them, or -1.
using Piece = std::pair<UnicodeString, int>;

std::vector<Piece> piecesOf(const icu::MessagePattern& parsed) {
    std::vector<Piece> pieces{{{}, -1}};
    for (int i = 1; i < parsed.countParts(); ++i) {
        const auto& part = parsed.getPart(i);
        const int from = parsed.getPart(i - 1).getLimit();
        if (part.getType() == UMSGPAT_PART_TYPE_ARG_NUMBER) {
            pieces.back().second = part.getValue();
        } else if (part.getType() == UMSGPAT_PART_TYPE_ARG_LIMIT) {
            pieces.emplace_back(UnicodeString(), -1);
        } else {
            pieces.back().first.append(parsed.getPatternString(), from, part.getIndex() - from);
        }
    }
    return pieces;
}

struct Compiled {
    Compiled(const UnicodeString& source, Language language) : format(source, nameOf(language).c_str(), status) {
        const icu::MessagePattern parsed(source, nullptr, status);
        if (U_FAILURE(status)) throw std::logic_error(utf8Of(source) + " is not a message format");
        for (int i = 1; i < parsed.countParts(); ++i) {
            if (parsed.getPartType(i) == UMSGPAT_PART_TYPE_ARG_NUMBER)
                isCount[parsed.getPart(i).getValue()] |= parsed.getPart(i - 1).getArgType() == UMSGPAT_ARG_TYPE_PLURAL;
        }
        if (std::ranges::none_of(isCount, [](const auto& one) { return one.second; })) pieces = piecesOf(parsed);
    }

    UErrorCode status = U_ZERO_ERROR;
    icu::MessageFormat format;
    std::vector<Piece> pieces;  ///< If it has no plural. Joining them is several times as quick as `format`.

    std::map<std::size_t, bool> isCount;          ///< For each argument that it uses.
    std::map<std::size_t, std::string> measures;  ///< The arguments that bring their own unit, such as "km".
};

/// Takes out each unit that follows an argument, if the idiom has another for it.
std::map<std::size_t, std::string> takeMeasures(std::string& pattern, const Idiom& own) {
    static const std::regex measured(R"(\{(\d)\}((?: |\xC2\xA0)(km|TO|TT|BP))\b)");
    std::map<std::size_t, std::string> measures;
    std::string rest = std::exchange(pattern, {});
    for (std::smatch found; std::regex_search(rest, found, measured); rest = found.suffix()) {
        const bool taken = own.replaces(found.str(3));
        if (taken) measures[std::stoul(found.str(1))] = found.str(3);
        pattern += found.prefix().str() + '{' + found.str(1) + '}' + (taken ? "" : found.str(2));
    }
    pattern += rest;
    return measures;
}

/// ICU's formats cannot be shared between threads.
const Compiled* compiled(const std::string& key, Language language) {
    const Idiom& own = idiom();
    auto& made = perThread<std::map<std::pair<const Idiom*, Language>, std::unordered_map<std::string, Compiled>>>();
    auto& known = made[{&own, language}];
    if (const auto found = known.find(key); found != known.end()) return &found->second;
    const Patterns& patterns = patternsOf(language);
    const auto usual = patterns.find(own.isPlain() && patterns.contains("plain-" + key) ? "plain-" + key : key);
    if (usual == patterns.end()) return nullptr;
    std::string pattern = usual->second;
    std::map<std::size_t, std::string> measures;
    if (own.replaces(key)) {
        pattern = own.wordFor(key, language);
    } else if (own.miles || !own.words.empty()) {
        measures = takeMeasures(pattern, own);
        pattern = own.rewrite(pattern, language);
    }
    Compiled& entry = known.try_emplace(key, UnicodeString::fromUTF8(pattern), language).first->second;
    entry.measures = std::move(measures);
    return &entry;
}

bool isDecimal(std::string_view text) {
    return std::ranges::count(text, '.') == 1 && !text.ends_with('.') &&
           text.find_first_not_of("-0123456789.") == std::string_view::npos;
}

UnicodeString wordsOf(const Message& message, Language language);

/// In French it has the mark that liaisons.txt looks for.
UnicodeString argumentOf(const Message& message, Language language) {
    UnicodeString words = wordsOf(message, language);
    if (language == Language::fr && !words.isEmpty() && !isVerbatim(message)) words.insert(0, u'\uFDD0');
    return words;
}

/// Items that say nothing are passed over.
UnicodeString joinedWords(const SharedList<Message>& items, const UnicodeString& joiner, Language language) {
    UnicodeString all;
    for (const Message& item : items) {
        const UnicodeString words = argumentOf(item, language);
        if (!all.isEmpty() && !words.isEmpty()) all += joiner;
        all += words;
    }
    return all;
}

UnicodeString wordsOf(const Message& message, Language language) {
    const std::string& text = message.text;
    if (isVerbatim(message)) return UnicodeString::fromUTF8(message.arguments.front().text);
    if (message.key.empty() && language == Language::en) return UnicodeString::fromUTF8(text);
    if (message.key.empty() && !isDecimal(text)) return UnicodeString::fromUTF8(phrasebook::translated(text, language));
    if (message.key.empty())
        return wordsOf(msg("text.decimal", text.substr(0, text.find('.')), text.substr(text.find('.') + 1)), language);
    const Compiled* entry = compiled(message.key, language);
    // A stored campaign may hold a message that this version words differently: say what there is.
    if (!entry || (!entry->isCount.empty() && entry->isCount.rbegin()->first >= message.arguments.size()))
        return UnicodeString::fromUTF8('[' + message.key + "] ") + joinedWords(message.arguments, u", ", language);
    const auto wordsAt = [&](std::size_t place) {
        const auto unit = entry->measures.find(place);
        const Message& given = message.arguments[place];
        return argumentOf(unit == entry->measures.end() ? given : idiom().measure(given, unit->second, language),
                          language);
    };
    if (!entry->pieces.empty() && !message.key.starts_with("join.")) {
        UnicodeString words;
        for (const auto& [letters, place] : entry->pieces) {
            words += letters;
            if (place >= 0) words += wordsAt(place);
        }
        return words;
    }
    std::vector<icu::Formattable> arguments(entry->isCount.empty() ? 0 : message.arguments.size());
    for (const auto& [place, isCount] : entry->isCount) {
        const Message& given = message.arguments[place];
        double count = 0;
        std::from_chars(given.text.data(), given.text.data() + given.text.size(), count);
        isCount ? arguments[place].setDouble(count) : arguments[place].setString(wordsAt(place));
    }
    UnicodeString words;
    UErrorCode status = U_ZERO_ERROR;
    icu::FieldPosition unused;
    entry->format.format(arguments.data(), static_cast<int>(arguments.size()), words, unused, status);
    return message.key.starts_with("join.") ? joinedWords(message.arguments, words, language) : words;
}

const icu::Transliterator& liaisons() {
    UParseError where{};
    UErrorCode status = U_ZERO_ERROR;
    auto& rules = perThread<std::unique_ptr<icu::Transliterator>>();
    if (!rules)
        rules.reset(icu::Transliterator::createFromRules(
            "liaisons", UnicodeString::fromUTF8(built_in::frenchLiaisons()), UTRANS_FORWARD, where, status));
    if (!rules) throw std::logic_error("liaisons.txt cannot be read");
    return *rules;
}

/// No two messages that differ are spelt alike.
void spell(const Message& message, std::string& letters) {
    const std::string& word = message.key.empty() ? message.text : message.key;
    const std::array sizes{static_cast<std::uint32_t>(word.size()),
                           message.key.empty() ? 0 : static_cast<std::uint32_t>(message.arguments.size() + 1)};
    letters.append(reinterpret_cast<const char*>(sizes.data()), sizeof sizes).append(word);
    for (const Message& part : message.arguments) spell(part, letters);
}

/// Views say the same things turn after turn, and ICU takes microseconds over each.
std::unordered_map<std::string, std::string>& saidLately(Language language) {
    constexpr std::size_t most = 8000;
    struct Lately {
        std::map<Language, std::unordered_map<std::string, std::string>> said;
        std::pair<int, const Idiom*> edition;
    };
    auto& [said, edition] = perThread<Lately>();
    const std::pair now(phrasebook::edition(), &idiom());
    if (std::exchange(edition, now) != now || said[language].size() > most) said.clear();
    return said[language];
}

}  // namespace

bool inCatalogue(const std::string& key) {
    return patternsOf(Language::en).contains(key);
}

std::string worded(const Message& message, Language language) {
    if (message.key.empty() && (message.text.empty() || language == Language::en)) return message.text;
    if (isVerbatim(message)) return message.arguments.front().text;
    if (message.key == "join.line") {
        // A line comes again in other company, as a report's does in its draft.
        std::string text;
        for (const Message& line : message.arguments) {
            const std::string words = worded(line, language);
            (text += text.empty() || words.empty() ? "" : "\n") += words;
        }
        return text;
    }
    struct Spelling {
        std::string text;
    };
    std::string& spelling = perThread<Spelling>().text;
    spelling.clear();
    spell(message, spelling);
    const auto& said = saidLately(language);
    if (const auto found = said.find(spelling); found != said.end()) return found->second;
    std::string key = spelling;
    UnicodeString words = wordsOf(message, language);
    if (language == Language::fr && words.indexOf(u'\uFDD0') >= 0) liaisons().transliterate(words);
    return saidLately(language)[std::move(key)] = utf8Of(words);
}

std::vector<std::string> catalogue::keys(Language language) {
    std::vector<std::string> all;
    for (const auto& entry : patternsOf(language)) all.push_back(entry.first);
    std::ranges::sort(all);
    return all;
}

std::set<std::size_t> catalogue::argumentsOf(const std::string& key, Language language) {
    std::set<std::size_t> places;
    for (const auto& entry : compiled(key, language)->isCount) places.insert(entry.first);
    return places;
}

std::optional<Message> catalogue::recognise(const std::string& key, const std::string& english) {
    UErrorCode status = U_ZERO_ERROR;
    int count = 0;
    const std::unique_ptr<icu::Formattable[]> parts(
        compiled(key, Language::en)->format.parse(UnicodeString::fromUTF8(english), count, status));
    if (U_FAILURE(status)) return std::nullopt;
    std::vector<Message> arguments;
    arguments.reserve(count);
    for (int i = 0; i < count; ++i) arguments.push_back(argument(utf8Of(parts[i].getString(status))));
    const Message message{key, std::move(arguments)};
    return worded(message, Language::en) == english ? std::optional(message) : std::nullopt;
}

}  // namespace estafette
