#pragma once

#include <span>
#include <string>
#include <string_view>

namespace estafette::reading {

/// A word, a number or a mark, of a line that a general has written.
struct Word {
    enum class Kind : std::uint8_t { letters, number, mark };

    Kind kind = Kind::mark;
    std::string text;      ///< Folded.
    std::size_t from = 0;  ///< In the line's bytes.
    std::size_t to = 0;
    bool sure = true;  ///< It is spelt as something known, and so is never taken for a slip.
};

/// How many of these words the phrase of that name takes, at most. Nought if it does not fit.
[[nodiscard]] std::size_t lengthOfPhrase(std::string_view name, std::span<const Word> words);
[[nodiscard]] bool isPhrase(std::string_view name);
[[nodiscard]] bool isInVocabulary(const std::string& word);

}  // namespace estafette::reading
