#include "core/common/text/typed.h"

#include <fmt/format.h>

#include <algorithm>
#include <locale>
#include <regex>
#include <set>
#include <sstream>

#include "core/common/text/text.h"

namespace estafette {
namespace {

constexpr std::size_t longestTyped = 80;

/// From 1, or nought. Three letters of a name are enough, if they tell.
int monthNamed(const std::string& word) {
    static const std::vector<std::vector<std::string>> names{{"january", "janvier", "januar"},
                                                             {"february", "fevrier", "februar"},
                                                             {"march", "mars", "marz", "maerz"},
                                                             {"april", "avril"},
                                                             {"may", "mai"},
                                                             {"june", "juin", "juni"},
                                                             {"july", "juillet", "juli"},
                                                             {"august", "aout"},
                                                             {"september", "septembre"},
                                                             {"october", "octobre", "oktober"},
                                                             {"november", "novembre"},
                                                             {"december", "decembre", "dezember"}};
    std::set<int> found;
    for (int month = 1; const auto& spellings : names) {
        if (word.size() >= 3 &&
            std::ranges::any_of(spellings, [&](const std::string& name) { return name.starts_with(word); }))
            found.insert(month);
        ++month;
    }
    return found.size() == 1 ? *found.begin() : 0;
}

std::optional<Time> dateFrom(int year, int month, int day) {
    return parseTime(fmt::format("{:04}-{:02}-{:02}T00:00", year, month, day));
}

/// Takes the hour out of the text. False if there is one, and no day has it.
bool takeHour(std::string& text, std::optional<int>& minute) {
    static const std::regex midday(R"(\b(noon|midday|midi|mittags?)\b)", std::regex::icase);
    static const std::regex military(R"((\d{4},?\s(?:at )?)([01]\d|2[0-3])([0-5]\d)(?:\s?(?:hrs|hours|h))?$)",
                                     std::regex::icase);
    text = std::regex_replace(std::regex_replace(text, midday, "12:00"), military, "$1$2:$3");
    static const std::regex hour(
        R"((?:^|[\sT,])(\d{1,2})(?::(\d\d)(?::00)?|\s?h\s?(\d\d)?|\.(\d\d)(?=\s*(?:uhr|[ap]\.?m|$))|(?=\s*(?:uhr|[ap]\.?m)))\s*(uhr|[ap]\.?m\.?)?(?=[\s,]|$))",
        std::regex::icase);
    constexpr int noon = 12;
    std::smatch found;
    if (!std::regex_search(text, found, hour)) return true;
    int hours = std::stoi(found[1]);
    const std::string minutes = found[2].str() + found[3].str() + found[4].str();
    const std::string half = folded(found[5].str());
    const bool twelve = half == "am" || half == "pm";
    if (hours > (twelve ? noon : 23) || std::stoi('0' + minutes) >= minutesPerHour) return false;
    if (twelve) hours = hours % noon + (half == "pm" ? noon : 0);
    minute = hours * minutesPerHour + std::stoi('0' + minutes);
    text = found.prefix().str() + ' ' + found.suffix().str();
    return true;
}

}  // namespace

std::optional<double> readTypedNumber(std::string_view text) {
    static const std::regex number(R"([-+]?(\d+([.,]\d*)?|[.,]\d+)([Ee][-+]\d\d?)?)");
    static const std::regex grouped(R"([-+]?[1-9]\d{0,2},\d{3})");
    std::string bare = trimmed(text);
    if (bare.size() > longestTyped || !std::regex_match(bare, number) || std::regex_match(bare, grouped))
        return std::nullopt;
    std::ranges::replace(bare, ',', '.');
    std::istringstream stream(bare);
    stream.imbue(std::locale::classic());
    double value = 0;
    stream >> value;
    return value;
}

std::optional<bool> readTypedFlag(std::string_view text) {
    const std::string word = folded(text);
    if (word.empty() && !trimmed(text).empty()) {
        if (std::set<std::string>{"✓", "✔", "✔️", "✅", "☑", "☑️", "√", "×", "*", "?", "~", "≈"}.contains(trimmed(text)))
            return true;
        if (!std::set<std::string>{"-", "–", "—", "☐"}.contains(trimmed(text))) return std::nullopt;
    }
    if (std::set<std::string>{"yes", "y", "true", "x", "1", "oui", "vrai", "ja", "wahr"}.contains(word)) return true;
    if (std::set<std::string>{"", "no", "n", "false", "0", "non", "faux", "nein", "falsch"}.contains(word))
        return false;
    return std::nullopt;
}

TypedTime readTypedTime(std::string_view text) {
    static const std::regex part(R"((\d+)(?:st|nd|rd|th|er)?|[^\d\s,./-]+)");
    static const std::set<std::string> fillers{"at", "a", "um", "le", "am", "den", "the", "of", "on"};
    std::string rest = trimmed(text);
    TypedTime typed;
    if (rest.size() > longestTyped || !takeHour(rest, typed.minute)) return {};
    std::vector<int> numbers;
    int month = 0;
    for (std::sregex_iterator next(rest.begin(), rest.end(), part), end; next != end; ++next) {
        if ((*next)[1].matched && (*next)[1].length() <= 4) {
            numbers.push_back(std::stoi((*next)[1]));
        } else if (const std::string word = folded(next->str()); !fillers.contains(word)) {
            if (std::exchange(month, monthNamed(word)) != 0 || month == 0) return {};
        }
    }
    constexpr int firstYear = 1000;
    if (numbers.size() != (month == 0 ? 3U : 2U)) return {};
    if (std::max(numbers.front(), numbers.back()) < firstYear) refuse("input.short-year", text);
    if (numbers.front() >= firstYear) {
        typed.date = dateFrom(numbers.front(), month == 0 ? numbers[1] : month, numbers.back());
    } else if (month != 0) {
        typed.date = dateFrom(numbers.back(), month, numbers.front());
    } else {
        const auto dayFirst = dateFrom(numbers[2], numbers[1], numbers[0]);
        const auto monthFirst =
            rest.find('.') == std::string::npos ? dateFrom(numbers[2], numbers[0], numbers[1]) : std::nullopt;
        if (dayFirst && monthFirst && dayFirst != monthFirst)
            refuse("input.ambiguous-date", text, dateOf(*dayFirst), dateOf(*monthFirst));
        typed.date = dayFirst ? dayFirst : monthFirst;
    }
    if (!typed.date) refuse("input.no-such-day", text);
    return typed;
}

}  // namespace estafette
