#pragma once

#include "core/seat/knowledge/picture.h"
#include "core/seat/staff/proposal.h"

namespace estafette {

/// The orders and stances that this seat's own pawns still need, to carry out the task.
[[nodiscard]] std::vector<Proposal> leadPawns(const Picture& picture, const Directive& task);

}  // namespace estafette
