#pragma once

#include <array>
#include <map>
#include <string_view>
#include <vector>

#include "core/common/formats/spreadsheet.h"
#include "core/seat/knowledge/forces.h"
#include "core/umpire/scenario/reading.h"

namespace estafette {

/// The first four must be there.
ESTAFETTE_ENUM(Column, pawn, unit, type, count, bp, approximate, note)
constexpr std::size_t columnCount = 7;
constexpr std::size_t columnsNeeded = 4;

/// One unit's cells, by Column.
struct ForceRow {
    std::array<std::string, columnCount> cells;

    [[nodiscard]] std::string& operator[](Column column) { return cells.at(static_cast<std::size_t>(column)); }
    [[nodiscard]] const std::string& operator[](Column column) const {
        return cells.at(static_cast<std::size_t>(column));
    }
};
/// What each of a spreadsheet's columns is, if anything.
using Columns = std::vector<std::optional<Column>>;
/// Each pawn, with the names that a spreadsheet may give it in place of its id.
using PawnNames = std::map<PawnId, std::vector<std::string>>;

[[nodiscard]] Spreadsheet readForcesSpreadsheet(std::string_view text);
/// By their headings, in English, French or German. A heading that says it outright comes before one that only may.
[[nodiscard]] Columns columnsOf(const Spreadsheet& sheet);
[[nodiscard]] ForceRow forceRowOf(const SpreadsheetRow& row, const Columns& columns);
[[nodiscard]] bool isTotal(const ForceRow& row);

// All that a cell could mean, whatever its case, accents and punctuation.
[[nodiscard]] std::vector<std::string> typesCalled(const Rules& rules, const std::string& cell);
[[nodiscard]] std::vector<PawnId> pawnsCalled(const PawnNames& pawns, const std::string& cell);

/// Another type than `taken` that the unit's name points to: "Chasseurs" is no cavalry for "3e chasseurs à pied".
[[nodiscard]] std::optional<std::string> typeByName(const Rules& rules, const ForceRow& row, const std::string& taken);

/// Each pawn's units. A blank BP is left 0.
[[nodiscard]] std::map<PawnId, std::vector<Unit>> readOrderOfBattle(std::string_view text, const Reading& reading,
                                                                    const PawnNames& pawns);

}  // namespace estafette
