#pragma once

#include "core/seat/knowledge/picture.h"

/// The morning on which a side's formations start one an hour, as one of its generals knows it.
namespace estafette {

/// The order in which they start is not settled yet, so this pawn may have to wait.
[[nodiscard]] bool awaitsItsHour(const Picture& picture, const Pawn& pawn);
/// The hour that he has been given for it, if that is still to come.
[[nodiscard]] std::optional<Time> hourToStart(const Picture& picture, const Pawn& pawn);

}  // namespace estafette
