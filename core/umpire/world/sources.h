#pragma once

#include <string>
#include <vector>

#include "core/common/formats/files.h"

namespace estafette {

/// The files that a campaign was started from. It keeps them, so that it opens the same on any machine.
struct Sources {
    Folder map;
    Folder rules;
    Folder charts;
    Folder scenario;
    std::vector<std::string> variants;  ///< Those ticked.
};

}  // namespace estafette
