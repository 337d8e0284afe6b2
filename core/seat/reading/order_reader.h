#pragma once

#include <functional>

#include "core/seat/planning/orders.h"
#include "core/seat/reading/places.h"

namespace estafette::reading {

/// What a line tells one pawn.
struct Written {
    GiveOrder order;
    bool hasSteps = false;  ///< Or else it only adds to what the pawn is to do, or says nothing new.
    bool retires = false;
    bool stanceIsForNow = false;  ///< It says "attack", and not "attack on contact".
};

/// Reads to the end of the line, or to a stop after which `beginsAnother` is true. Refuses whatever it cannot be sure
/// of.
[[nodiscard]] Written readOrderFor(const Pawn& pawn, Words& words, const Picture& picture, const Gazetteer& places,
                                   const std::function<bool()>& beginsAnother);

}  // namespace estafette::reading
