#pragma once

#include <string>
#include <string_view>

namespace estafette {

/// All give composed UTF-8, with no byte-order mark.

/// What the character set has no letter for is replaced.
[[nodiscard]] std::string decodeAs(std::string_view bytes, const std::string& charset);
/// For TOML and JSON, which are Unicode by their standards: UTF-8, or whatever a byte-order mark says. Refuses any
/// other, naming the line.
[[nodiscard]] std::string decodeText(std::string_view bytes);
/// That which a spreadsheet was most likely saved in.
[[nodiscard]] std::string charsetOfSpreadsheet(std::string_view bytes);
/// Refuses a workbook. With no `charset` it takes the likeliest, and is as strict with UTF-8 as `decodeText`.
[[nodiscard]] std::string decodeSpreadsheet(std::string_view bytes, const std::string& charset = {});

}  // namespace estafette
