#pragma once

#include "player-app/kit/map/scene.h"
#include "player-app/kit/map/viewport.h"

class QPainter;

namespace estafette {

/// The one way that a map is drawn, whether for a screen, a page or a picture.
void paintMap(QPainter& painter, const Ground& ground, const Scene& scene, const Viewport& viewport);
/// All of that but `paintGround`, which takes most of the time and seldom changes.
void paintOverGround(QPainter& painter, const Ground& ground, const Scene& scene, const Viewport& viewport);

}  // namespace estafette
