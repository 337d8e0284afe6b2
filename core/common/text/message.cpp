#include "core/common/text/message.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/common/text/catalogue.h"
#include "core/common/text/french.h"
#include "core/common/text/phrasebook.h"

namespace estafette {
namespace {

constexpr std::string_view verbatimKey = "text.verbatim";

bool isDecimal(std::string_view text) {
    return std::ranges::count(text, '.') == 1 && !text.ends_with('.') &&
           text.find_first_not_of("-0123456789.") == std::string_view::npos;
}

class Wording {
public:
    explicit Wording(Language language) : language_(language) {}

    void add(const Message& message) {
        if (message.key.empty()) return addPlain(message.text);
        if (isVerbatim(message)) return void(words += message.arguments.front().text);
        const catalogue::Pattern* pattern = catalogue::find(message.key, language_);
        if (!pattern || pattern->needed > message.arguments.size()) {
            // A stored campaign may hold a message that this version words differently: say what there is.
            words += '[' + message.key + "] ";
            return addJoined(message.arguments, ", ");
        }
        if (message.key.starts_with("join.")) return addJoined(message.arguments, pattern->words.front());
        for (std::size_t i = 0; i < pattern->words.size(); ++i) {
            if (i > 0) addArgument(message.arguments[pattern->arguments[i - 1]]);
            words += pattern->words[i];
        }
    }

    std::string words;

private:
    void addArgument(const Message& argument) {
        const std::size_t joint = words.size();
        add(argument);
        join(argument, joint);
    }

    void join(const Message& added, std::size_t joint) {
        if (language_ == Language::fr && !isVerbatim(added)) joinInFrench(words, joint);
    }

    void addPlain(const std::string& text) {
        if (language_ == Language::en) return void(words += text);
        if (!isDecimal(text)) return void(words += phrasebook::translated(text, language_));
        add(msg("text.decimal", text.substr(0, text.find('.')), text.substr(text.find('.') + 1)));
    }

    /// Items that say nothing are passed over.
    void addJoined(const std::vector<Message>& items, std::string_view joiner) {
        const std::size_t start = words.size();
        for (const Message& item : items) {
            const std::size_t before = words.size();
            if (before > start) words += joiner;
            const std::size_t joinedAt = words.size();
            add(item);
            if (words.size() == joinedAt) {
                words.resize(before);
            } else if (before > start) {
                join(item, joinedAt);
            }
        }
    }

    Language language_;
};

}  // namespace

Message argument(std::string_view text) {
    return {{}, {}, std::string(text)};
}

Message argument(double number) {
    return argument(fmt::format("{}", std::round(number * 100) / 100 + 0.0));
}

Message verbatim(std::string_view text) {
    return msg(std::string(verbatimKey), text);
}

bool isVerbatim(const Message& message) {
    return message.key == verbatimKey && message.arguments.size() == 1;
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
    return catalogue::find(key, Language::en) != nullptr;
}

std::string worded(const Message& message, Language language) {
    Wording wording(language);
    wording.add(message);
    return std::move(wording.words);
}

std::string english(const Message& message) {
    return worded(message, Language::en);
}

Refusal::Refusal(Message reason, int line) : reason_(std::move(reason)), line_(line), words_(worded(reason_)) {}

}  // namespace estafette
