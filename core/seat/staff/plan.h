#pragma once

#include "core/seat/knowledge/picture.h"
#include "core/seat/staff/proposal.h"

/// Automated generals: knowledge in, commands out. They remember nothing but what the seat itself has written, so a
/// player and the staff can take turns at a seat at any time.
namespace estafette {

/// What the staff would do now; nothing, if all is in hand. Of several stances for one pawn, the first that is allowed
/// is meant.
[[nodiscard]] std::vector<Proposal> planFor(const Picture& picture);

}  // namespace estafette
