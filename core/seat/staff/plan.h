#pragma once

#include "core/seat/knowledge/commands.h"
#include "core/seat/knowledge/picture.h"

/// Automated generals: knowledge in, commands out. They remember nothing but what the seat itself has written, so a
/// player and the staff can take turns at a seat at any time.
namespace estafette {

/// What the staff would do now; nothing, if all is in hand. Of several stances for one pawn, the first that is allowed
/// is meant.
[[nodiscard]] std::vector<SeatCommand> planFor(const Picture& picture);

/// Each command with its words: `text` and `command`.
[[nodiscard]] Node describePlan(const Picture& picture, const std::vector<SeatCommand>& plan);

}  // namespace estafette
