#include <algorithm>

// Sides, formations and the groups that they arrive in.
#include "core/umpire/cups/reader.h"

namespace estafette::cup {
namespace {

const std::array<const char*, 4> unitLists{"infantry", "cavalry", "artillery", "horse_artillery"};

int wholeOr(const Field& row, const char* key, int otherwise, int most) {
    return row.find(key) ? row[key].whole(0, most) : otherwise;
}

/// Any list that is given takes the place of them all.
void readUnits(const Field& row, Formation& formation) {
    if (std::ranges::any_of(unitLists, [&](const char* key) { return row.find(key).has_value(); }))
        formation.units.clear();
    for (std::size_t branch = 0; branch < unitLists.size(); ++branch) {
        for (const std::string& name : row.wordsOf(unitLists.at(branch))) {
            if (std::ranges::count(formation.units, name, &Piece::name) > 0) row.fail("input.repeated", "unit", name);
            formation.units.push_back({formation.id + '/' + name, name, static_cast<Branch>(branch)});
        }
    }
}

std::string plainId(const Field& row) {
    std::string id = row["id"].word();
    if (id.find_first_of("/# ") != std::string::npos) row["id"].fail("scenario.bad-id", id);
    return id;
}

void readSide(Reader& reader, const Field& row) {
    row.allowOnly(
        {"id", "name", "seat", "commander", "events", "commander_chit", "holds_commander", "orders", "battery_orders"});
    const int orders = wholeOr(row, "orders", 0, 100);
    for (const Army& other : reader.terms.armies) {
        if (other.id.text == row["id"].word() || other.seat.text == row["seat"].word())
            row.fail("input.repeated", "side", other.id);
    }
    reader.terms.armies.push_back({{plainId(row)},
                                   row["name"].word(),
                                   {row["seat"].word()},
                                   row["commander"].word(),
                                   row.wordsOf("events"),
                                   row.wordOr("commander_chit", row["commander"].word()),
                                   row.flagOr("holds_commander"),
                                   {},
                                   orders,
                                   wholeOr(row, "battery_orders", 0, orders)});
}

void readFormation(Reader& reader, const Field& row) {
    row.allowOnly({"id", "side", "name", "kind", "points", "counts", "markers", "initiative", "first_army", "battery",
                   "divisions", "note", "variant", "infantry", "cavalry", "artillery", "horse_artillery"});
    const auto weight = [&](const char* key) { return row.find(key) ? row[key].number(0, 10) : 1; };
    Formation formation{.id = plainId(row),
                        .side = reader.army(row["side"]).id,
                        .name = row["name"].word(),
                        .kind = row.find("kind") ? row["kind"].choice<Branch>() : Branch::infantry,
                        .points = weight("points"),
                        .counts = weight("counts"),
                        .markers = wholeOr(row, "markers", 1, 9),
                        .initiative = wholeOr(row, "initiative", 0, highestFace),
                        .firstArmy = row.flagOr("first_army"),
                        .battery = row.flagOr("battery"),
                        .note = row.textOr("note"),
                        .divisions = row.wordsOf("divisions")};
    readUnits(row, formation);
    reader.terms.formations.push_back(std::move(formation));
}

void readForce(Reader& reader, const Field& row) {
    row.allowOnly({"formation", "worn", "note", "markers", "infantry", "cavalry", "artillery", "horse_artillery"});
    Formation& formation = reader.formation(row["formation"]);
    readUnits(row, formation);
    formation.note = row.textOr("note", formation.note);
    formation.markers = wholeOr(row, "markers", formation.markers, 9);
    for (const Field& name : row.itemsOf("worn"))
        named(formation.units, name.word(), "unit", &Piece::name, name.node().line).worn = true;
}

int roadNamed(const Reader& reader, const Field& name) {
    const auto& roads = reader.terms.roads;
    return static_cast<int>(&named(roads, name.word(), "road", std::identity(), name.node().line) - roads.data());
}

void readComing(const Reader& reader, const Field& row, Group& group) {
    if (const auto due = row.find("due")) group.due = reader.turn(*due);
    if (group.due >= reader.terms.end && !reader.terms.onMap)
        reader.problems.warn(reader.papers.scenarioFile, 0, msg("cup.file-too-late", group.name));
    if (const auto from = row.find("rolls_from")) group.rollsFrom = from->time();
    for (const Field& delay : row.itemsOf("delays")) {
        delay.allowOnly({"enemy", "turns"});
        group.delays.push_back({delay["enemy"].word(), delay["turns"].whole(0, 20)});
    }
    if (group.rollsFrom && group.delays.empty()) group.delays.push_back({{}, 0});
    for (const Field& roll : row.itemsOf("rolls")) {
        roll.allowOnly({"at", "up_to"});
        group.odds[reader.turn(roll["at"])] = roll["up_to"].whole(1, highestFace);
    }
    if (!group.due && !group.rollsFrom && group.odds.empty()) row.fail("cup.file-never-comes", group.id);
    if (row.find("road").has_value() == !group.entries.empty()) row.fail("cup.file-road-or-entries", group.id);
    if (const auto road = row.find("road")) group.road = roadNamed(reader, *road);
    if (const auto diverted = row.find("diverted")) {
        diverted->allowOnly({"by", "road", "to"});
        group.divertedBy = (*diverted)["by"].word();
        group.divertedRoad = roadNamed(reader, (*diverted)["road"]);
        group.divertedTo = reader.turn((*diverted)["to"]);
    }
}

void readGroup(Reader& reader, const Field& row) {
    row.allowOnly({"id", "name", "formation", "units", "due", "road", "entries", "committed", "fixed", "trickles",
                   "follows", "rolls", "rolls_from", "delays", "diverted", "variant"});
    const Formation& formation = reader.formation(row["formation"]);
    Group group{.id = plainId(row),
                .side = formation.side,
                .name = row["name"].word(),
                .formation = formation.id,
                .entries = row.wordsOf("entries"),
                .committed = row.flagOr("committed"),
                .fixed = row.flagOr("fixed"),
                .trickles = row.flagOr("trickles"),
                .follows = row.wordOr("follows")};
    readComing(reader, row, group);
    for (const Field& name : row.itemsOf("units"))
        group.units.push_back(named(formation.units, name.word(), "unit", &Piece::name, name.node().line).id);
    for (const Piece& unit : row.find("units") ? std::vector<Piece>{} : formation.units) {
        const auto hasIt = [&](const Group& other) { return among(other.units, unit.id); };
        if (std::ranges::none_of(reader.terms.groups, hasIt)) group.units.push_back(unit.id);
    }
    reader.terms.groups.push_back(std::move(group));
}

}  // namespace

void readArmies(Reader& reader) {
    reader.inGame([&] {
        for (const Field& row : reader.papers.game["side"].items()) readSide(reader, row);
        if (reader.terms.armies.size() != 2) reader.papers.game["side"].fail("cup.file-two-sides");
    });
    // On the map a side keeps the name that the scenario gives it.
    for (const Node& side : reader.papers.scenario.node()["side"].items) {
        for (Army& army : reader.terms.armies)
            army.name = army.id.text == side["id"].text ? side["name"].text : army.name;
    }
    if (!reader.sound) return;
    reader.eachPicked("formation", "formations", [&](const Field& row) { readFormation(reader, row); });
    if (!reader.sound) return;
    reader.inCard([&] {
        for (const Field& row : reader.card.itemsOf("force")) reader.inCard([&] { readForce(reader, row); });
        const auto picked = reader.card.wordsOf("formations");
        for (const Field& name : reader.card.itemsOf("late")) {
            const bool unticked = among(picked, name.word()) &&
                                  std::ranges::count(reader.terms.formations, name.word(), &Formation::id) == 0;
            if (!unticked) reader.formation(name).late = true;
        }
    });
}

void readGroups(Reader& reader) {
    reader.inGame([&] {
        if (reader.papers.game.find("roads"))
            reader.terms.roads = reader.figures("roads", {"west_to_east"}).wordsOf("west_to_east");
    });
    reader.eachPicked("group", "groups", [&](const Field& row) { readGroup(reader, row); });
}

}  // namespace estafette::cup
