#pragma once

#include "core/seat/knowledge/picture.h"

namespace estafette {

/// The next stage of an order's way down the chain of command.
struct Leg {
    enum class Kind : std::uint8_t {
        atOnce,  ///< The pawn takes it from its own general.
        beside,  ///< It is handed to a subordinate: no ride and no die.
        ride,
    };
    Kind kind = Kind::atOnce;
    const General* to = nullptr;  ///< Nothing when it goes to the pawn itself.
    Point destination;
    Ticks ticks = 0;  ///< Before any die.
};

/// Nothing unless the holder is the pawn's general, or above him within this seat's command.
[[nodiscard]] std::optional<Leg> nextLeg(const Picture& picture, const GeneralId& holder, const Pawn& pawn);

/// How long the seat's order should take to reach the pawn, if nobody moves and no courier is late.
[[nodiscard]] Ticks orderDelay(const Picture& picture, const Pawn& pawn);

}  // namespace estafette
