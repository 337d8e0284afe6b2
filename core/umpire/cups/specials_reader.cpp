#include <algorithm>

// The figures of each special rule that a scenario names.
#include "core/common/rules/figures.h"
#include "core/umpire/cups/reader.h"

namespace estafette::cup {
namespace {

void readEvents(Reader& reader) {
    int random = 0;
    const auto read = [&](const Field& table) {
        reader.terms.plannedEvents = table["planned"].whole(0, 1);
        random = table["random"].whole(0, 20);
    };
    reader.inGame([&] { read(reader.figures("events", {"planned", "random"})); });
    reader.inCard([&] {
        const auto own = reader.card.find("events");
        if (!own) return;
        own->allowOnly({"planned", "random", "chits"});
        read(*own);
        for (const Field& side : (*own)["chits"].members())
            reader.army(side.name(), side.node().line).events = (*own)["chits"].wordsOf(side.name());
    });
    for (Turn& turn : reader.terms.turns) {
        if (turn.randomEvents < 0) turn.randomEvents = random;
    }
}

void readCommanders(Reader& reader) {
    reader.inCard([&] {
        const auto table = reader.card.find("commanders");
        for (const Field& side : table ? table->members() : std::vector<Field>{}) {
            for (const Field& hour : side.items()) {
                const Time from =
                    Time{Reader::hour(hour.word(), hour)}.plus(-reader.terms.turns.front().day.minuteOfDay());
                reader.army(side.name(), side.node().line).commanderFrom.push_back(from.minuteOfDay());
            }
        }
    });
}

void readTracks(Reader& reader) {
    reader.eachPicked("track", "tracks", [&](const Field& row) {
        row.allowOnly({"id", "basis", "side", "name", "effect", "odds", "cancels", "first_army"});
        requireBasis(row);
        reader.terms.tracks.push_back({row["id"].word(), reader.army(row["side"]).id, row["name"].word(),
                                       row["effect"].choice<TrackEffect>(), Reader::faces(row["odds"]),
                                       row.wordOr("cancels"),
                                       row.find("first_army") ? row["first_army"].whole(0, highestFace) : 0});
    });
}

void readMorning(Reader& reader) {
    reader.inGame([&] {
        const Field table = reader.figures("morning", {"side", "turns_ahead"});
        reader.terms.sleepers = reader.army(table["side"]).id;
        reader.terms.queueAhead = table["turns_ahead"].whole(2, 10);
    });
}

void readFatigue(Reader& reader) {
    reader.inGame([&] {
        const Field table = reader.figures("fatigue", {"battleworn", "disrupted", "shaken"});
        int least = 0;
        for (std::size_t row = 0; row < reader.terms.fatigueUpTo.size(); ++row)
            least = reader.terms.fatigueUpTo.at(row) = table[namesOf<Fatigue>()[row]].whole(least, highestFace);
    });
}

void readStragglers(Reader& reader) {
    if (std::ranges::count(reader.terms.groups, true, &Group::trickles) == 0) return;
    reader.inGame(
        [&] { reader.terms.stragglersOn = reader.figures("stragglers", {"up_to"})["up_to"].whole(1, highestFace); });
}

/// Each formation of the side that has no group of its own waits in Metz, and each of its divisions may be left there.
void readEscape(Reader& reader) {
    Terms& terms = reader.terms;
    Escape& escape = terms.escape;
    escape.from = terms.turns.front().time;
    reader.inCard([&] {
        if (const auto from = reader.card.find("escape_from")) escape.from = reader.turn(*from);
    });
    reader.inGame([&] {
        const Field table = reader.figures(
            "escape", {"last", "odds", "split_on", "disobey_on", "disobey_split_on", "entry", "northern"});
        const Formation& last = reader.formation(table["last"]);
        escape = {last.side,
                  escape.from,
                  last.id,
                  Reader::faces(table["odds"]),
                  table["split_on"].whole(0, highestFace),
                  table["disobey_on"].whole(1, highestFace),
                  table["disobey_split_on"].whole(0, highestFace),
                  table.wordsOf("northern")};
        if (escape.northern.empty()) table.fail("input.blank", "northern");
        for (Formation& formation : terms.formations) {
            if (formation.side != escape.side || std::ranges::count(terms.groups, formation.id, &Group::formation) > 0)
                continue;
            if (std::ranges::count(terms.groups, formation.id, &Group::id) > 0)
                table.fail("input.repeated", "group", formation.id);
            formation.late = true;
            Group party{.id = formation.id,
                        .side = escape.side,
                        .name = formation.name,
                        .formation = formation.id,
                        .entries = {table["entry"].word()},
                        .escapes = true};
            terms.groups.push_back(party);
            for (const std::string& division : formation.divisions) {
                party.id = formation.id + '/' + division;
                party.name = english(msg("cup.division", division, formation.name));
                terms.groups.push_back(party);
            }
        }
        if (!terms.group(last.id).escapes) table["last"].fail("input.repeated", "group", last.id);
    });
}

void readOpening(Reader& reader) {
    reader.inCard([&] {
        const Field table = reader.card["opening"];
        table.allowOnly({"side", "formations", "alone", "text"});
        reader.terms.opening = {
            reader.army(table["side"]).id, {}, table.flagOr("alone"), trimmed(table["text"].text())};
        for (const Field& name : table["formations"].items()) {
            if (among(reader.terms.opening.formations, name.word()))
                name.fail("input.repeated", "formation", name.word());
            reader.terms.opening.formations.push_back(reader.formation(name).id);
        }
    });
}

void readOffMap(Reader& reader) {
    reader.inCard([&] {
        const Field table = reader.card["off_map"];
        table.allowOnly({"side", "turns", "entries"});
        reader.terms.offMap = {reader.army(table["side"]).id, table["turns"].whole(1, 20), {}};
        for (const Field& entry : table["entries"].items()) {
            entry.allowOnly({"name", "modifier"});
            reader.terms.offMap.entries.push_back({entry["name"].word(), entry["modifier"].whole(0, highestFace)});
        }
    });
}

void readCombined(Reader& reader) {
    reader.inGame([&] {
        for (const Field& row : reader.papers.game["combined"].items()) {
            row.allowOnly({"id", "side", "name", "allows", "needs", "initiative"});
            if (std::ranges::count(reader.terms.combined, row["id"].word(), &Combined::id) > 0)
                row.fail("input.repeated", "combined", row["id"].word());
            reader.terms.combined.push_back({row["id"].word(), reader.army(row["side"]).id, row["name"].word(),
                                             trimmed(row["allows"].text()), row.wordOr("needs"),
                                             row.find("initiative") ? row["initiative"].whole(0, highestFace) : 0});
        }
    });
}

void readNight(Reader& reader) {
    reader.inGame([&] {
        for (const Field& row : reader.figures("night", {"left_out"})["left_out"].items()) {
            row.allowOnly({"turn", "markers"});
            reader.terms.leftOut[row["turn"].whole(1, 2000)] = row["markers"].whole(1, 20);
        }
    });
}

void readSnow(Reader& reader) {
    reader.inGame([&] {
        const Field table = reader.figures("snowstorm", {"up_to", "divisor", "hexes"});
        reader.terms.snowOn = table["up_to"].whole(1, highestFace);
        reader.terms.snowDivisor = table["divisor"].whole(1, highestFace);
        reader.terms.snowHexes = table["hexes"].whole(1, 100);
    });
}

void readStacking(Reader& reader) {
    const Field table =
        reader.figures("stacking", {"artillery_pf", "infantry_pf", "counters_with_infantry", "other_counters"});
    reader.terms.stacking = {table["artillery_pf"].whole(1, 100), table["infantry_pf"].whole(1, 100),
                             table["counters_with_infantry"].whole(1, 100), table["other_counters"].whole(1, 100)};
}

void readOnMap(Reader& reader, OnMap& map) {
    reader.inGame([&] {
        const Field table = reader.figures("on_map", {"hurry_on", "hurry_every_minutes", "disrupted_bp", "shaken_bp"});
        map = {table["hurry_on"].whole(1, highestFace), table["hurry_every_minutes"].whole(1, minutesPerDay),
               table["disrupted_bp"].whole(0, 10), table["shaken_bp"].whole(0, 10)};
    });
    reader.inCard([&] {
        if (const auto morning = reader.card.find("morning")) map.morning = reader.turn(*morning);
        const auto entries = reader.card.find("entries");
        for (const Field& entry : entries ? entries->members() : std::vector<Field>{})
            map.places[entry.name()] = entry.word();
        for (std::string& road : reader.terms.roads) {
            if (map.places.contains(road)) road = map.places[map.places.at(road)] = map.places.at(road);
        }
        if (map.morning && !reader.terms.has("morning-queue"))
            reader.card["morning"].fail("cup.file-needs", "morning-queue");
    });
}

}  // namespace

void readSpecialFigures(Reader& reader) {
    static const std::map<std::string, void (*)(Reader&)> readers{
        {"event-chits", readEvents},    {"commanders", readCommanders},
        {"morning-queue", readMorning}, {"bivouac", readMorning},
        {"forced-march", readFatigue},  {"arrivals", readStragglers},
        {"escape", readEscape},         {"opening", readOpening},
        {"off-map-march", readOffMap},  {"combined-markers", readCombined},
        {"night", readNight},           {"snowstorm", readSnow}};
    for (const auto& [name, read] : readers) {
        if (reader.terms.has(name)) read(reader);
    }
    readTracks(reader);
    if (reader.terms.onMap) readOnMap(reader, *reader.terms.onMap);
    reader.inGame([&] {
        if (reader.papers.game.find("stacking")) readStacking(reader);
    });
    reader.inCard([&] {
        const Terms& terms = reader.terms;
        for (const Formation& formation : terms.formations) {
            if (formation.late && std::ranges::count(terms.groups, formation.id, &Group::formation) == 0)
                reader.card["late"].fail("cup.file-no-group", formation.id);
            if (formation.late && among(terms.opening.formations, formation.id))
                reader.card["opening"].fail("cup.not-on-board", formation.name);
        }
        if (terms.has("daily-goals") && terms.goals.empty()) reader.card.fail("input.blank", "goals");
        if (terms.has("hurry") && std::ranges::count(terms.tracks, TrackEffect::reinforcements, &Track::effect) == 0)
            reader.card.fail("cup.file-no-track");
        if (!reader.terms.groups.empty() && !reader.terms.has("arrivals"))
            reader.card.fail("cup.file-needs", "arrivals");
        if (reader.terms.has("orders") && !reader.terms.has("activations"))
            reader.card.fail("cup.file-needs", "activations");
    });
}

}  // namespace estafette::cup
