#pragma once

#include <concepts>
#include <exception>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <array>
#include "core/common/base/ids.h"
#include "core/common/base/record.h"
#include "core/common/base/shared_list.h"
#include "core/common/text/language.h"

namespace estafette {

/// Something to say, in no language yet: a key of the catalogue and its arguments. Without a key it is a name or a
/// figure, which is never read as a pattern, though the phrasebook may know it.
struct Message {
    std::string key;
    SharedList<Message> arguments;
    std::string text;
    bool operator==(const Message&) const = default;
};

[[nodiscard]] Message argument(std::string_view text);
/// To two decimals at most.
[[nodiscard]] Message argument(double number);
[[nodiscard]] inline Message argument(Message message) {
    return message;
}
[[nodiscard]] Message argument(std::integral auto number) {
    return argument(std::to_string(number));
}
template <class Tag>
[[nodiscard]] Message argument(const Id<Tag>& id) {
    return argument(id.text);
}

template <class... Arguments>
[[nodiscard]] Message msg(std::string key, Arguments&&... arguments) {
    std::array<Message, sizeof...(arguments)> all{argument(std::forward<Arguments>(arguments))...};
    return {std::move(key), SharedList<Message>(std::span<Message>(all)), {}};
}

/// The items with the catalogue's `join.<joiner>` between them: "comma", "space", "then" or "line".
[[nodiscard]] Message joined(const std::string& joiner, std::vector<Message> items);
[[nodiscard]] Message listOf(const std::vector<std::string>& names);

/// Somebody's own words, which stay as he wrote them in every language.
[[nodiscard]] Message verbatim(std::string_view text);
[[nodiscard]] bool isVerbatim(const Message& message);

[[nodiscard]] std::string worded(const Message& message, Language language = readersLanguage());
/// For what is stored or compared, and so must not depend on who is reading.
[[nodiscard]] std::string english(const Message& message);
[[nodiscard]] bool inCatalogue(const std::string& key);

/// Input that cannot be accepted. Whoever catches it has changed nothing.
class Refusal : public std::exception {
public:
    explicit Refusal(Message reason, int line = 0);

    [[nodiscard]] const Message& reason() const { return reason_; }
    /// The line of the file at fault, or 0.
    [[nodiscard]] int line() const { return line_; }
    [[nodiscard]] const char* what() const noexcept override { return words_.c_str(); }

private:
    Message reason_;
    int line_;
    std::string words_;
};

template <class... Arguments>
[[noreturn]] void refuse(std::string key, const Arguments&... arguments) {
    throw Refusal(msg(std::move(key), arguments...));
}

}  // namespace estafette
