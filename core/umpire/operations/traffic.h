#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/umpire/world/world.h"

namespace estafette {

/// A pawn in the middle of a TT.
struct Mover {
    const Pawn* pawn = nullptr;
    const Route* route = nullptr;  ///< While it is on the move.
    const Weather* weather = nullptr;
    Line column;
    Km along = 0;
    std::optional<Km> keepOff;
    std::optional<Circle> table;  ///< Where a pawn sent to a battle stops.
    bool barred = false;          ///< It came as near the enemy as it may.
    bool plays = false;           ///< Otherwise it only stands in the way.
    Km farthest = farAway;        ///< Along its route, before a broken bridge.
    /// Those near enough to be met in this TT, by their place in the list of movers.
    std::vector<std::size_t> friends;
    std::vector<std::size_t> enemies;
    std::optional<std::size_t> waitsFor;
};

/// How far toward `wanted` the mover gets before it must wait for a friendly column that is moving along its road the
/// same way, or across it. It never waits for one that is waiting for it, at any remove, so there is no deadlock.
[[nodiscard]] Km clearRoad(std::vector<Mover>& movers, std::size_t index, Km wanted);

}  // namespace estafette
