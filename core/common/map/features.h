#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/common/base/geometry.h"
#include "core/common/base/record.h"

namespace estafette {

ESTAFETTE_ENUM(FeatureKind, place, road, rail, river, border, forest, region, neutral, relief, label)
ESTAFETTE_ENUM(PlaceClass, city, town, village, pass)
ESTAFETTE_ENUM(WayClass, main, country, rail)
ESTAFETTE_ENUM(RiverClass, major, minor, stream)

/// Where a feature was written, for `estafette check`.
struct Source {
    std::string file;
    int line = 0;
};

struct Place {
    std::string name;
    Point at;
    PlaceClass rank = PlaceClass::village;
    bool station = false;
    Source source;
};

/// A road or railway between two places. Its line starts and ends exactly on them.
struct Way {
    WayClass kind = WayClass::country;
    std::size_t from = 0;
    std::size_t to = 0;
    Line line;
    Km drawn = 0;   ///< The line's length; positions along the way are measured in it.
    Km length = 0;  ///< What it is to march, which the map may override.
    Source source;
    Km adrift = 0;  ///< How far from its places the file drew its ends.

    [[nodiscard]] bool isRail() const { return kind == WayClass::rail; }
};

struct River {
    std::string name;
    RiverClass rank = RiverClass::minor;
    Line line;
};

struct Area {
    std::string name;
    std::vector<Line> rings;  ///< The outline, then its holes; each is closed.

    [[nodiscard]] bool holds(Point point) const;
};

struct SpotHeight {
    Point at;
    double metres = 0;
};

struct Lettering {
    std::string name;
    Point at;
};

/// Longitude and latitude as km on a flat sheet, true to scale along every parallel and along the origin's meridian.
struct Projection {
    bool lonLat = false;
    Point origin;

    [[nodiscard]] Point toKm(Point position) const;
};

/// A scanned map that the ground is drawn over.
struct Scan {
    std::shared_ptr<const std::string> jpeg;  ///< In base 64. None if there is no scan.
    Box covers;
};

/// Everything that a map's files say.
struct Features {
    std::string title;
    std::string credits;
    Projection projection;
    std::vector<Place> places;
    std::vector<Way> ways;
    std::vector<River> rivers;
    std::vector<Area> woods;
    std::vector<Area> regions;
    std::vector<Area> neutrals;
    std::vector<Line> borders;
    std::vector<SpotHeight> heights;
    std::vector<Lettering> lettering;
    Scan backdrop;
};

}  // namespace estafette
