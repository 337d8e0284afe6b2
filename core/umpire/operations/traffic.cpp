#include "core/umpire/operations/traffic.h"

#include <algorithm>

namespace estafette {
namespace {

/// The road ahead is felt at this spacing. A column is met within half of it, so none can be stepped over.
constexpr Km probe = 0.05;
constexpr Km touching = 0.026;

bool waitsOn(const std::vector<Mover>& movers, std::size_t from, std::size_t target) {
    for (std::optional<std::size_t> next = from; next; next = movers[*next].waitsFor) {
        if (*next == target) return true;
    }
    return false;
}

/// How far behind its head the column passes this point, if it does.
std::optional<Km> behindHead(const Line& column, Point point) {
    const Nearest nearest = nearestOn(column, point);
    return nearest.gap <= touching ? std::optional(nearest.along) : std::nullopt;
}

bool isInTheWay(const Line& column, const Route& route, Km along) {
    const Point point = route.pointAt(along);
    const auto here =
        boxOf(column).grown(touching + hair).meets({point, point}) ? behindHead(column, point) : std::nullopt;
    if (!here) return false;
    // A route that runs from the other's head toward its tail is going the opposite way, and passes.
    const auto next = behindHead(column, route.pointAt(along + probe));
    const auto last = behindHead(column, route.pointAt(along - probe));
    const bool atItsHead = *here < probe && !next;
    const bool opposite = (next && *next > *here + probe / 2) || (last && *here > *last + probe / 2);
    // One that has just passed its head is in front of it.
    return !opposite && !(atItsHead && last);
}

}  // namespace

/// The head's track in this TT, followed by the column as it stood, cut to the column's length.
const Line& Mover::column() const {
    if (lyingAt == along) return lying.empty() ? pawn->column : lying;
    Line line = pawn->progress.route->part(pawn->progress.along, along).line();
    std::ranges::reverse(line);
    const Line& stood = pawn->column;
    if (line.size() > 1 && stood.size() > 1 && nearestOn({line[line.size() - 2], stood[1]}, pawn->at()).gap < hair)
        line.pop_back();
    line.insert(line.end(), stood.begin() + 1, stood.end());
    lying = slice(line, 0, length);
    lyingAt = along;
    return lying;
}

Km clearRoad(std::vector<Mover>& movers, std::size_t index, Km wanted) {
    Mover& mover = movers[index];
    mover.waitsFor.reset();
    if (std::ranges::none_of(mover.friends, [&](std::size_t i) { return movers[i].route != nullptr; })) return wanted;
    const Box ahead = mover.route->box(mover.along, wanted).grown(2 * probe);
    std::vector<std::size_t> others;
    for (const std::size_t i : mover.friends) {
        const Mover& other = movers[i];
        if (other.route && other.reach.meets(ahead) && other.column().size() > 1 &&
            boxOf(other.column()).meets(ahead) && !waitsOn(movers, i, index)) {
            others.push_back(i);
        }
    }
    for (Km clear = mover.along; !others.empty() && clear < wanted;) {
        const Km next = std::min(clear + probe, wanted);
        const Stretch* stretch = mover.route->stretchAt(clear);
        if (stretch && stretch->ground == Surface::road) {
            // Looking a full probe ahead keeps a slow column from creeping into another.
            const auto blocker = std::ranges::find_if(
                others, [&](std::size_t i) { return isInTheWay(movers[i].column(), *mover.route, clear + probe); });
            if (blocker != others.end()) {
                mover.waitsFor = *blocker;
                return clear;
            }
        }
        clear = next;
    }
    return wanted;
}

}  // namespace estafette
