#include "core/base/spreadsheet.h"

#include <csv.h>

#include <algorithm>

#include "core/base/message.h"
#include "core/base/text.h"

namespace estafette {
namespace {

struct Record {
    int line = 0;
    std::vector<std::string> cells;
};

/// The records that are not blank. The parser is fed a line at a time, so that each knows where it began.
std::vector<Record> split(std::string_view text, char delimiter) {
    struct State {
        std::vector<Record> records;
        Record current;
    } state;
    const auto onCell = [](void* bytes, std::size_t size, void* data) {
        static_cast<State*>(data)->current.cells.push_back(trimmed({static_cast<const char*>(bytes), size}));
    };
    const auto onRecord = [](int /*terminator*/, void* data) {
        auto& [records, current] = *static_cast<State*>(data);
        if (!std::ranges::all_of(current.cells, &std::string::empty)) records.push_back(current);
        current = {};
    };
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
    csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
    for (int line = 1; !text.empty(); ++line) {
        std::size_t size = std::min(text.find_first_of("\r\n"), text.size() - 1);
        size += text.substr(size).starts_with("\r\n") ? 2 : 1;
        if (state.current.line == 0) state.current.line = line;
        csv_parse(&parser, text.data(), size, onCell, onRecord, &state);
        text.remove_prefix(size);
    }
    const int lastLine = state.current.line;
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    const bool quoteLeftOpen = csv_fini(&parser, onCell, onRecord, &state) != 0;
    csv_free(&parser);
    if (quoteLeftOpen) throw Refusal(msg("sheet.open-quote"), lastLine);
    return state.records;
}

struct Header {
    char delimiter = ',';
    int line = 0;
    std::size_t matches = 0;
};

/// The line near the top, and the delimiter, that yield most of the required columns.
Header findHeader(std::string_view text, const std::vector<std::string>& required) {
    constexpr int linesSearched = 30;
    Header best;
    for (int line = 1; line <= linesSearched && !text.empty(); ++line) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        std::string bare(text.substr(0, end));
        std::erase(bare, '"');
        for (const char delimiter : {',', ';', '\t', '|'}) {
            for (const Record& record : split(bare, delimiter)) {
                const auto matches = static_cast<std::size_t>(std::ranges::count_if(required, [&](const auto& column) {
                    return std::ranges::find(record.cells, column, folded) != record.cells.end();
                }));
                if (matches > best.matches) best = {delimiter, line, matches};
            }
        }
        text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    }
    return best;
}

std::vector<std::string> columnsOf(const Record& header, const std::vector<std::string>& required,
                                   const std::vector<std::string>& known) {
    std::vector<std::string> columns;
    for (const auto& cell : header.cells) {
        const std::string column = folded(cell);
        if (!column.empty() && std::ranges::count(known, column) == 0) {
            throw Refusal(msg("sheet.unknown-column", excerpt(cell), suggestion(cell, known), listOf(known)),
                          header.line);
        }
        if (!column.empty() && std::ranges::count(columns, column) > 0) {
            throw Refusal(msg("sheet.repeated-column", cell), header.line);
        }
        columns.push_back(column);
    }
    for (const auto& column : required) {
        if (std::ranges::count(columns, column) == 0) throw Refusal(msg("sheet.missing-column", column), header.line);
    }
    return columns;
}

}  // namespace

std::vector<SpreadsheetRow> readSpreadsheet(std::string_view text, const std::vector<std::string>& required,
                                            const std::vector<std::string>& optional) {
    const Header header = findHeader(text, required);
    std::vector<Record> records = split(text, header.delimiter);
    std::erase_if(records, [&](const Record& record) { return record.line < header.line; });
    if (header.matches == 0 || records.empty()) throw Refusal(msg("sheet.no-header", listOf(required)), 1);

    std::vector<std::string> known = required;
    known.insert(known.end(), optional.begin(), optional.end());
    const auto columns = columnsOf(records.front(), required, known);

    std::vector<SpreadsheetRow> rows;
    for (const Record& record : records) {
        if (record.cells == records.front().cells) continue;  // The header, which a printout repeats on each page.
        SpreadsheetRow row{record.line, {}};
        for (const auto& column : known) row.cells[column];
        for (std::size_t i = 0; i < record.cells.size(); ++i) {
            if (i < columns.size() && !columns[i].empty()) {
                row.cells[columns[i]] = record.cells[i];
            } else if (i >= columns.size() && !record.cells[i].empty()) {
                throw Refusal(msg("sheet.extra-cell", excerpt(record.cells[i])), record.line);
            }
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

std::string writeSpreadsheet(const std::vector<std::vector<std::string>>& rows, char separator) {
    // A spreadsheet that expects another separator may start a cell after any of them, or on any line.
    const auto defused = [](const std::string& cell) {
        std::string safe;
        bool atStart = true;
        for (const char letter : cell) {
            if (atStart && std::string_view("=+-@").find(letter) != std::string_view::npos) safe += '\'';
            atStart = std::string_view(",;\t\r\n").find(letter) != std::string_view::npos ||
                      (atStart && (letter == ' ' || letter == '"'));
            safe += letter;
        }
        return safe;
    };
    std::string text = "\xEF\xBB\xBF";
    for (const auto& row : rows) {
        for (const std::string& cell : row) {
            if (&cell != row.data()) text += separator;
            const std::string safe = defused(cell);
            std::string quoted(csv_write(nullptr, 0, safe.data(), safe.size()), '\0');
            csv_write(quoted.data(), quoted.size(), safe.data(), safe.size());
            text += quoted;
        }
        text += "\r\n";
    }
    return text;
}

}  // namespace estafette
