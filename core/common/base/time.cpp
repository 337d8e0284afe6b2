#include "core/common/base/time.h"

#include <algorithm>
#include <chrono>

namespace estafette {
namespace {

std::chrono::year_month_day calendarOf(Time time) {
    return {std::chrono::sys_days{std::chrono::days{(time.minutes - time.minuteOfDay()) / minutesPerDay}}};
}

std::string monthNumber(Time time) {
    return std::to_string(static_cast<unsigned>(calendarOf(time).month()));
}
Message dayNumber(Time time) {
    const auto day = static_cast<unsigned>(calendarOf(time).day());
    return day == 1 ? msg("time.first") : argument(day);
}

}  // namespace

std::optional<Time> parseTime(std::string_view text) {
    constexpr std::string_view shape = "0000-00-00T00:00";
    if (text.size() == shape.size() + 3 && text.ends_with(":00")) text.remove_suffix(3);
    const auto fits = [](char got, char wanted) { return wanted == '0' ? got >= '0' && got <= '9' : got == wanted; };
    if (!std::ranges::equal(text, shape, fits)) return std::nullopt;
    const auto number = [&](std::size_t at, std::size_t size) { return std::stoi(std::string(text.substr(at, size))); };
    const auto date = std::chrono::year{number(0, 4)} / number(5, 2) / number(8, 2);
    const int hour = number(11, 2);
    const int minute = number(14, 2);
    constexpr int lastYear = 3000;  // Keeps the minutes within an int.
    if (!date.ok() || number(0, 4) > lastYear || hour > 23 || minute >= minutesPerHour) return std::nullopt;
    const auto days = static_cast<int>(std::chrono::sys_days{date}.time_since_epoch().count());
    return Time{days * minutesPerDay + hour * minutesPerHour + minute};
}

IsoLetters isoLetters(Time time) {
    IsoLetters letters{};
    std::ranges::copy(std::string_view("0000-00-00T00:00"), letters.begin());
    const auto endAt = [&](std::size_t place, unsigned number) {
        for (; number > 0; number /= 10) letters.at(place--) = static_cast<char>('0' + number % 10);
    };
    const auto date = calendarOf(time);
    endAt(3, static_cast<unsigned>(std::clamp(static_cast<int>(date.year()), 0, 9999)));
    endAt(6, static_cast<unsigned>(date.month()));
    endAt(9, static_cast<unsigned>(date.day()));
    endAt(12, time.minuteOfDay() / minutesPerHour);
    endAt(15, time.minuteOfDay() % minutesPerHour);
    return letters;
}

std::string isoText(Time time) {
    const IsoLetters letters = isoLetters(time);
    return {letters.begin(), letters.end()};
}

std::string clockText(Time time) {
    const IsoLetters letters = isoLetters(time);
    return {letters.end() - std::string_view("00:00").size(), letters.end()};
}

Message dateOf(Time time) {
    return msg("time.date", dayNumber(time), msg("month." + monthNumber(time)),
               static_cast<int>(calendarOf(time).year()));
}

Message dayOf(Time time) {
    return msg("time.day", dayNumber(time), msg("short-month." + monthNumber(time)));
}

Message when(Time time) {
    return msg("time.dated", dayNumber(time), msg("short-month." + monthNumber(time)), clockText(time));
}

Message when(Time time, Time now) {
    return calendarOf(time) == calendarOf(now) ? argument(clockText(time)) : when(time);
}

}  // namespace estafette
