#pragma once

#include "core/seat/knowledge/picture.h"
#include "core/seat/knowledge/view.h"

namespace estafette {

/// The clock, the weather and the sides, with nothing that is anyone's secret.
[[nodiscard]] View publicView(const Rules& rules, const Almanac& almanac, Told told = {});

[[nodiscard]] View seatView(const Picture& picture, Told told = {});

}  // namespace estafette
