#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/text/message.h"

namespace estafette {

/// What is left of a name without case, accents, ligatures, spaces and punctuation: "Wœrth" and "woerth" agree.
[[nodiscard]] std::string folded(std::string_view name);

/// The same, and what else people vary in a place's name: St and Ste, and oe or ö.
[[nodiscard]] std::string foldedPlace(std::string_view name);

/// Without white space at either end, no-break spaces included.
[[nodiscard]] std::string trimmed(std::string_view text);

[[nodiscard]] std::string withCapital(std::string_view text);

/// Other than a tab or the end of a line.
[[nodiscard]] bool hasControlCharacter(std::string_view text);

[[nodiscard]] std::size_t characterCount(std::string_view utf8);

/// Cut to a length that an error message can quote.
[[nodiscard]] std::string excerpt(std::string_view text);

/// How many slips part them. Two letters that change places are one.
[[nodiscard]] std::size_t editDistance(std::string_view a, std::string_view b);

/// " Did you mean ...?" for the known name nearest the given one, or nothing if none is near.
[[nodiscard]] Message suggestion(std::string_view given, const std::vector<std::string>& known);

}  // namespace estafette
