#include "core/common/map/routing.h"

// In this order, and before the graph headers, or disjoint_sets does not find the right get().
#include <boost/property_map/property_map.hpp>

#include <boost/pending/disjoint_sets.hpp>

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <algorithm>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <boost/range/iterator_range.hpp>
#include <map>

namespace estafette {
namespace {

/// Troops this near a road are on it.
constexpr Km verge = 0.005;
/// Between roads of much the same length, staffs chose the main road. This does not slow a march.
constexpr double countryRoadDislike = 1.15;
/// Troops ordered by road take the nearest one, rather than cut a corner across the fields.
constexpr double fieldDislike = 2;
/// How far off the drawn map a march may end.
constexpr Km mapMargin = 50;

bool enters(const Line& line, const Circle& circle) {
    return nearestOn(line, circle.centre).gap < circle.radius - hair;
}

bool crossesClosed(const Overlay& overlay, const Line& line) {
    const Box box = boxOf(line);
    return std::ranges::any_of(overlay.closed, [&](const Circle& circle) {
        return box.grown(circle.radius).meets({circle.centre, circle.centre}) && enters(line, circle);
    });
}

double effortOf(const Route& route, const Going& going) {
    double effort = 0;
    for (const Stretch& stretch : route.stretches) {
        const double pace = stretch.ground == Surface::wood ? going.wood : going.field;
        effort += stretch.ground == Surface::road ? stretch.km : stretch.km / pace;
    }
    return effort;
}

/// What is left of a wood's outline once the edges are dropped that cannot bear on any point of that box. Each run of
/// edges is a line, and together they say what is inside as the rings did.
Area cropped(const Area& wood, const Box& box) {
    Area part;
    for (const Line& ring : wood.rings) {
        for (std::size_t i = 1; i < ring.size(); ++i) {
            const Point a = ring[i - 1];
            const Point b = ring[i];
            if (std::max(a.y, b.y) < box.low.y || std::min(a.y, b.y) > box.high.y || std::max(a.x, b.x) < box.low.x)
                continue;
            if (part.rings.empty() || part.rings.back().back() != a) part.rings.push_back({a});
            part.rings.back().push_back(b);
        }
    }
    return part;
}

/// The ways as a graph for one journey: its two ends and any field bridges are spliced in, and broken pieces left out.
class Network {
public:
    Network(const Map& map, const Overlay& overlay, const Going& going, Travel travel)
        : map_(map), overlay_(overlay), going_(going), rail_(travel == Travel::rail),
          offRoad_(travel == Travel::offRoad), places_(map.places.size()) {
        constexpr std::size_t usual = 128;
        points_.reserve(usual);
        links_.reserve(3 * usual);
    }

    /// Adds a point, with a track to each nearby way that can be reached from it. With no `dislike` the going is
    /// ignored.
    std::size_t attach(Point point, double dislike = fieldDislike) {
        const std::size_t vertex = addVertex(point);
        const auto spots = map_.spotsNear(point, rail_);
        const bool onWay = !spots.empty() && spots.front().on.gap <= verge;
        for (const WaySpot& spot : spots) {
            const bool usable =
                onWay ? spot.on.gap <= verge : !rail_ && isOpenGround(map_, overlay_, point, spot.on.point);
            if (!usable) continue;
            const std::size_t stop = addVertex(spot.on.point);
            stops_[spot.way].emplace(spot.on.along, stop);
            addTrack(vertex, stop, onWay ? Surface::road : Surface::field, dislike);
        }
        return vertex;
    }

    /// Off road only the distance counts, since the roads will be straightened out of the route.
    void addTrack(std::size_t from, std::size_t to, Surface ground, double dislike = fieldDislike) {
        const double effort = ground == Surface::road || offRoad_ || dislike == 0
                                  ? distance(points_[from], points_[to])
                                  : dislike * effortOf(acrossCountry(map_, points_[from], points_[to]), going_);
        addBothWays({from, to, effort, noWay, 0, 0, ground});
    }

    /// Adds the field bridges, and gives their ends.
    std::vector<std::pair<std::size_t, Point>> addSpans() {
        std::vector<std::pair<std::size_t, Point>> ends;
        for (const Span& span : overlay_.spans) {
            if (rail_ || crossesClosed(overlay_, {span.near, span.far})) continue;
            ends.emplace_back(attach(span.near, 1), span.near);
            ends.emplace_back(attach(span.far, 1), span.far);
            addTrack(ends.rbegin()[0].first, ends.rbegin()[1].first, Surface::road);
        }
        return ends;
    }

    boost::disjoint_sets_with_storage<> components() {
        addWays(map_.bounds());
        boost::disjoint_sets_with_storage<> sets(points_.size());
        for (const Edge& link : links_) sets.union_set(link.from, link.to);
        return sets;
    }

    /// The best path, or nothing. Only the ways round about are looked at, until no path outside them could be better.
    std::optional<Route> search(std::size_t start, std::size_t goal) {
        const Point middle = between(points_[start], points_[goal], 0.5);
        const std::size_t tracks = links_.size();
        for (Km reach = 0.8 * distance(points_[start], points_[goal]) + 4;;) {
            const Box box = Box{middle, middle}.grown(reach);
            links_.resize(tracks);
            addWays(box);
            const auto [effort, route] = searchAdded(start, goal);
            // A path that strays that far from the middle is at least twice as long.
            const Km needed = effort / map_.leastScale() / 2;
            if (needed <= reach || (box.meets({map_.bounds().low, map_.bounds().low}) &&
                                    box.meets({map_.bounds().high, map_.bounds().high})))
                return route;
            reach = route ? std::min(needed + hair, 3 * reach) : 3 * reach;
        }
    }

private:
    std::pair<double, std::optional<Route>> searchAdded(std::size_t start, std::size_t goal) {
        std::vector<std::pair<std::size_t, std::size_t>> ends;
        ends.reserve(links_.size());
        for (const Edge& link : links_) ends.emplace_back(link.from, link.to);
        const boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge> graph(
            boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), links_.begin(), points_.size());

        std::vector<std::size_t> previous(points_.size());
        std::vector<double> effort(points_.size());
        const auto index = get(boost::vertex_index, graph);
        boost::dijkstra_shortest_paths_no_color_map(
            graph, start, boost::make_iterator_property_map(previous.begin(), index),
            boost::make_iterator_property_map(effort.begin(), index), get(&Edge::effort, graph), index, std::less<>(),
            std::plus<>(), farAway, 0.0, boost::default_dijkstra_visitor());
        if (effort[goal] == farAway) return {farAway, std::nullopt};

        std::vector<const Edge*> path;
        for (std::size_t vertex = goal; vertex != start; vertex = previous[vertex]) {
            const Edge* best = nullptr;
            for (const auto edge : boost::make_iterator_range(out_edges(previous[vertex], graph))) {
                if (graph[edge].to == vertex && (!best || graph[edge].effort < best->effort)) best = &graph[edge];
            }
            path.push_back(best);
        }
        Route route{points_[start], {}};
        std::for_each(path.rbegin(), path.rend(), [&](const Edge* link) { route.append(routeOf(*link)); });
        return {effort[goal], std::move(route)};
    }

    struct Edge {
        std::size_t from = 0;
        std::size_t to = 0;
        double effort = 0;
        int way = noWay;
        Km start = 0;  ///< Along the way.
        Km stop = 0;
        Surface ground = Surface::road;
    };

    std::size_t addVertex(Point point) {
        points_.push_back(point);
        return points_.size() - 1;
    }

    void addBothWays(Edge link) {
        links_.push_back(link);
        std::swap(link.from, link.to);
        std::swap(link.start, link.stop);
        links_.push_back(link);
    }

    std::size_t vertexOf(std::size_t place) {
        std::optional<std::size_t>& vertex = places_[place];
        if (!vertex) vertex = addVertex(map_.places[place].at);
        return *vertex;
    }

    void addWays(const Box& within) {
        std::vector<bool> cut(overlay_.cuts.empty() ? 0 : map_.ways.size());
        for (const Cut& one : overlay_.cuts) {
            if (one.way != noWay) cut.at(one.way) = true;
        }
        std::vector<Box> closed;
        closed.reserve(overlay_.closed.size());
        for (const Circle& circle : overlay_.closed)
            closed.push_back(Box{circle.centre, circle.centre}.grown(circle.radius));
        const BoxIndex closedIndex(std::move(closed), BoxIndex::Use::brief);
        const auto ways = map_.waysMeeting(within);
        links_.reserve(links_.size() + 2 * ways.size() + 4 * stops_.size());
        points_.reserve(points_.size() + ways.size());
        for (const std::size_t i : ways) {
            const Way& way = map_.ways[i];
            if (way.isRail() != rail_) continue;
            const double weight = (way.kind == WayClass::country ? countryRoadDislike : 1) * scaleOf(way);
            const auto circles = closedIndex.meeting(map_.boxOfWay(i));
            const bool suspect = (!cut.empty() && cut[i]) || map_.wayEntersNeutral(i) || !circles.empty();
            Edge piece{.to = vertexOf(way.from), .way = static_cast<int>(i)};
            const auto extendTo = [&](Km along, std::size_t vertex) {
                piece = {piece.to, vertex, std::max(along - piece.stop, 0.0) * weight, piece.way, piece.stop, along};
                if (!suspect || !isBroken(piece, circles)) addBothWays(piece);
            };
            if (const auto stops = stops_.find(i); stops != stops_.end()) {
                for (const auto& [along, vertex] : stops->second) extendTo(along, vertex);
            }
            extendTo(way.drawn, vertexOf(way.to));
        }
    }

    /// `circles` are those of the closed ground that it may enter.
    [[nodiscard]] bool isBroken(const Edge& piece, const std::vector<std::size_t>& circles) const {
        const Line line = slice(map_.ways[piece.way].line, piece.start, piece.stop);
        const auto breaksIt = [&](const Cut& cut) {
            return cut.way == piece.way && nearestOn(line, cut.at).gap < hair;
        };
        return std::ranges::any_of(overlay_.cuts, breaksIt) ||
               std::ranges::any_of(circles, [&](std::size_t i) { return enters(line, overlay_.closed[i]); }) ||
               (map_.wayEntersNeutral(piece.way) && map_.entersNeutral(line));
    }

    static double scaleOf(const Way& way) { return way.drawn > 0 ? way.length / way.drawn : 1; }

    [[nodiscard]] Route routeOf(const Edge& link) const {
        const Point from = points_[link.from];
        const Point to = points_[link.to];
        if (link.ground != Surface::road) return acrossCountry(map_, from, to);
        const Line line = link.way == noWay ? Line{from, to} : slice(map_.ways[link.way].line, link.start, link.stop);
        const double scale = link.way == noWay ? 1 : scaleOf(map_.ways[link.way]);
        Route route{from, {}};
        for (std::size_t i = 1; i < line.size(); ++i) {
            const Km km = distance(line[i - 1], line[i]) * scale;
            if (km > hair) route.stretches.push_back({line[i], km, Surface::road, link.way});
        }
        return route;
    }

    const Map& map_;
    const Overlay& overlay_;
    const Going& going_;
    bool rail_;
    bool offRoad_;
    std::vector<Point> points_;
    std::vector<std::optional<std::size_t>> places_;  ///< The vertex of each that has one.
    std::vector<Edge> links_;
    std::map<std::size_t, std::multimap<Km, std::size_t>> stops_;
};

/// Cuts every corner of a road route that open ground allows, leaving little but its bridges.
Route straightened(const Map& map, const Overlay& overlay, const Route& byRoad) {
    const Line corners = byRoad.line();
    Route route{byRoad.from, {}};
    for (std::size_t at = 0; at + 1 < corners.size();) {
        std::size_t next = corners.size() - 1;
        while (next > at + 1 && !isOpenGround(map, overlay, corners[at], corners[next])) --next;
        if (next == at + 1) {
            route.stretches.push_back(byRoad.stretches[at]);
        } else {
            route.append(acrossCountry(map, corners[at], corners[next]));
        }
        at = next;
    }
    return route;
}

}  // namespace

bool isFieldBridge(const Stretch& stretch) {
    return stretch.ground == Surface::road && stretch.way == noWay && stretch.km > 2 * verge;
}

bool isOpenGround(const Map& map, const Overlay& overlay, Point from, Point to) {
    return map.crossings(from, to).empty() && !crossesClosed(overlay, {from, to}) && !map.entersNeutral({from, to});
}

std::optional<Km> firstBreak(const Map& map, const Overlay& overlay, const Route& route, Km along) {
    if (overlay.cuts.empty() && std::ranges::none_of(route.stretches, isFieldBridge)) return std::nullopt;
    const Route rest = route.part(along, farAway);
    Point start = rest.from;
    for (const Stretch& stretch : rest.stretches) {
        const Route piece{std::exchange(start, stretch.to), {stretch}};
        Km first = farAway;
        for (const Cut& cut : overlay.cuts) {
            if (cut.way != stretch.way) continue;
            if (const Nearest met = piece.nearest(cut.at); met.gap < verge) first = std::min(first, met.along);
        }
        for (const Crossing& crossing :
             isFieldBridge(stretch) ? map.crossings(piece.from, stretch.to) : std::vector<Crossing>{}) {
            const auto carries = [&](const Span& span) {
                return nearestOn({span.near, span.far}, crossing.at).gap < verge;
            };
            if (std::ranges::none_of(overlay.spans, carries)) first = std::min(first, piece.nearest(crossing.at).along);
        }
        if (first < farAway) return along + first;
        along += stretch.km;
    }
    return std::nullopt;
}

std::vector<bool> joinedByRoad(const Map& map, const Overlay& overlay, const std::vector<Point>& sources,
                               const std::vector<Point>& points) {
    const Going going;
    Network network(map, overlay, going, Travel::road);
    const auto attached = [&](const std::vector<Point>& all) {
        std::vector<std::size_t> vertices(all.size());
        std::ranges::transform(all, vertices.begin(), [&](Point point) { return network.attach(point, 0); });
        return vertices;
    };
    const auto from = attached(sources);
    const auto to = attached(points);
    network.addSpans();
    auto sets = network.components();
    std::vector<bool> joinedUp(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        joinedUp[i] = std::ranges::any_of(
            from, [&](std::size_t source) { return sets.find_set(source) == sets.find_set(to[i]); });
    }
    return joinedUp;
}

Route acrossCountry(const Map& map, Point from, Point to) {
    const Line points = sampled({from, to}, std::max(0.1, distance(from, to) / 2000));
    const Box box = boxOf({from, to});
    std::vector<Area> woods;
    for (const std::size_t wood : map.woodsMeeting(box)) woods.push_back(cropped(map.woods[wood], box));
    Route route{from, {}};
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Point at = between(points[i - 1], points[i], 0.5);
        const auto holds = [at](const Area& wood) { return wood.holds(at); };
        const Surface ground = std::ranges::any_of(woods, holds) ? Surface::wood : Surface::field;
        if (route.stretches.empty() || route.stretches.back().ground != ground)
            route.stretches.push_back({.ground = ground});
        route.stretches.back().to = points[i];
        route.stretches.back().km += distance(points[i - 1], points[i]);
    }
    return route;
}

bool isOffTheMap(const Map& map, Point point) {
    return !map.bounds().grown(mapMargin).meets(boxOf({point}));
}

Result<Route> findRoute(const Map& map, const Overlay& overlay, const Going& going, Travel travel, Point from,
                        Point to) {
    if (isOffTheMap(map, to)) return failure("route.off-map");
    if (distance(from, to) < hair) return Route{from, {}};
    if (map.isNeutral(to)) return failure("route.neutral", map.describe(to));
    if (crossesClosed(overlay, {to})) return failure("route.fortress", map.describe(to));
    const bool open = travel != Travel::rail && isOpenGround(map, overlay, from, to);
    if (open && travel == Travel::offRoad) return acrossCountry(map, from, to);

    Network network(map, overlay, going, travel);
    std::vector<std::pair<std::size_t, Point>> landings{{network.attach(from), from}, {network.attach(to), to}};
    std::ranges::copy(network.addSpans(), std::back_inserter(landings));
    // A short walk to a field bridge, or to a goal close by, needs no road.
    constexpr Km shortWalk = 2;
    for (std::size_t i = 0; i < landings.size() && travel != Travel::rail; ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const auto& [one, here] = landings[i];
            const auto& [other, there] = landings[j];
            if ((travel == Travel::offRoad || distance(here, there) < shortWalk) &&
                isOpenGround(map, overlay, here, there)) {
                network.addTrack(one, other, Surface::field);
            }
        }
    }
    const auto route = network.search(landings[0].first, landings[1].first);
    if (!route) return failure(open ? "route.no-road" : "route.none", map.describe(to));
    return travel == Travel::offRoad ? straightened(map, overlay, *route) : *route;
}

}  // namespace estafette
