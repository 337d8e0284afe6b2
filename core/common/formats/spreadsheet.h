#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace estafette {

struct SpreadsheetRow {
    int line = 0;
    std::vector<std::string> cells;  ///< Trimmed.
};

/// Under its row of headings.
struct Spreadsheet {
    SpreadsheetRow headings;
    std::vector<SpreadsheetRow> rows;
};

/// Reads CSV as spreadsheets save or copy it: with commas, semicolons or tabs, titles above the headings, and blank
/// rows. The headings are the row near the top with most cells that pass the test, or else the first of the widest.

[[nodiscard]] Spreadsheet readSpreadsheet(std::string_view text,
                                          const std::function<bool(const std::string&)>& isHeading);

/// CSV in UTF-8, with the byte-order mark that Excel needs. A cell that would be taken for a formula is given an
/// apostrophe.
[[nodiscard]] std::string writeSpreadsheet(const std::vector<std::vector<std::string>>& rows, char separator);

}  // namespace estafette
