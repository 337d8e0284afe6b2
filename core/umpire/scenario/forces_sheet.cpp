#include "core/umpire/scenario/forces_sheet.h"

#include <algorithm>
#include <cmath>
#include <regex>
#include <set>

#include "core/common/base/limits.h"
#include "core/common/text/encodings.h"
#include "core/common/text/text.h"
#include "core/common/text/typed.h"
#include "core/umpire/imports/workbook.h"
#include "core/umpire/imports/zip.h"
#include "core/umpire/scenario/unit_types.h"

namespace estafette {
namespace {

using Headings = std::vector<std::string>;

/// Folded, and the surest first.
const std::array<Headings, columnCount + 2> headings{
    {{"pawn", "pion", "spielstein", "colonne", "kolonne", "formation", "verband", "division", "div"},
     {"unit", "unite", "einheit", "truppenteil", "unitname", "units", "regiment", "regt", "name", "nom", "brigade"},
     {"type", "typ", "unittype", "typedunite", "trooptype", "kind"},
     {"count", "nombre", "anzahl", "nb", "zahl"},
     {"bp", "breakpoints", "pointsderupture", "bruchpunkte", "battlepoints", "pb"},
     {"approximate", "approximatif", "ungefahr", "geschatzt", "approx"},
     {"note", "notes", "remarque", "remarques", "bemerkung", "bemerkungen", "anmerkung", "notiz", "comment",
      "commentaire", "comments", "remarks"},
     {"men", "hommes", "mann", "troops", "effectives", "effectif", "effectifs", "presentforduty", "pfd", "strengthmen",
      "strength", "starke", "kopfstarke"},
     {"guns", "canons", "pieces", "geschutze", "kanonen", "cannon", "cannons"},
     {"quality", "qualite", "qualitat", "grade", "experience", "class", "morale", "moral"},
     {"weapon", "weapons", "armament", "armement", "waffe", "bewaffnung", "arms", "armedwith"},
     {"commander", "commandant", "kommandeur", "leader", "co", "chef", "officer", "colonel"},
     {"arm", "arme", "waffengattung", "truppengattung", "gattung", "branch"},
     {"side", "camp", "seite", "partei"}}};

bool isAHeading(const std::string& cell) {
    return armCounted(cell) || std::ranges::any_of(headings, [word = folded(cell)](const Headings& words) {
               return std::ranges::count(words, word) > 0;
           });
}

bool isForTheUmpire(const std::string& heading) {
    return holdsWord(heading, {"umpire", "umpires", "referee", "gm", "secret", "secrets", "private", "hidden",
                               "arbitre", "schiedsrichter", "geheim"});
}

/// "Strength" may as well be in bases or points.
bool holdsMen(const Spreadsheet& sheet, std::size_t column) {
    constexpr int fewest = 50;
    const std::string heading = folded(sheet.headings.cells[column]);
    return heading == "men" || heading == "hommes" || std::ranges::any_of(sheet.rows, [&](const SpreadsheetRow& row) {
               return column < row.cells.size() && readHeadCount(row.cells[column]) >= fewest &&
                      !holdsWord(row.cells.front(), {"total"});
           });
}

bool isNought(const std::string& cell) {
    return cell == "0" || cell == "-" || cell == "–" || cell == "—";
}

bool isDitto(const std::string& cell) {
    return cell == "\"" || cell == "〃" || cell == "”" || cell == "''" ||
           std::set<std::string>{"ditto", "do", "id", "idem", "dito"}.contains(folded(cell));
}

class RowTidier {
public:
    RowTidier(const ForcesSheet& sheet, const Columns& columns, const PawnNames& pawns)
        : sheet_(sheet), columns_(columns), pawns_(pawns), byHeadings_(std::ranges::count(columns, Column::pawn) == 0),
          banner_(sheet.name), pawn_(byHeadings_ || namesAPawn(sheet.name) ? sheet.name : "") {}

    /// Nothing for a heading or a total, which `passed` then explains.
    std::optional<ForceRow> tidy(const SpreadsheetRow& cells, Message& passed) {
        int counts = 0;
        ForceRow row = byColumn(cells, counts);
        const std::string& label = row[Column::unit].empty() ? row[Column::pawn] : row[Column::unit];
        const bool typeless = row[Column::type].empty() && (row[Column::arm].empty() || counts > 1);
        const bool counted = !(row[Column::count] + row[Column::men] + row[Column::guns] + row[Column::bp]).empty();
        const auto isTotal = [](const std::string& cell) {
            return holdsWord(
                cell, {"total", "totals", "subtotal", "totaux", "sum", "result", "resultat", "summe", "zwischensumme",
                       "gesamt", "gesamtsumme", "insgesamt", "ergebnis", "gesamtergebnis", "aggregate"});
        };
        if (row[Column::type].empty() &&
            (isTotal(label) || isTotal(row[Column::pawn]) || isTotal(cells.cells.front()))) {
            passed = msg("sheet.total-row");
            return std::nullopt;
        }
        if (typeless &&
            (!counted || (byHeadings_ && namesAPawn(label)) || (row[Column::unit].empty() && !label.empty()))) {
            passed = msg("sheet.heading-row", excerpt(label));
            takeHeading(row, label.empty() ? cells.cells.front() : label);
            return std::nullopt;
        }
        if (counts > 1) throw Refusal(msg("sheet.two-counts"), row.line);
        if (!row[Column::side].empty()) banner_ = row[Column::side];
        if (!row[Column::pawn].empty() && !isDitto(row[Column::pawn])) pawn_ = row[Column::pawn];
        if (isDitto(row[Column::type])) row[Column::type] = type_;
        type_ = row[Column::type];
        row[Column::pawn] = ofItsSide(pawn_);
        return row;
    }

private:
    [[nodiscard]] bool namesAPawn(const std::string& cell) const {
        return !cell.empty() && !pawnsCalled(pawns_, cell).empty();
    }

    void takeHeading(const ForceRow& row, const std::string& label) {
        const std::string& named = byHeadings_ ? label : row[Column::pawn];
        if (!row[Column::side].empty() ||
            (!named.empty() && !namesAPawn(named) && !holdsWord(named, {"brigade", "division", "corps", "korps"})))
            banner_ = row[Column::side].empty() ? named : row[Column::side];
        const bool within = !namesAPawn(named) && !pawn_.empty() && holdsWord(named, {"brigade", "bde", "brig"}) &&
                            !holdsWord(pawn_, {"brigade"});
        if (!named.empty() && !within) pawn_ = named;
    }

    /// Two sides may each have a "1st Division".
    const std::string& ofItsSide(const std::string& pawn) {
        const auto [known, fresh] = sided_.try_emplace({banner_, pawn}, pawn);
        if (!fresh || banner_.empty() || pawnsCalled(pawns_, pawn).size() < 2) return known->second;
        auto clues = wordsIn(banner_);
        clues.push_back(banner_);
        for (const std::string& clue : clues) {
            if (const auto found = pawnsCalled(pawns_, clue + ' ' + pawn); found.size() == 1)
                known->second = found.front().text;
        }
        return known->second;
    }

    /// "3", "3 bns" or "2,000 men", under a heading that may itself say of what.
    void takeCount(ForceRow& row, const std::string& heading, const std::string& cell) const {
        static const std::regex worded(R"(^(\d[\d.,' ]*?)\s*([^\d\s.,].*)$)");
        std::smatch parts;
        const bool saysOfWhat = cell.size() < limits::nameCharacters && std::regex_match(cell, parts, worded);
        const std::string word = saysOfWhat ? folded(parts.str(2)) : "";
        for (const Column other : {Column::men, Column::guns}) {
            if (std::ranges::count(headings.at(static_cast<std::size_t>(other)), word) > 0)
                return void(row[other] = parts.str(1));
        }

        const auto arm = armCounted(word)                                  ? armCounted(word)
                         : std::ranges::count(columns_, Column::count) > 1 ? armCounted(heading)
                                                                           : std::nullopt;
        row[Column::count] = armCounted(word) ? parts.str(1) : cell;
        if (arm) row[Column::arm] = nameOf(*arm);
    }

    [[nodiscard]] ForceRow byColumn(const SpreadsheetRow& cells, int& counts) const {
        ForceRow row{.line = cells.line};
        for (std::size_t i = 0; i < cells.cells.size(); ++i) {
            const std::string& cell = cells.cells[i];
            if (cell.empty()) continue;
            if (i >= columns_.size()) throw Refusal(msg("sheet.extra-cell", excerpt(cell)), cells.line);
            const std::string heading = i < sheet_.headings.cells.size() ? sheet_.headings.cells[i] : std::string();
            const bool mayBeNought = columns_[i] == Column::men || columns_[i] == Column::guns ||
                                     (columns_[i] == Column::count && std::ranges::count(columns_, Column::count) > 1);
            if (!columns_[i] || (mayBeNought && isNought(cell))) continue;
            if (columns_[i] == Column::further) {
                row.further.push_back({heading, cell});
            } else if (columns_[i] == Column::count) {
                takeCount(row, heading, cell);
                ++counts;
            } else {
                row[*columns_[i]] = cell;
            }
        }
        return row;
    }

    const ForcesSheet& sheet_;
    const Columns& columns_;
    const PawnNames& pawns_;
    bool byHeadings_;
    std::string banner_;  ///< The last words that may name a side.
    std::string pawn_;
    std::string type_;
    std::map<std::pair<std::string, std::string>, std::string> sided_;
};

std::string onOneLine(std::string cell) {
    std::ranges::replace_if(cell, [](char letter) { return letter == '\n' || letter == '\r' || letter == '\t'; }, ' ');
    return cell;
}

}  // namespace

ForcesSheet readForcesSpreadsheet(std::string_view text) {
    ForcesSheet sheet{readSpreadsheet(text, isAHeading)};
    if (sheet.rows.size() > limits::units) refuse("limit.units", limits::units);
    if (sheet.headings.cells.size() > limits::sheetColumns) {
        while (sheet.headings.cells.back().empty()) sheet.headings.cells.pop_back();
        if (sheet.headings.cells.size() > limits::sheetColumns) refuse("limit.columns", limits::sheetColumns);
    }
    for (std::string& heading : sheet.headings.cells) heading = onOneLine(heading);
    return sheet;
}

std::vector<ForcesSheet> readForcesFile(std::string_view bytes, const std::string& charset) {
    if (!Zip::isOne(bytes)) return {readForcesSpreadsheet(decodeSpreadsheet(bytes, charset))};
    std::vector<ForcesSheet> sheets;
    for (Worksheet& page : readWorkbook(bytes)) {
        for (auto& row : page.rows) std::ranges::transform(row, row.begin(), onOneLine);
        ForcesSheet sheet = readForcesSpreadsheet(decodeText(writeSpreadsheet(page.rows, '\t')));
        sheet.name = page.name;
        // What stands to the right of the headings is a jotting, and not the sign of a stray comma.
        for (const SpreadsheetRow& row : sheet.rows)
            sheet.headings.cells.resize(std::max(sheet.headings.cells.size(), row.cells.size()));
        if (!sheet.headings.cells.empty()) sheets.push_back(std::move(sheet));
    }
    const auto listsNoUnits = [](const ForcesSheet& sheet) {
        const Columns columns = columnsOf(sheet);
        const auto has = [&](Column column) { return std::ranges::count(columns, column) > 0; };
        return !has(Column::unit) || !(has(Column::type) || has(Column::count) || has(Column::men));
    };
    if (!std::ranges::all_of(sheets, listsNoUnits)) std::erase_if(sheets, listsNoUnits);
    if (sheets.empty()) sheets.emplace_back();
    return sheets;
}

Columns columnsOf(const Spreadsheet& sheet) {
    const auto& cells = sheet.headings.cells;
    Columns columns(cells.size());
    const auto has = [&](Column column) { return std::ranges::count(columns, column) > 0; };
    for (std::size_t column = 0; column < headings.size(); ++column) {
        for (const std::string& word : headings.at(column)) {
            const std::size_t at = std::ranges::find(cells, word, folded) - cells.begin();
            if (at == cells.size() || (static_cast<Column>(column) == Column::men && !holdsMen(sheet, at))) continue;
            columns[at] = static_cast<Column>(column);
            break;
        }
    }
    if (!has(Column::type)) std::ranges::replace(columns, std::optional(Column::arm), std::optional(Column::type));
    const auto brigade = std::ranges::find(cells, "brigade", folded);
    if (!has(Column::pawn) && brigade != cells.end() && !columns[brigade - cells.begin()])
        columns[brigade - cells.begin()] = Column::pawn;
    const bool counted = has(Column::count);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (!columns[i] && !counted && armCounted(cells[i])) columns[i] = Column::count;
    }
    if (std::ranges::none_of(columns, [](const auto& one) { return one.has_value(); })) return columns;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (!columns[i] && !cells[i].empty() && !isForTheUmpire(cells[i])) columns[i] = Column::further;
    }
    return columns;
}

std::vector<ForceRow> forceRowsOf(const ForcesSheet& sheet, const Columns& columns, const PawnNames& pawns,
                                  const std::string& file, Problems& problems) {
    RowTidier tidier(sheet, columns, pawns);
    std::vector<ForceRow> rows;
    for (const SpreadsheetRow& cells : sheet.rows) {
        problems.attempt(file, [&] {
            Message passed;
            auto row = tidier.tidy(cells, passed);
            row ? rows.push_back(*std::move(row)) : problems.warn(file, cells.line, passed);
        });
    }
    return rows;
}

std::vector<std::string> furtherHeadings(const std::vector<ForceRow>& forces) {
    std::vector<std::string> all;
    for (const ForceRow& row : forces) {
        for (const Particular& one : row.further) {
            if (std::ranges::count(all, one.heading) == 0) all.push_back(one.heading);
        }
    }
    return all;
}

std::vector<std::vector<std::string>> cellsOf(const std::vector<ForceRow>& forces) {
    const std::vector<std::string> further = furtherHeadings(forces);
    const bool hinted = std::ranges::any_of(forces, [](const ForceRow& row) { return !row[Column::arm].empty(); });
    const std::ptrdiff_t known = std::ptrdiff_t{columnCount} + (hinted ? 1 : 0);
    std::vector<std::vector<std::string>> rows{{namesOf<Column>().begin(), namesOf<Column>().begin() + known}};
    std::ranges::copy(further, std::back_inserter(rows.front()));
    for (const ForceRow& row : forces) {
        auto& cells = rows.emplace_back(row.cells.begin(), row.cells.begin() + known);
        // A blank would be taken for the pawn above.
        if (cells.front().empty()) cells.front() = "?";
        for (const std::string& heading : further) {
            const auto found = std::ranges::find(row.further, heading, &Particular::heading);
            cells.push_back(found == row.further.end() ? "" : found->text);
        }
        std::ranges::transform(cells, cells.begin(), onOneLine);
    }
    return rows;
}

std::vector<PawnId> pawnsCalled(const PawnNames& pawns, const std::string& cell) {
    if (pawns.contains({cell})) return {{cell}};
    const std::string word = folded(cell);
    std::vector<PawnId> byId;
    std::vector<PawnId> byName;
    for (const auto& [id, names] : pawns) {
        if (folded(id.text) == word) byId.push_back(id);
        if (std::ranges::count(names, word, folded) > 0) byName.push_back(id);
    }
    return byId.empty() ? byName : byId;
}

std::optional<int> readHeadCount(const std::string& cell) {
    static const std::regex figure(
        R"((?:~|ca?\.? ?|about |env\.? ?)?(\d{1,3}(?:(?:[.,' ]|\xC2\xA0|\xE2\x80[\x99\xAF])\d{3})?|\d{1,6})(?:[.,]0)?(?: ?(?:men|hommes|h\.?|Mann|guns?))?)");
    // A spreadsheet may write 1500 as 1.50E+03.
    if (const auto number = cell.find_first_of("Ee") == std::string::npos ? std::nullopt : readTypedNumber(cell))
        return *number >= 0 && *number < 1e6 && *number == std::floor(*number)
                   ? std::optional(static_cast<int>(*number))
                   : std::nullopt;
    std::smatch found;
    if (cell.size() > limits::nameCharacters || !std::regex_match(cell, found, figure)) return std::nullopt;
    std::string digits = found.str(1);
    std::erase_if(digits, [](char letter) { return letter < '0' || letter > '9'; });
    return std::stoi(digits);
}

}  // namespace estafette
