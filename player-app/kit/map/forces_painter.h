#pragma once

#include <vector>

#include "player-app/kit/map/lettering.h"
#include "player-app/kit/map/markers.h"
#include "player-app/kit/map/scene.h"

namespace estafette {

/// What lies along the ground: patrol squares, battles, routes, columns and couriers.
void paintMovements(QPainter& painter, Letterer& letterer, const Scene& scene, const Viewport& viewport);

/// Blocks, discs and flags.
void paintMarkers(QPainter& painter, const Scene& scene, const std::vector<Marker>& markers);

}  // namespace estafette
