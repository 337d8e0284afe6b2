#include "core/common/map/route.h"

#include <algorithm>

namespace estafette {

Km Route::length() const {
    Km total = 0;
    for (const Stretch& stretch : stretches) total += stretch.km;
    return total;
}

Point Route::pointAt(Km along) const {
    Point start = from;
    for (const Stretch& stretch : stretches) {
        if (along < stretch.km - hair) return between(start, stretch.to, std::max(along, 0.0) / stretch.km);
        along -= stretch.km;
        start = stretch.to;
    }
    return start;
}

const Stretch* Route::stretchAt(Km along) const {
    for (const Stretch& stretch : stretches) {
        if (along < stretch.km - hair) return &stretch;
        along -= stretch.km;
    }
    return nullptr;
}

Route Route::part(Km start, Km stop) const {
    Route piece{pointAt(start), {}};
    piece.stretches.reserve(stop == farAway ? stretches.size() : 8);
    Km reached = 0;
    for (Stretch stretch : stretches) {
        if (reached >= stop) break;
        const Km begins = std::max(reached, start);
        reached += stretch.km;
        stretch.km = std::min(reached, stop) - begins;
        if (stretch.km < hair) continue;
        if (reached > stop) stretch.to = pointAt(stop);
        piece.stretches.push_back(stretch);
    }
    return piece;
}

Box Route::box(Km start, Km stop) const {
    Box box;
    Point corner = from;
    Km reached = 0;
    for (const Stretch& stretch : stretches) {
        if (reached + stretch.km >= start && stretch.km > 0) {
            for (const Km along : {start, stop})
                box.include(between(corner, stretch.to, std::clamp((along - reached) / stretch.km, 0.0, 1.0)));
        }
        corner = stretch.to;
        reached += stretch.km;
        if (reached >= stop) break;
    }
    return box.empty() ? Box{corner, corner} : box;
}

Route Route::reversed() const {
    Route back{end(), {stretches.rbegin(), stretches.rend()}};
    for (std::size_t i = 0; i < stretches.size(); ++i)
        back.stretches[i].to = i + 1 < stretches.size() ? back.stretches[i + 1].to : from;
    return back;
}

Line Route::line() const {
    Line points;
    points.reserve(stretches.size() + 1);
    points.push_back(from);
    for (const Stretch& stretch : stretches) points.push_back(stretch.to);
    return points;
}

Nearest Route::nearest(Point point) const {
    Nearest best{from, 0, distance(from, point)};
    Point start = from;
    Km along = 0;
    for (const Stretch& stretch : stretches) {
        const Nearest here = nearestOn({start, stretch.to}, point);
        if (here.gap < best.gap - hair) {
            best = {here.point, along + stretch.km * here.along / distance(start, stretch.to), here.gap};
        }
        along += stretch.km;
        start = stretch.to;
    }
    return best;
}

void Route::append(const Route& next) {
    stretches.insert(stretches.end(), next.stretches.begin(), next.stretches.end());
}

}  // namespace estafette
