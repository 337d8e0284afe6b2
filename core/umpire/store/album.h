#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/common/base/ids.h"
#include "core/common/base/time.h"

namespace estafette {

/// The umpire's note or photograph, for the report. It belongs to its battle or, failing that, to the day of its time
/// or, with neither, to the opening.
struct Annotation {
    std::int64_t id = 0;  ///< Nought until it is stored.
    std::optional<Time> time;
    BattleId battle;
    std::string text;
    std::string jpeg;
};

}  // namespace estafette
