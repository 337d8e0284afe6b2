#pragma once

#include <functional>

#include "core/umpire/debrief/chronicle.h"
#include "core/umpire/host/host.h"

namespace estafette::debrief {

/// Told how much of some long work is done, and of how much. It may throw, to give the work up.
using Progress = std::function<void(int done, int all)>;

/// From the stored events. No rule is run. `edition` is a side's id or name, or empty for the whole truth.
[[nodiscard]] Chronicle chronicleOf(const Standing& host, const std::string& edition = {},
                                    const Progress& progress = {});

}  // namespace estafette::debrief
