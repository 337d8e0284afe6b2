#pragma once

#include <string_view>

namespace estafette::reading {

/// Every phrase that written orders may use, in English and French, as `name = pattern`. A line that starts with a
/// space goes on with the one above. Words are without case or accents, and are parted at apostrophes and hyphens.
/// `a|b` is either, `(a)` groups, `[a]` may be left out, and `<name>` is another phrase.
[[nodiscard]] std::string_view vocabulary();

}  // namespace estafette::reading
