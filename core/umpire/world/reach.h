#pragma once

#include <set>
#include "core/common/base/ids.h"

namespace estafette {

struct Event;
struct World;

/// How far the effects of some events go: what must be settled after them, and whose views may have changed.
struct Reach {
    bool field = false;         ///< Anything at all may have changed.
    bool tables = field;        ///< And that may be who has which units, or what is at a table.
    bool news = false;          ///< What some seat knows of the field.
    std::set<PawnId> ordered;   ///< Pawns that have new orders or routes, which concern no other.
    std::set<GeneralId> seats;  ///< The only ones whose views may differ, unless `field`.

    /// Before it is applied. One that is not known to be a small thing reaches the whole field.
    [[nodiscard]] static Reach of(const World& world, const Event& event);
    void include(const Reach& other);
};

}  // namespace estafette
