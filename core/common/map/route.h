#pragma once

#include <vector>

#include "core/common/base/geometry.h"
#include "core/common/base/record.h"

namespace estafette {

ESTAFETTE_ENUM(Surface, road, field, wood)

constexpr int noWay = -1;

/// A straight piece of a route, from wherever the one before it ended.
struct Stretch {
    Point to;
    Km km = 0;  ///< To march, which a map may make more or less than it is drawn.
    Surface ground = Surface::road;
    int way = noWay;
    ESTAFETTE_FIELDS(to, km, ground, way)
};

/// Distances along a route are in km marched.
struct Route {
    Point from;
    std::vector<Stretch> stretches;
    ESTAFETTE_FIELDS(from, stretches)

    [[nodiscard]] Point end() const { return stretches.empty() ? from : stretches.back().to; }
    [[nodiscard]] Km length() const;
    [[nodiscard]] Point pointAt(Km along) const;
    /// The stretch that lies just ahead, or nothing at the end.
    [[nodiscard]] const Stretch* stretchAt(Km along) const;
    [[nodiscard]] Route part(Km start, Km stop) const;
    /// Round that part.
    [[nodiscard]] Box box(Km start, Km stop) const;
    [[nodiscard]] Route reversed() const;
    [[nodiscard]] Line line() const;
    /// How far along it comes nearest the point, and how near.
    [[nodiscard]] Nearest nearest(Point point) const;
    void append(const Route& next);
};

}  // namespace estafette
