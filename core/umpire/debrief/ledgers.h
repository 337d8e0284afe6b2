#pragma once

#include "core/umpire/debrief/chronicle.h"

/// CSV for spreadsheets: UTF-8 with a byte-order mark, and no cell that would be read as a formula.
namespace estafette::debrief {

/// A row for each unit in each battle. Where a comma is the decimal point, spreadsheets want ';' as `separator`.
[[nodiscard]] std::string lossesCsv(const Chronicle& chronicle, char separator);
[[nodiscard]] std::string dispatchesCsv(const Chronicle& chronicle, char separator);

}  // namespace estafette::debrief
