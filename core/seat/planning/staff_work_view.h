#pragma once

#include "core/seat/knowledge/picture.h"
#include "core/seat/knowledge/view.h"

namespace estafette {

/// The seat's trains, works, landmarks, report and what it has heard of the guns.
void addStaffWork(const Picture& picture, View& view, ViewParts& parts);

[[nodiscard]] TrainView trainView(const Train& train);
[[nodiscard]] WorkView workView(const Map& map, const Rules& rules, Time now, const Work& work);
[[nodiscard]] std::vector<SiteView> siteViews(const Map& map, const Rules& rules, const std::vector<Site>& sites);
[[nodiscard]] LandmarkView landmarkView(const Almanac& almanac, const Landmark& landmark);
[[nodiscard]] VerdictView verdictView(const Almanac& almanac, const Verdict& verdict);

}  // namespace estafette
