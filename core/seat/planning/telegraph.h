#pragma once

#include <functional>
#include "core/seat/knowledge/picture.h"

namespace estafette {

/// House rule, as a variant: whether each of two generals is near a station, and uncut track with no enemy near it
/// joins the two. `war` gives the sites and the enemy's columns, as they are or as a seat believes them to be.
[[nodiscard]] bool isWired(const Map& map, const Rules& rules, Point from, Point to,
                           const std::function<std::pair<Overlay, std::vector<Line>>()>& war);

/// As far as the seat knows.
[[nodiscard]] bool seemsWired(const Picture& picture, Point from, Point to);

}  // namespace estafette
