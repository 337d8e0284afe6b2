#pragma once

#include <optional>

#include "core/common/formats/files.h"
#include "core/common/map/map.h"

namespace estafette::workshop {

/// One feature of a map that is being drawn, in km.
struct Shape {
    FeatureKind kind = FeatureKind::place;
    std::vector<Line> lines;  ///< A point is a line of one. An area has its outline, and then its holes.
    std::string name;
    std::string rank;  ///< Its `class`.
    std::string from;
    std::string to;
    bool station = false;
    std::optional<double> figure;  ///< A way's km to march, or a height or a hill's rise in metres.
    Km width = 0;                  ///< A ridge's.

    [[nodiscard]] Point at() const { return lines.front().front(); }
    [[nodiscard]] bool isWay() const { return kind == FeatureKind::road || kind == FeatureKind::rail; }
    [[nodiscard]] bool isArea() const {
        return kind == FeatureKind::forest || kind == FeatureKind::region || kind == FeatureKind::neutral ||
               (kind == FeatureKind::hill && width == 0) || (kind == FeatureKind::building && lines.front().size() > 1);
    }
};

struct MapDraft {
    std::string title;
    std::string credits;
    std::optional<Point> origin;  ///< The longitude and latitude of its nought, once anything has come in degrees.
    Scan scan;
    bool scanShown = true;  ///< To the players too.
    std::vector<Shape> shapes;
    std::shared_ptr<const std::string> heights;  ///< Its file of measured heights, if it has one.

    [[nodiscard]] const Shape* findPlace(const std::string& name) const;
    /// The place that is nearest, if one is within reach.
    [[nodiscard]] std::optional<std::size_t> placeNear(Point point, Km reach) const;
    /// The same of any shape. A point comes before a line, and a line before an area.
    [[nodiscard]] std::optional<std::size_t> shapeNear(Point point, Km reach) const;
    /// The same of a contour or a spot height, which `shapeNear` passes over.
    [[nodiscard]] std::optional<std::size_t> levelNear(Point point, Km reach) const;
    /// "Place 3".
    [[nodiscard]] std::string unusedName(const std::string& stem) const;

    /// Cuts the road or railway that passes there in two, at this place, so that others can join it.
    void joinWaysAt(const Shape& place, Km reach);
    /// The ends of a place's ways go with it.
    void movePoint(std::size_t shape, std::size_t line, std::size_t point, Point to);
    void rename(std::size_t shape, const std::string& name);
    /// A place's ways go too.
    void remove(std::size_t shape);
    /// About the nought.
    void enlarge(double factor);
};

[[nodiscard]] MapDraft draftOf(const Map& map, const Folder& files);
/// With one shape to a line, the first on `firstShapeLine`.
[[nodiscard]] Folder folderOf(const MapDraft& draft, bool inDegrees = false);
constexpr const char* shapesFile = "map.geojson";
constexpr int firstShapeLine = 2;

}  // namespace estafette::workshop
