#pragma once

#include "player-app/kit/map/scene.h"
#include "player-app/kit/map/viewport.h"

class QPainter;
class QPen;

namespace estafette {

/// Paper, relief, woods, rivers, frontiers, roads and railways.
void paintGround(QPainter& painter, const Ground& ground, const Viewport& viewport);

/// With round ends and joints.
[[nodiscard]] QPen roundPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine);

}  // namespace estafette
