#pragma once

#include "core/common/formats/node.h"

/// The ids and names in the rules are stored in English, and shown and typed in the reader's language.
namespace estafette::workshop {

[[nodiscard]] std::string shownWord(const std::string& stored);
/// With every word in it as it is shown.
[[nodiscard]] Node shownValue(Node stored);
/// With every word in it that is the shown form of one in `rules` put back. Any other stays as it was typed.
[[nodiscard]] Node storedValue(Node typed, const Node& rules);

}  // namespace estafette::workshop
