#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>
#include "core/common/text/message.h"

/// The words of each language, from core/common/text/messages/, in the syntax of ICU MessageFormat.
namespace estafette::catalogue {

/// Those that the language itself has, in order.
[[nodiscard]] std::vector<std::string> keys(Language language);
/// The places of the arguments that an entry uses.
[[nodiscard]] std::set<std::size_t> argumentsOf(const std::string& key, Language language);
/// The message with that key whose English is this text, if there is one.
[[nodiscard]] std::optional<Message> recognise(const std::string& key, const std::string& english);

}  // namespace estafette::catalogue
