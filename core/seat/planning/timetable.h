#pragma once

#include <vector>

#include "core/common/base/result.h"
#include "core/seat/knowledge/picture.h"

/// The arithmetic of the railway, shared by previews and by play.
namespace estafette {

/// Infantry first, with the engineers; then guns; then horse.
[[nodiscard]] std::vector<Load> loadsOf(const Rules& rules, const std::vector<Unit>& units);

/// Gives the first train that is free to a load going so far, and says when it leaves and is unloaded. The siding must
/// have a train.
Run bookTrain(const Rules& rules, Siding& siding, Time now, Km km);

/// The line between two stations, as the seat believes it to be.
[[nodiscard]] Result<Route> planLine(const Picture& picture, const std::string& from, const std::string& to);

/// A pawn's trains from the station at that point, behind those already waiting there.
[[nodiscard]] Result<std::vector<Train>> planJourney(const Picture& picture, const Pawn& pawn, const Step& step,
                                                     Point from, Time now);

}  // namespace estafette
