#pragma once

#include <QPolygonF>
#include <QRectF>

#include "core/common/base/geometry.h"

namespace estafette {

/// Which part of the map is drawn, and how large.
struct Viewport {
    Point centre;
    double scale = 1;  ///< Pixels to the km.
    QSizeF size;

    bool operator==(const Viewport&) const = default;

    [[nodiscard]] QRectF rect() const { return {QPointF(), size}; }
    [[nodiscard]] QPointF toScreen(Point point) const {
        return {size.width() / 2 + (point.x - centre.x) * scale, size.height() / 2 - (point.y - centre.y) * scale};
    }
    [[nodiscard]] QPolygonF toScreen(const Line& line) const {
        QPolygonF points;
        points.reserve(static_cast<qsizetype>(line.size()));
        for (const Point point : line) points.append(toScreen(point));
        return points;
    }
    [[nodiscard]] Point toMap(QPointF pixel) const {
        return {centre.x + (pixel.x() - size.width() / 2) / scale, centre.y - (pixel.y() - size.height() / 2) / scale};
    }
    [[nodiscard]] Box box() const { return {toMap(rect().bottomLeft()), toMap(rect().topRight())}; }
};

}  // namespace estafette
