#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/common/formats/files.h"
#include "core/common/formats/problems.h"
#include "core/common/rules/rules.h"

namespace estafette {

/// Reads a ruleset with those of its variants that are ticked, and the tactical charts. A variant that it does not
/// have is left to the caller. Gives nothing if there is an error.
[[nodiscard]] std::shared_ptr<const Rules> readRules(const Folder& folder, const Folder& charts,
                                                     const std::vector<std::string>& ticked, Problems& problems);

}  // namespace estafette
