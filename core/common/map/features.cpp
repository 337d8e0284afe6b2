#include "core/common/map/features.h"

#include <numbers>

namespace estafette {

bool Area::holds(Point point) const {
    bool inside = false;
    for (const Line& ring : rings) {
        for (std::size_t i = 1; i < ring.size(); ++i) {
            const Point a = ring[i - 1];
            const Point b = ring[i];
            if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)) {
                inside = !inside;
            }
        }
    }
    return inside;
}

Point Projection::toKm(Point position) const {
    if (!lonLat) return position;
    constexpr Km perDegree = 111.2;
    const double narrowing = std::cos(position.y * std::numbers::pi / 180);
    // Rounding to the metre hides the last digits of the cosine, which differ between platforms.
    return rounded(Point{(position.x - origin.x) * perDegree * narrowing, (position.y - origin.y) * perDegree});
}

}  // namespace estafette
