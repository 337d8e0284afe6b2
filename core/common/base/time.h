#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string>
#include <string_view>

#include "core/common/text/message.h"

namespace estafette {

/// A number of TT.
using Ticks = int;

constexpr int minutesPerHour = 60;
constexpr int minutesPerDay = 24 * minutesPerHour;

/// The campaign's local time, in minutes from the start of 1970.
struct Time {
    int minutes = 0;

    [[nodiscard]] int minuteOfDay() const { return (minutes % minutesPerDay + minutesPerDay) % minutesPerDay; }
    [[nodiscard]] Time plus(int more) const { return {minutes + more}; }
    auto operator<=>(const Time&) const = default;
};

/// Reads "1870-08-16T04:30", with or without ":00" seconds.
[[nodiscard]] std::optional<Time> parseTime(std::string_view text);
/// "1870-08-16T04:30"
[[nodiscard]] std::string isoText(Time time);
/// The same, without the cost of a string.
using IsoLetters = std::array<char, 16>;
[[nodiscard]] IsoLetters isoLetters(Time time);
/// "04:30"
[[nodiscard]] std::string clockText(Time time);
/// "16 August 1870"
[[nodiscard]] Message dateOf(Time time);
/// "16 Aug"
[[nodiscard]] Message dayOf(Time time);
/// "16 Aug 04:30"
[[nodiscard]] Message when(Time time);
/// "04:30" if that is on the same date as `now`, and else "17 Aug 04:30".
[[nodiscard]] Message when(Time time, Time now);

}  // namespace estafette
