#pragma once

#include "core/seat/knowledge/commands.h"
#include "core/seat/knowledge/picture.h"

namespace estafette {

/// The orders and stances that this seat's own pawns still need, to carry out the task.
[[nodiscard]] std::vector<SeatCommand> leadPawns(const Picture& picture, const Directive& task);

}  // namespace estafette
