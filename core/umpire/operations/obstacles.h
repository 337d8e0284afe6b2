#pragma once

#include "core/umpire/world/play.h"

/// What stops a train.
namespace estafette {

struct Obstacle {
    Km along = 0;
    bool enemy = false;  ///< Or else a cut.
};

/// The first on its route, between where it is and `wanted`.
[[nodiscard]] std::optional<Obstacle> obstacleBefore(const Play& play, const Train& train, Km wanted);

/// The seat hears what the driver saw there. Gives the news.
Message tellOfObstacle(Play& play, const GeneralId& seat, const std::string& train, Point at, bool enemy);

}  // namespace estafette
