#pragma once

#include <optional>
#include <string_view>

#include "core/common/base/time.h"

/// Values as people type them, in English, French or German.
namespace estafette {

/// "2.5" or "2,5". Nothing for one such as "1,250", whose comma could part thousands.
[[nodiscard]] std::optional<double> readTypedNumber(std::string_view text);
/// A blank is no.
[[nodiscard]] std::optional<bool> readTypedFlag(std::string_view text);

struct TypedTime {
    std::optional<Time> date;  ///< Its midnight. Nothing if the text is not understood.
    std::optional<int> minute;

    [[nodiscard]] std::optional<Time> withHour() const {
        return date && minute ? std::optional(date->plus(*minute)) : std::nullopt;
    }
};

/// "16 August 1870 4:30", "16/08/1870 4h30", "Aug 16, 1870 4 pm", "16.8.1870, 4 Uhr". Refuses a day that the calendar
/// lacks, a year without its century, and a date in figures whose day and month could be the other way round (with
/// points they never are).
[[nodiscard]] TypedTime readTypedTime(std::string_view text);

}  // namespace estafette
