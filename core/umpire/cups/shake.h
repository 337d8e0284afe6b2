#pragma once

#include <algorithm>
#include <vector>

#include "core/umpire/cups/state.h"

namespace estafette::cup {

/// Lots run from 1 to this, so that two are seldom equal.
constexpr int lots = 1'000'000;

/// Puts a chit into a cup. Each has a lot of its own, so what else is in the cup never changes the order of any two.
inline void dropInto(std::vector<Chit>& cup, Chit chit) {
    const auto place = std::ranges::upper_bound(cup, chit.lot, {}, &Chit::lot);
    cup.insert(place, std::move(chit));
}

/// The cup must not be empty.
inline Chit drawFrom(std::vector<Chit>& cup) {
    Chit chit = std::move(cup.front());
    cup.erase(cup.begin());
    return chit;
}

}  // namespace estafette::cup
