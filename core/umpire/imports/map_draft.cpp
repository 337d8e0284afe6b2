#include "core/umpire/imports/map_draft.h"

#include <algorithm>

#include "core/common/base/limits.h"
#include "core/common/formats/node.h"

namespace estafette::workshop {
namespace {

Node pairOf(Point point, const Projection& projection) {
    constexpr double parts = 1e6;
    const Point degrees = projection.toDegrees(point) * parts;
    return projection.lonLat ? Node::list({std::round(degrees.x) / parts, std::round(degrees.y) / parts})
                             : Node::list({rounded(point.x), rounded(point.y)});
}

Node featureOf(const Shape& shape, const Projection& projection) {
    Node properties = Node::table({{"kind", nameOf(shape.kind)}});
    for (const auto& [key, text] :
         {std::pair("name", &shape.name), {"class", &shape.rank}, {"from", &shape.from}, {"to", &shape.to}}) {
        if (!text->empty()) properties.set(key, *text);
    }
    if (shape.station) properties.set("station", true);
    if (shape.figure)
        properties.set(shape.isWay() ? "km" : shape.kind == FeatureKind::hill ? "rise" : "height", *shape.figure);
    if (shape.width > 0) properties.set("width", shape.width);
    Node lines = Node::list();
    for (const Line& line : shape.lines) {
        Node& points = lines.items.emplace_back(Node::list());
        for (const Point point : line) points.items.push_back(pairOf(point, projection));
    }
    const bool point = shape.lines.front().size() == 1;
    const Node coordinates = shape.isArea() ? lines : point ? lines.items.front().items.front() : lines.items.front();
    const char* type = shape.isArea() ? "Polygon" : point ? "Point" : "LineString";
    return Node::table({{"type", "Feature"},
                        {"properties", properties},
                        {"geometry", Node::table({{"type", type}, {"coordinates", coordinates}})}});
}

}  // namespace

const Shape* MapDraft::findPlace(const std::string& name) const {
    const auto found = std::ranges::find_if(
        shapes, [&](const Shape& one) { return one.kind == FeatureKind::place && one.name == name; });
    return found == shapes.end() ? nullptr : &*found;
}

std::optional<std::size_t> MapDraft::placeNear(Point point, Km reach) const {
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        if (shapes[i].kind != FeatureKind::place || distance(shapes[i].at(), point) > reach) continue;
        reach = distance(shapes[i].at(), point);
        found = i;
    }
    return found;
}

std::optional<std::size_t> MapDraft::shapeNear(Point point, Km reach) const {
    std::optional<std::size_t> found = placeNear(point, reach);
    if (found) return found;
    // Lettering is much wider than its point, and the map is full of roads.
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const Point gap = shapes[i].at() - point;
        if (shapes[i].kind == FeatureKind::label && std::abs(gap.x) <= 5 * reach && std::abs(gap.y) <= reach) return i;
    }
    std::optional<std::size_t> around;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const Shape& shape = shapes[i];
        if (shape.kind == FeatureKind::relief) continue;
        if ((shape.kind == FeatureKind::forest || (shape.kind == FeatureKind::hill && shape.isArea())) &&
            Area{{}, shape.lines}.holds(point))
            around = i;
        if (!isWithin(shape.lines.front(), point, reach)) continue;
        reach = nearestOn(shape.lines.front(), point).gap;
        found = i;
    }
    return found ? found : around;
}

std::optional<std::size_t> MapDraft::levelNear(Point point, Km reach) const {
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        if (shapes[i].kind != FeatureKind::relief || !isWithin(shapes[i].lines.front(), point, reach)) continue;
        reach = nearestOn(shapes[i].lines.front(), point).gap;
        found = i;
    }
    return found;
}

std::string MapDraft::unusedName(const std::string& stem) const {
    for (auto number = 1 + std::ranges::count_if(shapes, [&](const Shape& one) { return one.name.starts_with(stem); });;
         ++number) {
        std::string name = stem + ' ' + std::to_string(number);
        if (std::ranges::count(shapes, name, &Shape::name) == 0) return name;
    }
}

void MapDraft::joinWaysAt(const Shape& place, Km reach) {
    std::vector<Shape> halves;
    for (Shape& way : shapes) {
        if (!way.isWay() || way.from == place.name || way.to == place.name ||
            !isWithin(way.lines.front(), place.at(), reach))
            continue;
        const Line whole = way.lines.front();
        const Km along = nearestOn(whole, place.at()).along;
        const Km length = lengthOf(whole);
        if (along < reach || along > length - reach) continue;
        Shape& rest = halves.emplace_back(way);
        way.lines = {slice(whole, 0, along)};
        rest.lines = {slice(whole, along, length)};
        way.lines.front().back() = rest.lines.front().front() = place.at();
        way.to = rest.from = place.name;
        if (!way.figure) continue;
        rest.figure = *way.figure * (1 - along / length);
        way.figure = *way.figure * along / length;
    }
    std::ranges::move(halves, std::back_inserter(shapes));
}

void MapDraft::movePoint(std::size_t shape, std::size_t line, std::size_t point, Point to) {
    Shape& moved = shapes.at(shape);
    Line& points = moved.lines.at(line);
    if (moved.isArea() && point == 0) points.back() = to;
    points.at(point) = to;
    for (Shape& way : shapes) {
        if (moved.kind == FeatureKind::place && way.isWay() && way.from == moved.name) way.lines.front().front() = to;
        if (moved.kind == FeatureKind::place && way.isWay() && way.to == moved.name) way.lines.front().back() = to;
    }
}

void MapDraft::rename(std::size_t shape, const std::string& name) {
    const std::string old = std::exchange(shapes.at(shape).name, name);
    if (shapes.at(shape).kind != FeatureKind::place) return;
    for (Shape& way : shapes) {
        if (way.from == old) way.from = name;
        if (way.to == old) way.to = name;
    }
}

void MapDraft::remove(std::size_t shape) {
    const Shape gone = shapes.at(shape);
    shapes.erase(shapes.begin() + static_cast<std::ptrdiff_t>(shape));
    if (gone.kind == FeatureKind::place)
        std::erase_if(shapes,
                      [&](const Shape& way) { return way.isWay() && (way.from == gone.name || way.to == gone.name); });
}

void MapDraft::enlarge(double factor) {
    if (heights) refuse("theatre.true-to-scale");
    for (Shape& shape : shapes) {
        for (Line& line : shape.lines)
            std::ranges::transform(line, line.begin(), [factor](Point point) { return point * factor; });
        if (shape.width > 0) shape.width = std::clamp(rounded(shape.width * factor), 0.1, limits::ridgeKm);
    }
    if (scan.jpeg) scan.covers = {scan.covers.low * factor, scan.covers.high * factor};
}

MapDraft draftOf(const Map& map, const Folder& files) {
    MapDraft draft{map.title, map.credits, {}, map.backdrop};
    const Node header = parseToml(files.files.at("map.toml"));
    if (map.projection.lonLat || header.find("origin")) draft.origin = map.projection.origin;
    if (const Node& backdrop = header["backdrop"]; backdrop["hidden"].isTrue()) {
        const auto corner = [&](const char* key) {
            return map.projection.toKm({backdrop[key].items.at(0).number, backdrop[key].items.at(1).number});
        };
        draft.scan = {std::make_shared<const std::string>(files.files.at(backdropFile)),
                      {corner("south_west"), corner("north_east")}};
        draft.scanShown = false;
    }
    auto& shapes = draft.shapes;
    for (const Place& place : map.places)
        shapes.push_back(
            {FeatureKind::place, {{place.at}}, place.name, nameOf(place.rank), {}, {}, place.station, place.metres});
    for (const Way& way : map.ways) {
        shapes.push_back({way.isRail() ? FeatureKind::rail : FeatureKind::road,
                          {way.line},
                          {},
                          way.kind == WayClass::main ? "main" : "",
                          map.places[way.from].name,
                          map.places[way.to].name});
        if (way.length != way.drawn) shapes.back().figure = way.length;
    }
    for (const River& river : map.rivers)
        shapes.push_back({FeatureKind::river, {river.line}, river.name, nameOf(river.rank)});
    for (const auto& [kind, areas] : {std::pair(FeatureKind::forest, &map.woods),
                                      {FeatureKind::region, &map.regions},
                                      {FeatureKind::neutral, &map.neutrals}}) {
        for (const Area& area : *areas) shapes.push_back({kind, area.rings, area.name});
    }
    for (const Line& border : map.borders) shapes.push_back({FeatureKind::border, {border}});
    for (const Lettering& label : map.lettering)
        shapes.push_back({FeatureKind::label, {{label.at}}, label.name, label.local ? "local" : ""});
    for (const Level& level : map.levels)
        shapes.push_back({.kind = FeatureKind::relief, .lines = {level.line}, .figure = level.metres});
    for (const Hill& hill : map.hills)
        shapes.push_back({.kind = FeatureKind::hill, .lines = {hill.line}, .figure = hill.rise, .width = hill.width});
    for (const Building& one : map.buildings) shapes.push_back({FeatureKind::building, {one.line}, one.name});
    if (map.measured) draft.heights = std::make_shared<const std::string>(files.files.at(heightsFile));
    return draft;
}

Folder folderOf(const MapDraft& draft, bool inDegrees) {
    const Projection projection{inDegrees, draft.origin.value_or(Point{})};
    Node header = Node::table({{"format", 1},
                               {"title", draft.title},
                               {"coordinates", inDegrees ? "lonlat" : "km"},
                               {"credits", draft.credits}});
    if (draft.origin) header.set("origin", Node::list({draft.origin->x, draft.origin->y}));
    Folder folder;
    if (draft.scan.jpeg) {
        header.set("backdrop", Node::table({{"south_west", pairOf(draft.scan.covers.low, projection)},
                                            {"north_east", pairOf(draft.scan.covers.high, projection)},
                                            {"hidden", !draft.scanShown}}));
        folder.files[backdropFile] = *draft.scan.jpeg;
    }
    if (draft.heights) folder.files[heightsFile] = *draft.heights;
    folder.files["map.toml"] = tomlText(header);
    std::string& text = folder.files[shapesFile] = R"({"type":"FeatureCollection","features":[)";
    for (const Shape& shape : draft.shapes)
        text += (&shape == draft.shapes.data() ? "\n" : ",\n") + jsonText(featureOf(shape, projection));
    text += "\n]}\n";
    return folder;
}

}  // namespace estafette::workshop
