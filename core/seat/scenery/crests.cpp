#include "core/seat/scenery/crests.h"

#include "core/common/map/outlines.h"

namespace estafette {
namespace {

constexpr std::size_t mostCrests = 6;
/// In metres, on each side: more than a rider's height.
constexpr double leastFall = 4;

Point leftOf(Point way) {
    return {-way.y, way.x};
}

class CrestFinder {
public:
    CrestFinder(const Raster<float>& heights, Raster<float> built, const Lattice& lattice)
        : heights_(heights), free_(std::move(built)), lattice_(lattice), reach_(4.5 * lattice.inch) {}

    std::vector<Line> find() {
        std::vector<std::pair<double, Point>> starts;
        for (int y = 0; y < free_.rows; y += 2) {
            for (int x = 0; x < free_.columns; x += 2) {
                if (free_.at(x, y) > 0) starts.emplace_back(-heights_.at(x, y), free_.pointOf(x, y));
            }
        }
        std::ranges::stable_sort(starts, {}, [](const auto& one) { return one.first; });
        const Line compass = sampled({{1, 0}, {1, 1}, {-1, 1}, {-1, 0.5}}, 0.5);
        std::vector<Line> crests;
        for (const auto& start : starts) {
            Point at = start.second;
            if (free_.nearest(at) == 0 || crests.size() == mostCrests) continue;
            const Point way =
                heading({}, std::ranges::max(compass, {}, [&](Point one) { return fallAt(at, heading({}, one)); }));
            // The summit may lie between two of the starts.
            at = summitAcross(at, way);
            if (free_.nearest(at) == 0 || fallAt(at, way) < leastFall || summitAcross(at, way) != at) continue;
            Line line = followed(at, way * -1);
            std::ranges::reverse(line);
            const Line onward = followed(at, way);
            line.insert(line.end(), onward.begin() + 1, onward.end());
            const bool worthIt = lengthOf(line) >= 7 * lattice_.inch;
            const Km clear = worthIt ? reach_ : lattice_.inch;
            free_.within(boxOf(line).grown(clear), [&](float& one, Point there) {
                one = one > 0 && nearestOn(line, there).gap > clear ? one : 0;
            });
            if (worthIt) crests.push_back(simplified(line, lattice_.inch / 4));
        }
        return crests;
    }

private:
    /// The lesser of the two sides'.
    [[nodiscard]] double fallAt(Point at, Point way) const {
        const Point aside = leftOf(way) * reach_;
        return heights_.blended(at) - std::max(heights_.blended(at + aside), heights_.blended(at - aside));
    }

    [[nodiscard]] Point summitAcross(Point at, Point way) const {
        const Point aside = leftOf(way) * (lattice_.inch / 2);
        return std::ranges::max({at, at + aside, at - aside}, {}, [&](Point one) { return heights_.blended(one); });
    }

    [[nodiscard]] Line followed(Point at, Point way) const {
        Line line{at};
        for (;;) {
            const Point next = summitAcross(at + way * (1.5 * lattice_.inch), way);
            way = heading({}, way + heading(at, next));
            const bool looped = line.size() > 3 && isWithin({line.begin(), line.end() - 2}, next, lattice_.inch);
            if (looped || lattice_.isOnTheEdge(next) || free_.nearest(next) == 0 || fallAt(next, way) < leastFall)
                return line;
            line.push_back(at = next);
        }
    }

    const Raster<float>& heights_;
    Raster<float> free_;  ///< Above nought where a crest may yet be marked.
    const Lattice& lattice_;
    Km reach_;
};

}  // namespace

std::vector<Line> crestsOf(Raster<float> heights, Raster<float> built, const Lattice& lattice) {
    heights.blur(lattice.spread(1.2));
    return CrestFinder(heights, std::move(built), lattice).find();
}

std::vector<Line> steepPartsOf(const Line& outline, const Raster<float>& heights, const Lattice& lattice) {
    constexpr double steep = 125;  // Metres in a km.
    constexpr Km run = 0.08;
    const Line points = sampled(outline, lattice.inch / 2);
    std::vector<Line> parts{{}};
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Point middle = between(points[i - 1], points[i], 0.5);
        const Point up = leftOf(heading(points[i - 1], points[i])) * run;
        if (!lattice.isOnTheEdge(middle) &&
            heights.blended(middle + up) - heights.blended(middle - up) >= steep * 2 * run) {
            if (parts.back().empty()) parts.back().push_back(points[i - 1]);
            parts.back().push_back(points[i]);
        } else if (!parts.back().empty()) {
            parts.emplace_back();
        }
    }
    std::erase_if(parts, [&](const Line& part) { return part.empty() || lengthOf(part) < 3 * lattice.inch; });
    for (Line& part : parts) part = simplified(part, lattice.inch / 50);
    return parts;
}

}  // namespace estafette
