#include "core/base/french.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace estafette {
namespace {

bool startsWithVowel(std::string_view name) {
    static constexpr std::array accented{"É", "é", "È", "Ê", "Â", "Î", "Œ", "Ö", "Ü"};
    // "IIe corps" is read as a number.
    if (name.starts_with("II") || name.starts_with("IV") || name.starts_with("IX") || name.starts_with("Ier "))
        return false;
    return name.find_first_of("AEIOUaeiou") == 0 ||
           std::ranges::any_of(accented, [&](const char* letter) { return name.starts_with(letter); });
}

}  // namespace

void contractFrench(std::string& text, std::size_t joint) {
    struct Contraction {
        std::string_view preposition;
        std::string_view article;  ///< None for any vowel.
        std::string_view both;
    };
    static constexpr std::array<Contraction, 7> contractions{{{"de ", "le ", "du "},
                                                              {"de ", "les ", "des "},
                                                              {"à ", "le ", "au "},
                                                              {"à ", "les ", "aux "},
                                                              {"de ", "", "d’"},
                                                              {"De ", "", "D’"},
                                                              {"que ", "", "qu’"}}};
    const std::string_view before = std::string_view(text).substr(0, joint);
    const std::string_view name = std::string_view(text).substr(joint);
    for (const auto& [preposition, article, both] : contractions) {
        if (!before.ends_with(preposition)) continue;
        const std::size_t start = joint - preposition.size();
        if (start > 0 && before[start - 1] != ' ' && before[start - 1] != '(') continue;
        if (article.empty() ? startsWithVowel(name) : name.starts_with(article))
            return void(text.replace(start, preposition.size() + article.size(), both));
    }
}

}  // namespace estafette
