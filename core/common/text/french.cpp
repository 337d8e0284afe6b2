#include "core/common/text/french.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "core/common/text/text.h"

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

void joinInFrench(std::string& text, std::size_t joint) {
    struct Liaison {
        std::string_view word;
        std::string_view next;  ///< None for any vowel.
        std::string_view both;
    };
    static constexpr std::array<Liaison, 11> liaisons{{{"de ", "le ", "du "},
                                                       {"de ", "les ", "des "},
                                                       {"à ", "le ", "au "},
                                                       {"à ", "les ", "aux "},
                                                       {"de ", "", "d’"},
                                                       {"que ", "", "qu’"},
                                                       {"la ", "Bataille d", "la bataille d"},
                                                       {"camp ", "France", "camp français"},
                                                       {"camp ", "Prusse", "camp prussien"},
                                                       {"camp ", "Allemagne", "camp allemand"},
                                                       {"camp ", "Russie", "camp russe"}}};
    const std::string_view name = std::string_view(text).substr(joint);
    for (const auto& [word, next, both] : liaisons) {
        if (joint < word.size() || !(next.empty() ? startsWithVowel(name) : name.starts_with(next))) continue;
        const std::size_t start = joint - word.size();
        const std::string before = text.substr(start, word.size());
        if ((before != word && before != withCapital(word)) ||
            (start > 0 && text[start - 1] != ' ' && text[start - 1] != '('))
            continue;
        return void(
            text.replace(start, word.size() + next.size(), before == word ? std::string(both) : withCapital(both)));
    }
}

}  // namespace estafette
