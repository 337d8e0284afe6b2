#pragma once

#include "core/umpire/cups/terms.h"

namespace estafette::cup {

/// The counters in one hex, with the PF of each.
struct Stack {
    std::vector<int> infantry;
    int cavalry = 0;
    std::vector<int> artillery;
    bool oneBattery = false;  ///< All its guns are of one grand battery.
    int rallying = 0;         ///< PF that an infantry unit would gain.
};

/// None if it is allowed.
[[nodiscard]] std::vector<Message> objectionsTo(const Stacking& limits, const Stack& stack);

}  // namespace estafette::cup
