#include "core/common/text/text.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <map>
#include <numeric>

namespace estafette {
namespace {

icu::UnicodeString fromUtf8(std::string_view text) {
    return icu::UnicodeString::fromUTF8({text.data(), static_cast<int32_t>(text.size())});
}

std::string toUtf8(const icu::UnicodeString& text) {
    std::string bytes;
    return text.toUTF8String(bytes);
}

}  // namespace

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> last = row;
    std::vector<std::size_t> lastButOne = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        lastButOne.swap(last);
        last.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j < row.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], lastButOne[j - 2] + 1);
        }
    }
    return row.back();
}

std::string folded(std::string_view name) {
    UErrorCode status = U_ZERO_ERROR;
    auto text = icu::Normalizer2::getNFKDInstance(status)->normalize(fromUtf8(name).foldCase(), status);
    text.findAndReplace(u"œ", u"oe").findAndReplace(u"æ", u"ae");
    icu::UnicodeString kept;
    for (int32_t at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
        if (u_isalnum(text.char32At(at))) kept.append(text.char32At(at));
    }
    return toUtf8(kept);
}

std::string foldedPlace(std::string_view name) {
    static const std::map<std::string, std::string> inFull{{"st", "saint"}, {"ste", "sainte"}, {"s", "sur"}};
    std::string key;
    while (!name.empty()) {
        const std::size_t end = std::min(name.find_first_of(" -./_"), name.size());
        const std::string word = folded(name.substr(0, end));
        key += inFull.contains(word) ? inFull.at(word) : word;
        name.remove_prefix(std::min(name.size(), end + 1));
    }
    if (key.starts_with("sankt")) key.replace(0, 5, "saint");
    std::string bare;
    for (const char letter : key) {
        if (letter != 'e' || bare.empty() || std::string_view("aou").find(bare.back()) == std::string_view::npos)
            bare += letter;
    }
    return bare;
}

std::string trimmed(std::string_view text) {
    const auto whole = fromUtf8(text);
    int32_t start = 0;
    int32_t end = whole.length();
    while (start < end && u_isUWhiteSpace(whole[start])) ++start;
    while (end > start && u_isUWhiteSpace(whole[end - 1])) --end;
    return toUtf8(whole.tempSubStringBetween(start, end));
}

std::string withCapital(std::string_view text) {
    auto whole = fromUtf8(text);
    return whole.isEmpty() ? std::string()
                           : toUtf8(whole.replace(0, whole.moveIndex32(0, 1), u_totitle(whole.char32At(0))));
}

bool hasControlCharacter(std::string_view text) {
    return std::ranges::any_of(text, [](unsigned char letter) {
        return (letter < ' ' && letter != '\t' && letter != '\n' && letter != '\r') || letter == '\x7f';
    });
}

std::size_t characterCount(std::string_view utf8) {
    return static_cast<std::size_t>(fromUtf8(utf8).countChar32());
}

std::string excerpt(std::string_view text) {
    constexpr int32_t longest = 60;
    const auto whole = fromUtf8(text);
    const int32_t end = whole.moveIndex32(0, longest);
    return toUtf8(whole.tempSubString(0, end)) + (end < whole.length() ? "…" : "");
}

Message suggestion(std::string_view given, const std::vector<std::string>& known) {
    const std::string wanted = folded(excerpt(given));
    std::size_t least = wanted.size() / 3 + 2;
    Message nearest;
    for (const auto& name : known) {
        const std::size_t edits = editDistance(wanted, folded(name));
        if (edits < least && edits < wanted.size()) {
            least = edits;
            nearest = msg("input.did-you-mean", name);
        }
    }
    return nearest;
}

}  // namespace estafette
