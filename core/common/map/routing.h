#pragma once

#include <vector>

#include "core/common/base/result.h"
#include "core/common/map/map.h"
#include "core/common/map/route.h"

namespace estafette {

/// A break in one road or railway.
struct Cut {
    int way = noWay;
    Point at;
    ESTAFETTE_FIELDS(way, at)
    bool operator==(const Cut&) const = default;
};

/// A bridge built in the field, between two points on opposite banks.
struct Span {
    Point near;
    Point far;
    ESTAFETTE_FIELDS(near, far)
    bool operator==(const Span&) const = default;
};

/// What war has done to the map, as it truly is or as one general believes it to be.
struct Overlay {
    std::vector<Cut> cuts;
    std::vector<Span> spans;
    std::vector<Circle> closed;
};

/// Pace off the road, as a share of pace on it.
struct Going {
    double field = 1;
    double wood = 1;
};

ESTAFETTE_ENUM(Travel, road, offRoad, rail)

/// The quickest way. By road, it crosses fields only to reach a road and to leave the last one. Off road, it keeps as
/// straight as rivers and closed ground allow.
[[nodiscard]] Result<Route> findRoute(const Map& map, const Overlay& overlay, const Going& going, Travel travel,
                                      Point from, Point to);

[[nodiscard]] bool isFieldBridge(const Stretch& stretch);

/// How far along the route, from `along` on, it first meets a cut or a field bridge that is not there.
[[nodiscard]] std::optional<Km> firstBreak(const Map& map, const Overlay& overlay, const Route& route, Km along);

/// For each point, whether a road joins it to any of the sources.
[[nodiscard]] std::vector<bool> joinedByRoad(const Map& map, const Overlay& overlay, const std::vector<Point>& sources,
                                             const std::vector<Point>& points);

/// Whether troops can walk straight from one point to the other.
[[nodiscard]] bool isOpenGround(const Map& map, const Overlay& overlay, Point from, Point to);

/// Straight across country, whatever is in the way.
[[nodiscard]] Route acrossCountry(const Map& map, Point from, Point to);

/// Far beyond all that is drawn on it.
[[nodiscard]] bool isOffTheMap(const Map& map, Point point);

}  // namespace estafette
