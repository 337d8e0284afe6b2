#pragma once

#include "core/debrief/chronicle.h"

namespace estafette::debrief {

/// Every ride of every courier, and the letters that needed none. A side's edition has only what is in its seats'
/// outboxes and inboxes: no die, and no fate but that a letter came.
[[nodiscard]] std::vector<Missive> postOf(const World& world, const SideId& edition);

}  // namespace estafette::debrief
