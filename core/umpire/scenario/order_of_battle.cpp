#include "core/umpire/scenario/order_of_battle.h"

#include <algorithm>
#include <set>

#include "core/common/base/limits.h"
#include "core/common/text/typed.h"

namespace estafette {
namespace {

/// Folded, and the surest first.
const std::array<std::vector<std::string>, columnCount> headings{
    {{"pawn", "pion", "spielstein", "colonne", "kolonne", "formation", "verband", "division"},
     {"unit", "unite", "einheit", "truppenteil", "unitname", "regiment", "name", "nom"},
     {"type", "typ", "unittype", "typedunite", "truppengattung", "waffengattung", "arme", "gattung"},
     {"count", "nombre", "anzahl", "nb", "zahl", "battalions", "bataillons", "bataillone"},
     {"bp", "breakpoints", "pointsderupture", "bruchpunkte", "battlepoints", "pb"},
     {"approximate", "approximatif", "ungefahr", "geschatzt", "approx"},
     {"note", "notes", "remarque", "remarques", "bemerkung", "bemerkungen", "anmerkung", "notiz", "comment",
      "commentaire"}}};

int wholeIn(const ForceRow& row, Column column, int most) {
    const auto number = readTypedNumber(row[column]);
    if (!number || *number < 1 || *number > most || *number != std::floor(*number))
        refuse("scenario.bad-number", nameOf(column), 1, most, excerpt(row[column]));
    return static_cast<int>(*number);
}

/// The one that it could mean.
template <class Name>
Name onlyOne(const std::vector<Name>& found, const ForceRow& row, Column column,
             const std::function<std::vector<std::string>()>& known) {
    if (row[column].empty()) refuse("input.blank", nameOf(column));
    if (found.empty())
        refuse("scenario.unknown-name", nameOf(column), excerpt(row[column]), suggestion(row[column], known()));
    std::vector<std::string> names;
    names.reserve(found.size());
    for (const Name& one : found) names.push_back(spelling(one));
    if (found.size() > 1) refuse("input.ambiguous", excerpt(row[column]), listOf(names));
    return found.front();
}

class ForcesReader {
public:
    ForcesReader(const Reading& reading, const PawnNames& pawns) : reading_(reading), pawns_(pawns) {}

    /// Every fault of the row is a problem.
    void read(const ForceRow& row, int line) {
        const auto attempt = [&](const std::function<void()>& part) {
            try {
                part();
            } catch (const Refusal& refusal) {
                reading_.problems.add(reading_.file, line, refusal.reason());
            }
        };
        Unit unit{.name = row[Column::unit], .note = row[Column::note], .rations = reading_.rules.supply.rationDays};
        if (isTotal(row)) return reading_.problems.warn(reading_.file, line, msg("sheet.total-row"));
        attempt([&] { requireNewName(unit.name); });
        attempt([&] {
            if (hasControlCharacter(unit.note)) refuse("input.control-character", "note");
        });
        attempt([&] { unit.ammunition = reading_.rules.types.at(unit.type = typeIn(row, line)).ammunition; });
        attempt([&] { unit.count = wholeIn(row, Column::count, mostCount); });
        attempt([&] { unit.fullBp = unit.lastingBp = row[Column::bp].empty() ? 0 : wholeIn(row, Column::bp, mostBp); });
        attempt([&] {
            const auto flag = readTypedFlag(row[Column::approximate]);
            if (!flag) refuse("scenario.bad-flag", "approximate", excerpt(row[Column::approximate]));
            unit.approximate = *flag;
        });
        unit.rolled = unit.fullBp == 0;
        attempt([&] { units[pawnIn(row)].push_back(unit); });
    }

    std::map<PawnId, std::vector<Unit>> units;

private:
    static constexpr int mostCount = 100;

    void requireNewName(const std::string& name) {
        if (name.empty()) refuse("input.blank", "unit");
        if (characterCount(name) > limits::nameCharacters) refuse("limit.characters", "unit", limits::nameCharacters);
        if (hasControlCharacter(name)) refuse("input.control-character", "unit");
        if (!names_.insert(name).second) refuse("input.repeated", "unit", name);
    }

    std::string typeIn(const ForceRow& row, int line) {
        const auto [known, fresh] = types_.try_emplace(row[Column::type]);
        if (fresh) known->second = typesCalled(reading_.rules, known->first);
        if (const auto other =
                known->second.size() == 1 ? typeByName(reading_.rules, row, known->second.front()) : std::nullopt) {
            // A type's own id is how the doubt is settled.
            if (known->second.front() != known->first)
                refuse("input.ambiguous", excerpt(row[Column::type]), listOf({known->second.front(), *other}));
            reading_.problems.warn(
                reading_.file, line,
                msg("sheet.named-otherwise", excerpt(row[Column::unit]), reading_.rules.types.at(known->first).name,
                    reading_.rules.types.at(*other).name));
        }
        return onlyOne(known->second, row, Column::type, [&] {
            std::vector<std::string> all;
            for (const auto& entry : reading_.rules.types) all.push_back(entry.first);
            for (const auto& entry : reading_.rules.types)
                std::ranges::copy(entry.second.also, std::back_inserter(all));
            return all;
        });
    }

    PawnId pawnIn(const ForceRow& row) {
        if (row[Column::pawn].empty()) refuse("sheet.blank-pawn");
        const auto [known, fresh] = owners_.try_emplace(row[Column::pawn]);
        if (fresh) known->second = pawnsCalled(pawns_, known->first);
        return onlyOne(known->second, row, Column::pawn, [&] {
            std::vector<std::string> all;
            for (const auto& entry : pawns_) all.push_back(entry.first.text);
            for (const auto& entry : pawns_) std::ranges::copy(entry.second, std::back_inserter(all));
            return all;
        });
    }

    const Reading& reading_;
    const PawnNames& pawns_;
    std::set<std::string> names_;
    std::map<std::string, std::vector<std::string>> types_;
    std::map<std::string, std::vector<PawnId>> owners_;
};

/// An unknown heading is only a warning, unless it looks like a slip for one that is not there.
void checkHeadings(const Spreadsheet& sheet, const Columns& columns, const Reading& reading) {
    const int line = std::max(1, sheet.headings.line);
    const auto& names = namesOf<Column>();
    if (std::ranges::count(columns, std::optional<Column>{}) == std::ssize(columns))
        throw Refusal(msg("sheet.no-header", listOf({names.begin(), names.begin() + columnsNeeded})), 1);
    std::vector<std::string> absent;
    for (std::size_t i = 0; i < columnCount; ++i) {
        if (std::ranges::count(columns, static_cast<Column>(i)) > 0) continue;
        absent.push_back(names[i]);
        if (i < columnsNeeded) reading.problems.add(reading.file, line, msg("sheet.missing-column", names[i]));
    }
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const std::string& heading = sheet.headings.cells[i];
        if (columns[i] || heading.empty()) continue;
        if (std::ranges::count(names, folded(heading)) > 0) {
            reading.problems.add(reading.file, line, msg("sheet.repeated-column", heading));
        } else if (const Message near = suggestion(heading, absent);
                   !near.key.empty() && folded(heading).size() > 2 && heading[0] == near.arguments.at(0).text[0]) {
            reading.problems.add(reading.file, line, msg("sheet.unknown-column", excerpt(heading), near));
        } else {
            reading.problems.warn(reading.file, line,
                                  std::ranges::count(absent, "bp") > 0 ? msg("sheet.ignored-no-bp", excerpt(heading))
                                                                       : msg("sheet.ignored-column", excerpt(heading)));
        }
    }
}

}  // namespace

Spreadsheet readForcesSpreadsheet(std::string_view text) {
    Spreadsheet sheet = readSpreadsheet(text, [](const std::string& cell) {
        return std::ranges::any_of(
            headings, [word = folded(cell)](const auto& words) { return std::ranges::count(words, word) > 0; });
    });
    if (sheet.rows.size() > limits::units) refuse("limit.units", limits::units);
    return sheet;
}

Columns columnsOf(const Spreadsheet& sheet) {
    const auto& cells = sheet.headings.cells;
    Columns columns(cells.size());
    for (std::size_t column = 0; column < columnCount; ++column) {
        for (const std::string& word : headings.at(column)) {
            const auto found = std::ranges::find(cells, word, folded);
            if (found == cells.end()) continue;
            columns[found - cells.begin()] = static_cast<Column>(column);
            break;
        }
    }
    return columns;
}

ForceRow forceRowOf(const SpreadsheetRow& row, const Columns& columns) {
    ForceRow read;
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        if (i >= columns.size() && !row.cells[i].empty())
            throw Refusal(msg("sheet.extra-cell", excerpt(row.cells[i])), row.line);
        if (const auto column = i < columns.size() ? columns[i] : std::nullopt) read[*column] = row.cells[i];
    }
    return read;
}

bool isTotal(const ForceRow& row) {
    static const std::set<std::string> words{"total", "totals", "subtotal", "totaux", "soustotal", "summe", "gesamt"};
    return row[Column::type].empty() &&
           (words.contains(folded(row[Column::pawn])) || words.contains(folded(row[Column::unit])));
}

std::vector<std::string> typesCalled(const Rules& rules, const std::string& cell) {
    if (rules.types.contains(cell)) return {cell};
    const auto isAlike = [word = foldedPlace(cell)](const std::string& name) {
        const std::string known = foldedPlace(name);
        constexpr std::size_t shortestStem = 4;
        return known == word || (word.size() >= shortestStem && (known == word + 's' || known + 's' == word ||
                                                                 known == word + "en" || known == word + 'e'));
    };
    std::vector<std::string> found;
    for (const auto& [id, type] : rules.types) {
        if (isAlike(id) || isAlike(type.name) || std::ranges::any_of(type.also, isAlike)) found.push_back(id);
    }
    return found;
}

std::optional<std::string> typeByName(const Rules& rules, const ForceRow& row, const std::string& taken) {
    const std::string word = folded(row[Column::type]);
    const std::string name = folded(row[Column::unit]);
    const auto says = [&](const std::string& part) { return name.find(part) != std::string::npos; };
    if (!says(word)) return std::nullopt;
    const bool onFoot = rules.types.at(taken).arm == Arm::cavalry && (says("bataillon") || says("battalion"));
    for (const auto& [id, type] : rules.types) {
        const auto isFuller = [&, foot = onFoot && type.arm == Arm::infantry](const std::string& other) {
            const std::string full = folded(other);
            return full.starts_with(word) && (foot || says(full));
        };
        if (id != taken && std::ranges::any_of(type.also, isFuller)) return id;
    }
    return std::nullopt;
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

std::map<PawnId, std::vector<Unit>> readOrderOfBattle(std::string_view text, const Reading& reading,
                                                      const PawnNames& pawns) {
    constexpr std::size_t mostProblems = 500;
    const Spreadsheet sheet = readForcesSpreadsheet(text);
    const Columns columns = columnsOf(sheet);
    checkHeadings(sheet, columns, reading);
    ForcesReader reader(reading, pawns);
    if (std::ranges::count_if(columns, [](const auto& one) { return one && *one <= Column::count; }) <
        std::ptrdiff_t{columnsNeeded})
        return {};
    const std::size_t before = reading.problems.all().size();
    for (const SpreadsheetRow& row : sheet.rows) {
        reading.problems.attempt(reading.file, [&] { reader.read(forceRowOf(row, columns), row.line); });
        if (reading.problems.all().size() - before >= mostProblems)
            throw Refusal(msg("workshop.too-many-problems", mostProblems), row.line);
    }
    return std::move(reader.units);
}

}  // namespace estafette
