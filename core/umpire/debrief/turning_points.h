#pragma once

#include "core/umpire/debrief/chronicle.h"

namespace estafette::debrief {

/// The weightiest of each kind, in order of time: orders that never came, letters that the enemy read, columns that
/// passed unseen, and troops who came just too late. They are found in the chronicle alone.
[[nodiscard]] std::vector<Highlight> turningPointsOf(const Chronicle& chronicle, const Map& map, const Rules& rules);

}  // namespace estafette::debrief
