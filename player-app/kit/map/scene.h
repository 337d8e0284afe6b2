#pragma once

#include <memory>

#include "core/common/map/map.h"
#include "core/seat/knowledge/view.h"
#include "player-app/kit/map/backdrop.h"

namespace estafette {

/// A map made ready to draw.
struct Ground {
    explicit Ground(std::shared_ptr<const Map> ground) : map(std::move(ground)), backdrop(map->backdrop) {}

    std::shared_ptr<const Map> map;

    Backdrop backdrop;
};

struct Layers {
    bool squares = true;
    bool routes = true;
    bool couriers = true;
};

/// What is drawn on the ground.
struct Scene {
    View view;
    Layers layers;
    PawnId selected;
    Preview draft;  ///< The order being written.
    bool onPaper = false;

    // In a replay.
    std::vector<Line> errors;  ///< From where a general thought a pawn was to where it was.
    std::vector<std::pair<Point, std::string>> callouts;
};

}  // namespace estafette
