#include "core/umpire/editor/draft.h"

#include <algorithm>

#include "core/common/base/limits.h"
#include "core/common/map/map_reader.h"
#include "core/common/rules/rules_reader.h"
#include "core/common/text/encodings.h"
#include "core/common/text/phrasebook.h"
#include "core/umpire/scenario/bundle.h"
#include "core/umpire/scenario/card.h"
#include "core/umpire/scenario/unit_types.h"

namespace estafette::workshop {
namespace {

constexpr Km farthestOffset = 50;

void forEachRecord(Node& scenario, const std::function<void(Node&)>& visit) {
    for (Node& list : scenario.items) {
        for (Node& record : list.items) {
            if (list.kind == Node::Kind::list && record.kind == Node::Kind::table) visit(record);
        }
    }
}

/// The editor knows places by their exact names, and positions in km.
void normalise(Draft& draft, const Map& map) {
    forEachRecord(draft.scenario, [&](Node& record) {
        for (const char* key : {"at", "station"}) {
            if (const Place* place = map.findPlace(record[key].text)) record.set(key, place->name);
        }
        if (const auto& pair = record["at"].items; pair.size() == 2) {
            const Point at = map.projection.toKm({pair[0].number, pair[1].number});
            record.set("at", Node::list({at.x, at.y}));
        }
    });
}

std::vector<ForceRow> forcesIn(const Draft& draft, const Sources& sources) {
    const auto file = sources.scenario.files.find("forces.csv");
    const ForcesSheet sheet =
        readForcesSpreadsheet(file == sources.scenario.files.end() ? "" : decodeText(file->second));
    Problems ignored;
    const auto rules = readRules(sources.rules, sources.charts, {}, ignored);
    const PawnNames pawns = draft.pawnNames();
    std::vector<ForceRow> rows = forceRowsOf(sheet, columnsOf(sheet), pawns, {}, ignored);
    for (ForceRow& row : rows) {
        if (const auto found = pawnsCalled(pawns, row[Column::pawn]); found.size() == 1)
            row[Column::pawn] = found.front().text;
        const auto found = rules ? typeMeant(*rules, row[Column::type], row[Column::arm], row[Column::unit]).types
                                 : std::vector<std::string>{};
        if (found.size() == 1) std::tie(row[Column::type], row[Column::arm]) = std::pair(found.front(), "");
    }
    return rows;
}

Node firstKeys(const Draft& draft, const std::string& list, const Node& inHand, const std::string& handsList) {
    const auto first = [&](const char* of) {
        return draft.scenario[of].items.empty() ? std::string() : draft.scenario[of].items.front()["id"].text;
    };
    std::string general = handsList == "general" ? inHand["id"].text : inHand["general"].text;
    std::string side = handsList == "side" ? inHand["id"].text
                       : general.empty()   ? inHand["side"].text
                                           : draft.named("general", general)["side"].text;
    if (side.empty()) side = first("side");
    for (const Node& one : draft.scenario["general"].items) {
        if (general.empty() && one["side"].text == side) general = one["id"].text;
    }
    if (list == "variant") return Node::table({{"days", draft.scenario["days"]}});
    if (list == "side") return Node::table({{"nation", draft.named("side", first("side"))["nation"]}});
    if (list == "general") {
        const bool under = handsList == "general";
        const bool division = under && inHand["rank"].text != "army";
        return Node::table({{"side", side},
                            {"rank", division ? "division"
                                     : under  ? "corps"
                                              : "army"},
                            {"superior", under ? Node(general) : Node()},
                            {"seat", !division}});
    }
    if (list == "pawn") return Node::table({{"general", general}});
    Node keys = Node::table({{"side", side}});
    if (list == "trains") keys.set("count", 5);
    if (list == "fortress") keys.set("radius_km", 1.5);
    if (list == "objective" || list == "exit") keys.set("points", list == "exit" ? 1 : 10);
    return keys;
}

}  // namespace

MapDraft& Draft::editMap() {
    auto copy = std::make_shared<MapDraft>(*map);
    map = copy;
    return *copy;
}

const Node* Draft::find(const RecordRef& record) const {
    if (record.list.empty()) return &scenario;
    const auto& records = scenario[record.list].items;
    return record.index < records.size() ? &records[record.index] : nullptr;
}

Node& Draft::at(const RecordRef& record) {
    return record.list.empty() ? scenario : scenario.at(record.list).items.at(record.index);
}

const Node& Draft::named(const std::string& list, const std::string& id) const {
    static const Node none;
    const auto& records = scenario[list].items;
    const auto found = std::ranges::find_if(records, [&](const Node& one) { return one["id"].text == id; });
    return found == records.end() ? none : *found;
}

PawnNames Draft::pawnNames() const {
    PawnNames names;
    for (const Node& pawn : scenario["pawn"].items) {
        names[{pawn["id"].text}] = {pawn["name"].text};
        if (!pawn["short"].text.empty()) names[{pawn["id"].text}].push_back(pawn["short"].text);
        const Node& side = named("side", named("general", pawn["general"].text)["side"].text);
        names[{pawn["id"].text}].push_back(side["name"].text + ' ' + pawn["name"].text);
    }
    return names;
}

std::optional<Point> Draft::positionOf(const Node& record) const {
    const Node& own = record["with"].text.empty() ? record : named("pawn", record["with"].text);
    const auto pairIn = [&](const char* key) {
        const auto& pair = own[key].items;
        return pair.size() == 2 ? std::optional(Point{pair[0].number, pair[1].number}) : std::nullopt;
    };
    const Shape* place = map->findPlace(own[own.find("station") ? "station" : "at"].text);
    const auto at = place ? place->at() : pairIn("at");
    return at ? std::optional(*at + pairIn("offset").value_or(Point{})) : std::nullopt;
}

RecordRef Draft::add(const std::string& list, const RecordRef& inHand) {
    const Node keys = firstKeys(*this, list, find(inHand) ? *find(inHand) : Node(), inHand.list);
    Node record = Node::table();
    if (list == "side" || list == "general" || list == "pawn" || list == "variant") {
        std::size_t number = scenario[list].items.size() + 1;
        while (named(list, list + '-' + std::to_string(number)).kind != Node::Kind::nothing) ++number;
        record.set("id", list + '-' + std::to_string(number)).set("name", worded(msg("workshop.new-" + list, number)));
    }
    for (std::size_t i = 0; i < keys.keys.size(); ++i) {
        if (keys.items[i].kind != Node::Kind::nothing) record.set(keys.keys[i], keys.items[i]);
    }
    Node& records = scenario.at(list);
    records.kind = Node::Kind::list;
    records.items.push_back(std::move(record));
    return {list, records.items.size() - 1};
}

void Draft::remove(const RecordRef& record) {
    const Node gone = at(record);
    const std::string& id = gone["id"].text;
    forEachRecord(scenario, [&](Node& other) {
        if (record.list == "general" && other["general"].text == id && gone.find("superior"))
            other.set("general", gone["superior"]);
        if (record.list == "general" && other["superior"].text == id)
            gone.find("superior") ? void(other.set("superior", gone["superior"])) : other.erase("superior");
        if (record.list != "pawn" || other["with"].text != id) return;
        other.erase("with");
        other.set("at", gone["at"]);
    });
    if (record.list == "variant" && scenario.find("variants"))
        std::erase_if(scenario.at("variants").items, [&](const Node& one) { return one.text == id; });
    if (record.list == "pawn") std::erase_if(forces, [&](const ForceRow& row) { return row[Column::pawn] == id; });
    auto& records = scenario.at(record.list).items;
    records.erase(records.begin() + static_cast<std::ptrdiff_t>(record.index));
}

void Draft::place(const RecordRef& record, Point point, bool atPlace) {
    const auto near = map->placeNear(point, atPlace ? farAway : farthestOffset);
    if (!near && atPlace) refuse("workshop.no-places");
    Node& keys = at(record);
    keys.erase("with");
    keys.erase("offset");
    const Point offset = rounded(near ? point - map->shapes[*near].at() : point);
    keys.set(record.list == "trains" ? "station" : "at",
             near ? Node(map->shapes[*near].name) : Node::list({offset.x, offset.y}));
    if (near && !atPlace && offset != Point{}) keys.set("offset", Node::list({offset.x, offset.y}));
}

void Draft::enlarge(double factor) {
    if (map->origin && map->scan.jpeg) {
        const Box covers = map->scan.covers;
        editMap().scan.covers = {between(covers.low, covers.high, (1 - factor) / 2),
                                 between(covers.low, covers.high, (1 + factor) / 2)};
        return;
    }
    editMap().enlarge(factor);
    forEachRecord(scenario, [factor](Node& record) {
        for (const char* key : {"at", "offset"}) {
            if (const auto& pair = record[key].items; pair.size() == 2)
                record.set(key, Node::list({rounded(pair[0].number * factor), rounded(pair[1].number * factor)}));
        }
    });
}

void Draft::dropCard() {
    cup.reset();
    scenario.erase("card");
    forEachRecord(scenario, [](Node& record) {
        for (const char* key : {"formation", "group", "goal"}) record.erase(key);
    });
}

std::array<TitlePage, 3> Draft::titlePages() const {
    const auto pageOf = [](const Folder& folder, const char* file) {
        const Node keys = parseToml(folder.files.contains(file) ? folder.files.at(file) : "");
        return TitlePage{keys["title"].text, keys["credits"].text};
    };
    return {TitlePage{map->title, map->credits}, pageOf(rules, "rules.toml"), pageOf(charts, "charts.toml")};
}

void Draft::retitle(const std::array<TitlePage, 3>& pages) {
    if (std::ranges::count(pages, "", &TitlePage::title) > 0) refuse("workshop.no-title");
    const auto before = titlePages();
    const auto write = [](std::string& file, const TitlePage& page) {
        file = tomlText(parseToml(file).set("title", page.title).set("credits", page.credits));
    };
    if (pages[0] != before[0]) {
        MapDraft& edited = editMap();
        edited.title = pages[0].title;
        edited.credits = pages[0].credits;
    }
    if (pages[1] != before[1]) write(rules.files["rules.toml"], pages[1]);
    if (pages[2] != before[2]) write(charts.files["charts.toml"], pages[2]);
}

void Draft::renameShape(std::size_t shape, const std::string& name) {
    const Shape old = map->shapes.at(shape);
    const bool place = old.kind == FeatureKind::place;
    if (name == old.name) return;
    if ((place || old.kind == FeatureKind::label) && name.empty()) refuse("input.blank", "name");
    if (place && map->findPlace(name)) refuse("input.repeated", "place", name);
    editMap().rename(shape, name);
    forEachRecord(scenario, [&](Node& record) {
        for (const char* key : {"at", "station"}) {
            if (place && record[key].text == old.name) record.set(key, name);
        }
    });
}

std::string periodOf(const Library& library, const Folder& rules) {
    std::string found = "rog70";
    Problems().attempt({}, [&] {
        for (const Path& period : library.periods()) {
            const Folder bundled{{{"rules.toml", readText(period / "rules.toml", limits::tomlBytes)}}};
            if (tacticsOf(bundled) == tacticsOf(rules)) found = pathText(period.filename());
        }
    });
    return found;
}

Draft blankDraft(const Library& library, const std::string& period) {
    Problems problems;
    Draft draft{std::make_shared<const MapDraft>(MapDraft{worded(msg("workshop.my-map"))}),
                Node::table({{"format", 1}, {"title", worded(msg("workshop.my-campaign"))}}),
                {},
                readFolder(library.folder("rulesets", period, {}), problems)};
    draft.charts = readFolder(library.folder("rulesets", tacticsOf(draft.rules), {}), problems);
    problems.refuseErrors();
    const Node start = parseToml(draft.rules.files[periodFile]);
    draft.rules.files.erase(periodFile);
    for (const char* key : {"start", "days", "side"}) draft.scenario.set(key, start[key]);
    for (Node& side : draft.scenario.at("side").items) side.set("name", phrasebook::translated(side["name"].text));
    for (const Path& file : library.tableRules()) {
        if (pathText(file.stem()) == start["table"].text)
            draft.rules.files[tableRulesFile] = readText(file, limits::tomlBytes);
    }
    return draft;
}

Draft openDraft(const Path& file, const Library& library) {
    const Sources sources = isBundle(file) ? readBundle(file) : readScenario(file, library, {}).sources;
    const auto& files = sources.scenario.files;
    if (!files.contains("scenario.toml")) refuse("input.missing-file", "scenario.toml");
    Draft draft{{}, parseToml(files.at("scenario.toml")), {}, sources.rules, sources.charts};
    if (!draft.scenario.find("forces")) refuse("workshop.cup-game");
    draft.scenario.erase("table");
    if (files.contains(cupFile)) draft.cup = files.at(cupFile);
    Problems problems;
    Features features = readFeatures(sources.map, problems);
    problems.refuseErrors();
    const Map map(std::move(features));
    draft.map = std::make_shared<const MapDraft>(draftOf(map, sources.map));
    normalise(draft, map);
    draft.forces = forcesIn(draft, sources);
    return draft;
}

Sources sourcesOf(const Draft& draft, Folder map) {
    Node scenario = draft.scenario;
    scenario.set("rules", "rules").set("map", "map").set("forces", "forces.csv");
    Sources sources{std::move(map), {draft.rules.files}, {draft.charts.files}, {}, {}};
    sources.scenario.files = {{"scenario.toml", tomlText(scenario)},
                              {"forces.csv", decodeText(writeSpreadsheet(cellsOf(draft.forces), ','))}};
    if (draft.cup) sources.scenario.files[cupFile] = *draft.cup;
    return sources;
}

std::vector<std::vector<std::string>> exportedForces(const Draft& draft) {
    const PawnNames pawns = draft.pawnNames();
    std::map<std::string, std::string> names;
    for (const auto& [id, own] : pawns) {
        if (pawnsCalled(pawns, own.front()) == std::vector{id}) names[id.text] = own.front();
    }
    std::vector<ForceRow> rows = draft.forces;
    for (ForceRow& row : rows) {
        if (names.contains(row[Column::pawn])) row[Column::pawn] = names.at(row[Column::pawn]);
    }
    return cellsOf(rows);
}

}  // namespace estafette::workshop
