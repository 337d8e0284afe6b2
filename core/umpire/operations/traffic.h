#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/umpire/world/world.h"

namespace estafette {

/// Friends farther apart than this never wait for each other.
constexpr Km roadRoom = 0.2;

/// A pawn in the middle of a TT.
struct Mover {
    const Pawn* pawn = nullptr;
    const Route* route = nullptr;  ///< While it is on the move.
    const Weather* weather = nullptr;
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
    Box reach;   ///< Its column stays within this.
    Box path;    ///< And its head, with room to spare.
    Km end = 0;  ///< Of its route.
    Km pace = 0;
    Km length = 0;  ///< Of its column, when strung out.

    /// Worked out only when it is wanted.
    [[nodiscard]] const Line& column() const;
    void lie(const Line& line) const {
        lying = line;
        lyingAt = along;
    }
    mutable Line lying;
    mutable Km lyingAt = along;
};

/// How far toward `wanted` the mover gets before it must wait for a friendly column that is moving along its road the
/// same way, or across it. It never waits for one that is waiting for it, at any remove, so there is no deadlock.
[[nodiscard]] Km clearRoad(std::vector<Mover>& movers, std::size_t index, Km wanted);

}  // namespace estafette
