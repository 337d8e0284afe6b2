#pragma once

#include "player-app/kit/map/lettering.h"
#include "player-app/kit/map/scene.h"

namespace estafette {

/// What the campaign has put on the ground: fortresses, depots, objectives and exits; works and ruins; the sound of
/// guns.
void paintFeatures(QPainter& painter, Letterer& letterer, const Map& map, const Scene& scene, const Viewport& viewport);

/// Trains that are loading, running or unloading.
void paintTrains(QPainter& painter, const Scene& scene, const Viewport& viewport);

/// For a tooltip: whatever of these is at that pixel, a line each.
[[nodiscard]] QStringList featuresAt(const View& view, const Viewport& viewport, QPointF pixel);

}  // namespace estafette
