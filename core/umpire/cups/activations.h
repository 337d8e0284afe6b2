#pragma once

#include "core/umpire/cups/game.h"

namespace estafette::cup {

/// All of a side's that are in play, or will be as this turn's cup is filled.
[[nodiscard]] std::vector<Chit> markersOf(const Sight& sight);
[[nodiscard]] std::vector<Option> formationOptions(const Terms& terms, const std::vector<std::string>& ids);
/// Those with a marker among markersOf.
[[nodiscard]] std::vector<std::string> formationsOf(const Sight& sight);

}  // namespace estafette::cup
