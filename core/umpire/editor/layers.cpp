#include "core/umpire/editor/layers.h"

#include <algorithm>

#include "core/common/formats/field.h"
#include "core/common/text/text.h"
#include "core/common/text/typed.h"

namespace estafette::workshop {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t mostLayers = 60;

/// The first of these properties, in any letter case, that has a value; and its key.
std::pair<std::string, std::string> propertyOf(const Node& properties, const Words& keys) {
    for (const std::string& key : keys) {
        for (std::size_t i = 0; i < properties.keys.size(); ++i) {
            const Node& value = properties.items[i];
            const std::string text = value.kind == Node::Kind::number ? jsonText(value) : trimmed(value.text);
            if (!text.empty() && folded(properties.keys[i]) == key) return {excerpt(text), key};
        }
    }
    return {};
}

/// By one of the usual keys, or else by one such as `NOM_COM` or `placename`.
std::string nameAmong(const Node& properties) {
    Words keys{"name", "nom", "label", "title", "namefr", "namede", "nameen", "toponyme"};
    for (std::size_t i = 0; i < properties.keys.size(); ++i) {
        const std::string key = folded(properties.keys[i]);
        const bool likely = key.starts_with("nom") || key.starts_with("name") || key.ends_with("name");
        if (likely && properties.items[i].kind != Node::Kind::number) keys.push_back(key);
    }
    return propertyOf(properties, keys).first;
}

std::optional<double> heightAmong(const Node& properties) {
    std::string text =
        propertyOf(properties, {"height", "ele", "elev", "elevation", "altitude", "alt", "hohe", "hoehe"}).first;
    if (text.ends_with('m')) text.pop_back();
    return readTypedNumber(trimmed(text));
}

std::optional<Use> guessUse(Geometry geometry, const std::string& name) {
    static const std::vector<std::pair<Use, Words>> clues{
        {{FeatureKind::place, true}, {"station", "gare", "bahnhof"}},
        {{FeatureKind::relief}, {"relief", "contour", "courbe", "hohe", "peak"}},
        {{FeatureKind::rail}, {"rail", "ferr", "eisenbahn", "chemindefer"}},
        {{FeatureKind::river}, {"river", "rivier", "water", "stream", "fluss", "fleuve"}},
        {{FeatureKind::border}, {"border", "boundary", "frontier", "grenz"}},
        {{FeatureKind::forest}, {"forest", "wood", "foret", "bois", "wald"}},
        {{FeatureKind::region}, {"region"}},
        {{FeatureKind::neutral}, {"neutr"}},
        {{FeatureKind::label}, {"label"}},
        {{FeatureKind::road}, {"road", "highway", "route", "strasse"}}};
    const auto uses = usesFor(geometry);
    for (const auto& [use, words] : clues) {
        const auto isIn = [key = folded(name)](const std::string& word) { return key.find(word) != std::string::npos; };
        if (std::ranges::count(uses, use) > 0 && std::ranges::any_of(words, isIn)) return use;
    }
    return geometry == Geometry::points ? std::optional(Use{}) : std::nullopt;
}

class LayerReader {
public:
    explicit LayerReader(std::string file) : file_(std::move(file)) {}

    void read(const Field& object, const Node& properties) {
        const std::string type = object.textOr("type");
        if (type == "FeatureCollection" || type == "GeometryCollection") {
            for (const Field& item : object[type == "FeatureCollection" ? "features" : "geometries"].items())
                read(item, properties);
        } else if (type == "Feature") {
            if (const auto geometry = object.find("geometry")) read(*geometry, object.node()["properties"]);
        } else if (type.starts_with("Multi")) {
            for (const Field& part : object["coordinates"].items())
                readPart(type.substr(std::string_view("Multi").size()), part, properties);
        } else if (object.find("coordinates")) {
            readPart(type, object["coordinates"], properties);
        } else {
            object.fail("map.not-collection");
        }
    }

    std::vector<Layer> layers;

private:
    static Point degrees(const Field& position, Shape& shape) {
        const auto& numbers = position.node().items;
        if (numbers.size() < 2 || numbers[0].kind != Node::Kind::number || numbers[1].kind != Node::Kind::number)
            position.fail("map.bad-position", "longitude, latitude");
        if (std::abs(numbers[0].number) > 180 || std::abs(numbers[1].number) > 90)
            position.fail("workshop.not-degrees", numbers[0].number, numbers[1].number);
        if (numbers.size() > 2 && !shape.figure && numbers[2].number != 0) shape.figure = numbers[2].number;
        return {numbers[0].number, numbers[1].number};
    }

    void readPart(const std::string& type, const Field& coordinates, const Node& properties) {
        const Words types{"Point", "LineString", "Polygon"};
        const auto geometry = static_cast<Geometry>(std::ranges::find(types, type) - types.begin());
        if (geometry > Geometry::areas) coordinates.fail("map.not-collection");
        Shape shape{.name = nameAmong(properties),
                    .rank = folded(propertyOf(properties, {"class", "place"}).first),
                    .station = properties["station"].isTrue(),
                    .figure = heightAmong(properties)};
        if (geometry == Geometry::points) shape.lines = {{degrees(coordinates, shape)}};
        for (const Field& line : geometry == Geometry::areas   ? coordinates.items()
                                 : geometry == Geometry::lines ? std::vector{coordinates}
                                                               : std::vector<Field>{}) {
            Line points;
            for (const Field& position : line.items()) points.push_back(degrees(position, shape));
            if (points.size() >= (geometry == Geometry::areas ? 3U : 2U)) shape.lines.push_back(std::move(points));
        }
        if (shape.lines.empty()) return;
        Words keys{"kind",    "layer",   "fclass",   "railway", "highway", "waterway",
                   "landuse", "natural", "boundary", "nature",  "type"};
        if (shape.name.empty() && geometry != Geometry::points) keys.insert(keys.end(), {"fill", "stroke"});
        const auto [sort, key] = propertyOf(properties, keys);
        const auto find = [&](const std::string& name) {
            return std::ranges::find_if(layers,
                                        [&](const Layer& one) { return one.name == name && one.geometry == geometry; });
        };
        std::string name = sort.empty() ? file_ : key + " = " + sort;
        if (find(name) == layers.end() && layers.size() >= mostLayers) name = file_;
        if (find(name) == layers.end())
            layers.push_back({name,
                              geometry,
                              {},
                              guessUse(geometry, sort.empty() ? name : name + ' ' + (key == "kind" ? "" : file_))});
        find(name)->shapes.push_back(std::move(shape));
    }

    std::string file_;
};

/// A drawing made by hand says nothing of what its lines and areas are, so a few of them are asked about one by one.
std::vector<Layer> drawnApart(std::vector<Layer> layers, const std::string& file) {
    std::vector<Layer> apart;
    for (Layer& layer : layers) {
        if (layer.use || layer.name != file || layer.shapes.size() > mostLayers) {
            apart.push_back(std::move(layer));
            continue;
        }
        for (Shape& shape : layer.shapes) {
            const std::string name = shape.name.empty() ? file : shape.name;
            auto own = std::ranges::find_if(
                apart, [&](const Layer& one) { return one.name == name && one.geometry == layer.geometry; });
            if (own == apart.end()) own = apart.insert(own, {name, layer.geometry, {}, guessUse(layer.geometry, name)});
            own->shapes.push_back(std::move(shape));
        }
    }
    return apart;
}

/// Makes ways of lines that know nothing of places.
class RoadMender {
public:
    RoadMender(MapDraft& draft, const std::vector<Shape>& lines) : draft_(draft) {
        std::vector<Box> boxes;
        for (const Shape& shape : draft.shapes) {
            if (shape.kind != FeatureKind::place) continue;
            places_.emplace_back(shape.name, shape.at());
            boxes.push_back(boxOf({shape.at()}));
            if (shape.name.starts_with(stem_))
                junctions_ = std::max(junctions_, std::atoi(shape.name.c_str() + stem_.size()) % 1'000'000);
        }
        index_ = BoxIndex(boxes);
        for (const Shape& line : lines) {
            for (const Point point : line.lines.front()) ++visits_[{line.kind, point.x, point.y}];
        }
    }

    void add(const Shape& way) {
        constexpr Km passes = 0.15;
        const Line& line = way.lines.front();
        const Km length = lengthOf(line);
        std::map<Km, Point> cuts{{0, line.front()}, {length, line.back()}};
        Km along = 0;
        for (std::size_t i = 1; i + 1 < line.size(); ++i) {
            along += distance(line[i - 1], line[i]);
            if (visits_.at({way.kind, line[i].x, line[i].y}) > 1) cuts[along] = line[i];
        }
        for (const std::size_t i : index_.meeting(boxOf(line).grown(passes))) {
            if (const Nearest near = nearestOn(line, places_[i].second); near.gap <= passes)
                cuts[near.along] = places_[i].second;
        }
        Km start = 0;
        auto from = placeAt(line.front());
        for (const auto& [stop, point] : cuts) {
            const auto to = placeAt(point);
            if (to.first == from.first) continue;
            Line part = slice(line, start, stop);
            part.resize(std::max<std::size_t>(2, part.size()));
            part.front() = from.second;
            part.back() = to.second;
            draft_.shapes.push_back({way.kind, {std::move(part)}, {}, way.rank, from.first, to.first});
            start = stop;
            from = to;
        }
    }

private:
    std::pair<std::string, Point> placeAt(Point point) {
        constexpr Km reach = 0.5;
        constexpr double cellsInAKm = 20;
        for (const std::size_t i : places_.empty() ? std::vector<std::size_t>{} : index_.nearest(point, 1)) {
            if (distance(places_[i].second, point) <= reach) return places_[i];
        }
        const auto [junction, fresh] =
            made_.try_emplace({std::lround(point.x * cellsInAKm), std::lround(point.y * cellsInAKm)});
        if (fresh) {
            junction->second = {stem_ + ' ' + std::to_string(++junctions_), point};
            draft_.shapes.push_back({FeatureKind::place, {{point}}, junction->second.first, "pass"});
        }
        return junction->second;
    }

    MapDraft& draft_;
    std::string stem_ = worded(msg("workshop.junction"));
    int junctions_ = 0;
    std::vector<std::pair<std::string, Point>> places_;
    BoxIndex index_;
    std::map<std::tuple<FeatureKind, double, double>, int> visits_;
    std::map<std::pair<long, long>, std::pair<std::string, Point>> made_;
};

/// A station marks the place that it is beside. A name that is taken gets a number.
void addPlace(MapDraft& draft, Shape place, std::map<std::string, int>& names) {
    constexpr Km beside = 1;
    if (const auto near = place.station ? draft.placeNear(place.at(), beside) : std::nullopt) {
        draft.shapes[*near].station = true;
        return;
    }
    const std::string stem = place.name.empty() ? worded(msg("workshop.place")) : place.name;
    while (place.name.empty() || names.contains(place.name))
        place.name = stem + ' ' + std::to_string(names[stem] = std::max(1, names[stem]) + 1);
    names[place.name] = 1;
    draft.shapes.push_back(std::move(place));
}

/// The shapes of the layers that have been given a use, each made of that kind.
std::vector<Shape> shapesInUse(const std::vector<Layer>& layers) {
    std::vector<Shape> shapes;
    for (const Layer& layer : layers) {
        for (Shape shape : layer.use ? layer.shapes : std::vector<Shape>{}) {
            shape.kind = layer.use->kind;
            shape.station = shape.station || layer.use->stations;
            shapes.push_back(std::move(shape));
        }
    }
    return shapes;
}

}  // namespace

std::vector<Layer> readLayers(std::string_view text, const std::string& fileName) {
    const Node document = parseJson(text);
    const std::string file = document["name"].text.empty() ? fileName : excerpt(document["name"].text);
    LayerReader reader(file);
    reader.read(Field(document, "GeoJSON"), {});
    if (reader.layers.empty()) refuse("workshop.no-shapes");
    return drawnApart(std::move(reader.layers), file);
}

std::vector<Use> usesFor(Geometry geometry) {
    using enum FeatureKind;
    if (geometry == Geometry::points) return {{place}, {place, true}, {relief}, {label}};
    if (geometry == Geometry::lines) return {{road}, {rail}, {river}, {border}, {relief}};
    return {{forest}, {region}, {neutral}};
}

void addLayers(MapDraft& draft, const std::vector<Layer>& layers) {
    std::vector<Shape> shapes = shapesInUse(layers);
    Box box;
    for (const Shape& shape : shapes) {
        for (const Point point : shape.lines.front()) box.include(point);
    }
    if (shapes.empty()) return;
    if (!draft.origin) draft.origin = between(box.low, box.high, 0.5);
    std::ranges::stable_sort(shapes, {}, &Shape::station);
    std::map<std::string, int> names;
    for (const Shape& shape : draft.shapes) {
        if (shape.kind == FeatureKind::place) names[shape.name] = 1;
    }
    std::vector<Shape> ways;
    for (Shape& shape : shapes) {
        for (Line& line : shape.lines)
            std::ranges::transform(line, line.begin(),
                                   [&](Point point) { return Projection{true, *draft.origin}.toKm(point); });
        if (shape.kind != FeatureKind::place && shape.kind != FeatureKind::relief) shape.figure.reset();
        if (shape.name.empty() && shape.kind == FeatureKind::region)
            shape.name = draft.unusedName(worded(msg("workshop.region")));
        if ((shape.kind == FeatureKind::relief && !shape.figure) ||
            (shape.kind == FeatureKind::label && shape.name.empty()))
            continue;
        if (shape.kind == FeatureKind::place) {
            addPlace(draft, std::move(shape), names);
        } else {
            (shape.isWay() ? ways : draft.shapes).push_back(std::move(shape));
        }
    }
    RoadMender mender(draft, ways);
    for (const Shape& way : ways) mender.add(way);
}

}  // namespace estafette::workshop
