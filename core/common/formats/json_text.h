#pragma once

#include <cmath>
#include <string>
#include <string_view>

/// What the JSON library's wrapper and JsonWriter share.
namespace estafette {

/// Whether it is written without a decimal point.
[[nodiscard]] inline bool isWhole(double number) {
    constexpr double exactIntegers = 9e15;
    return number == std::floor(number) && std::abs(number) < exactIntegers;
}

/// In quotes. Bytes that are not UTF-8 are replaced.
[[nodiscard]] std::string escapedJson(std::string_view text);

}  // namespace estafette
