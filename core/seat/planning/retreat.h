#pragma once

#include <optional>
#include <vector>

#include "core/seat/knowledge/picture.h"

namespace estafette {

/// How much nearer the enemy a bend in the road may take a pawn that is withdrawing.
constexpr Km retreatSlack = 0.5;

using Enemies = std::vector<Point>;

[[nodiscard]] Enemies enemiesInSight(const Picture& picture);
[[nodiscard]] Km gapTo(const Enemies& enemies, const Line& line);

/// Whether this march ends farther from the enemy, and does not close with him on the way.
[[nodiscard]] bool leadsAway(const Picture& picture, const Pawn& pawn, const Step& step, const Enemies& enemies);

/// The shortest march that gets the pawn clear. A `desperate` one may pass close to the enemy.
[[nodiscard]] std::optional<Step> planRetreat(const Picture& picture, const Pawn& pawn, const Enemies& enemies,
                                              bool desperate);

}  // namespace estafette
