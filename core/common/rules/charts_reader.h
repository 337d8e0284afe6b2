#pragma once

#include "core/common/formats/files.h"
#include "core/common/formats/problems.h"
#include "core/common/rules/rules.h"

namespace estafette {

/// Reads `charts.toml` into the rules, whose types and nations must be known. False if there is an error.
[[nodiscard]] bool readCharts(const Folder& folder, Rules& rules, Problems& problems);

}  // namespace estafette
