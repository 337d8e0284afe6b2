#pragma once

#include <optional>

#include "core/seat/knowledge/commands.h"
#include "core/seat/knowledge/picture.h"

namespace estafette {

/// Why this pawn cannot make a deep reconnaissance, or hunt, if it cannot.
[[nodiscard]] std::optional<Message> barToMission(const Rules& rules, const Pawn& pawn, StepKind kind);

/// The order with each hunt aimed at where the seat last saw its contact. Refuses a contact that he does not have.
[[nodiscard]] GiveOrder aimed(const Picture& picture, GiveOrder order);

}  // namespace estafette
