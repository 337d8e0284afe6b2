#pragma once

#include <map>

#include "core/umpire/scenario/reading.h"
#include "core/umpire/world/world.h"

namespace estafette {

/// Reads sides, generals and pawns, as yet without units. Gives the line of each pawn named, even a faulty one.
/// The dice for commanders' qualities are added to `dice`.
std::map<PawnId, int> readArmies(const Field& root, const Reading& reading, World& world, std::vector<Cast>& dice);

/// Gives each commander his briefing, and the starting positions of his side.
void briefCommanders(const Field& root, const Rules& rules, World& world);

}  // namespace estafette
