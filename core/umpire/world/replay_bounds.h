#pragma once

#include <optional>

#include "core/common/base/time.h"

namespace estafette {

/// What a command may not do when it is given again, to put a day right.
struct ReplayBounds {
    std::optional<Time> horizon;  ///< The map is played no further.
    bool tablesOnly = false;      ///< No pawn comes into a battle, or leaves one.

    /// A command that has been given so is stored with this key, in case it has to be given a third time.
    static constexpr const char* mark = "tables_only";
};

}  // namespace estafette
