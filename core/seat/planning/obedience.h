#pragma once

#include <vector>

#include "core/seat/knowledge/picture.h"

namespace estafette {

/// The places that a route runs through or beside.
[[nodiscard]] std::vector<std::string> placesPassed(const Map& map, const Line& route);

/// How this order, which passes these places, goes against the seat's directive. The umpire judges; these only prompt.
[[nodiscard]] std::vector<Message> conflictsOf(const Picture& picture, const Pawn& pawn, const Order& order,
                                               const std::vector<std::string>& passes);
/// The same, for the last order that the seat wrote for the pawn.
[[nodiscard]] std::vector<Message> conflictsOf(const Picture& picture, const Pawn& pawn);

}  // namespace estafette
