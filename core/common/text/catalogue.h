#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/text/language.h"

/// The words of each language, from core/common/text/messages/.
namespace estafette::catalogue {

/// An entry, cut where its arguments go: "{0}" stands for the first, and "{{" for a brace.
struct Pattern {
    std::vector<std::string> words{""};
    std::vector<std::size_t> arguments;  ///< One between each two of the words.
    std::size_t needed = 0;

    /// The arguments from which it would make that text, if there are any.
    [[nodiscard]] std::optional<std::vector<std::string>> match(std::string_view text) const;
};

/// The English one, if that language has none.
[[nodiscard]] const Pattern* find(const std::string& key, Language language);
/// Those that the language itself has, in order.
[[nodiscard]] std::vector<std::string> keys(Language language);

}  // namespace estafette::catalogue
