#pragma once

#include <utility>
#include <vector>

#include "core/common/map/box_index.h"
#include "core/umpire/world/play.h"

namespace estafette {

/// Finds pawns by where their columns lie. Good until one moves.
class Proximity {
public:
    explicit Proximity(const World& world);

    /// Those whose columns may enter the box, in the order of their ids.
    [[nodiscard]] std::vector<const Pawn*> around(const Box& box, const SideId& except = {}) const;
    /// Those of other sides with some part within `range` of the line.
    [[nodiscard]] std::vector<const Pawn*> enemiesWithin(const SideId& side, const Line& line, Km range) const;

    [[nodiscard]] const World& world() const { return world_; }

private:
    struct Army {
        SideId side;
        std::vector<std::size_t> places;  ///< In `pawns_`.
        BoxIndex index;
    };

    const World& world_;
    std::vector<const Pawn*> pawns_;
    std::vector<Army> armies_;
};

/// Within a fortress of that side.
[[nodiscard]] bool isSheltered(const World& world, const SideId& side, Point at, Km margin = 0);

/// Whether two enemies within range are engaged. A fortress shelters its own, scouts are never engaged, and hunters
/// only by cavalry that has caught them.
[[nodiscard]] bool areEngaged(const World& world, const Rules& rules, const Pawn& one, const Pawn& other);

/// The enemy pawns that this one is engaged with.
[[nodiscard]] std::vector<const Pawn*> opponentsOf(const Rules& rules, const Proximity& proximity, const Pawn& pawn);

}  // namespace estafette
