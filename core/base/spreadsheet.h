#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace estafette {

struct SpreadsheetRow {
    int line = 0;
    std::map<std::string, std::string> cells;  ///< By column, trimmed; every known column is present.
};

/// Reads CSV as spreadsheets save it: with commas, semicolons or tabs, titles above the header, blank rows, and
/// columns in any order and case. Refuses a missing required column, and a column that it does not know.
[[nodiscard]] std::vector<SpreadsheetRow> readSpreadsheet(std::string_view text,
                                                          const std::vector<std::string>& required,
                                                          const std::vector<std::string>& optional);

/// CSV in UTF-8, with the byte-order mark that Excel needs. A cell that would be taken for a formula is given an
/// apostrophe.
[[nodiscard]] std::string writeSpreadsheet(const std::vector<std::vector<std::string>>& rows, char separator);

}  // namespace estafette
