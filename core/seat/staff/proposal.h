#pragma once

#include "core/common/formats/node.h"
#include "core/seat/planning/orders.h"

namespace estafette {

/// A command that the staff would give, as a player would give it.
struct Proposal {
    Message text;
    Node command;
};

[[nodiscard]] Proposal propose(const Picture& picture, const GiveOrder& order);
[[nodiscard]] Proposal propose(const Pawn& pawn, Stance stance, const std::optional<Target>& toward = {});
[[nodiscard]] Proposal propose(const Picture& picture, const GeneralId& seat, const Directive& directive);

}  // namespace estafette
