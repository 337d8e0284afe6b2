#pragma once

#include "core/seat/knowledge/cup_view.h"
#include "core/seat/knowledge/picture.h"
#include "core/seat/staff/proposal.h"

/// How the staff play a scenario's card on the map.
namespace estafette {

/// Where daily goals decide, the exit that the scenario rates highest. None for a side that has no way out.
[[nodiscard]] const Landmark* routeOfEscape(const Picture& picture);

/// Answers to the seat's prompts, where the staff would change what stands.
[[nodiscard]] std::vector<Proposal> choicesFor(const Picture& picture, const CupView& card);

}  // namespace estafette
