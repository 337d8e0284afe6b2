#include "core/common/rules/figures.h"
#include "core/umpire/cups/reader.h"
#include "core/umpire/cups/special.h"

namespace estafette::cup {
namespace {

constexpr std::size_t mostTurns = 2000;

void readRuleNames(Reader& reader, const Field& table) {
    for (const Field& name : table.itemsOf("special")) {
        const auto nameOfRule = [](const Special& rule) { return std::string(rule.name); };
        reader.terms.special.insert(named(specials(), name.word(), "special rule", nameOfRule, name.node().line).name);
    }
}

void readNotes(Reader& reader, const Field& table) {
    for (const Field& note : table.itemsOf("note")) {
        note.allowOnly({"name", "text"});
        reader.terms.notes.emplace_back(note["name"].word(), trimmed(note["text"].text()));
    }
}

/// One day's turns, with times in minutes from its dawn.
std::vector<Turn> readDay(const Reader& reader, const Field& clock, int& dawn) {
    std::vector<Turn> day;
    for (const Field& row : clock["day"].items()) {
        row.allowOnly({"at", "name", "night", "random_events"});
        const int at = Reader::hour(row["at"].word(), row);
        if (day.empty()) dawn = at;
        const Time time{(at - dawn + minutesPerDay) % minutesPerDay};
        if (!day.empty() && time <= day.back().time) row.fail("cup.file-order", "day");
        const auto events = row.find("random_events");
        day.push_back({time, {}, row.wordOr("name"), row.flagOr("night"), events ? events->whole(0, 20) : -1});
    }
    if (day.empty()) reader.papers.game["clock"].fail("input.blank", "day");
    return day;
}

}  // namespace

Field Reader::figures(const char* name, std::vector<std::string> keys) const {
    const Field table = papers.game[name];
    keys.emplace_back("basis");
    table.allowOnly(keys);
    requireBasis(table);
    return table;
}

void Reader::eachPicked(const char* list, const char* picks, const std::function<void(const Field&)>& read) {
    std::vector<Field> rows;
    std::vector<Field> names;
    std::set<std::string> ids;
    const auto readOnce = [&](const Field& row) {
        if (!isWanted(row)) return;
        if (!ids.insert(row["id"].word()).second) row.fail("input.repeated", list, row["id"].word());
        read(row);
    };
    inGame([&] { rows = papers.game.itemsOf(list); });
    inCard([&] { names = card.itemsOf(picks); });
    for (const Field& name : names) {
        inCard([&] {
            const auto idOf = [](const Field& row) { return row.node()["id"].text; };
            const Field& row = named(rows, name.word(), list, idOf, name.node().line);
            inGame([&] { readOnce(row); });
        });
    }
    inCard([&] {
        for (const Field& row : card.itemsOf(list)) inCard([&] { readOnce(row); });
    });
}

bool Reader::isWanted(const Field& row) const {
    return !row.find("variant") || papers.variants.contains(row["variant"].word());
}

Army& Reader::army(const std::string& id, int line) {
    return named(terms.armies, id, "side", [](const Army& one) { return one.id.text; }, line);
}

Army& Reader::army(const Field& name) {
    return army(name.word(), name.node().line);
}

Formation& Reader::formation(const Field& name) {
    return named(terms.formations, name.word(), "formation", &Formation::id, name.node().line);
}

std::vector<std::string> Reader::places(const Field& table, const char* key) const {
    std::vector<std::string> found;
    for (const Field& name : table.itemsOf(key))
        found.push_back(
            named(terms.places, name.word(), "place", &std::pair<std::string, SideId>::first, name.node().line).first);
    return found;
}

Time Reader::turn(const Field& time) const {
    if (time.time() < terms.end && terms.turns.at(terms.turnAt(time.time())).time != time.time())
        time.fail("cup.file-no-turn", when(time.time()));
    return time.time();
}

int Reader::hour(const std::string& text, const Field& where) {
    const auto time = parseTime("1970-01-01T" + text);
    if (!time) where.fail("cup.file-hour", excerpt(text));
    return time->minutes;
}

std::vector<int> Reader::faces(const Field& list) {
    std::vector<int> all;
    for (const Field& face : list.items()) all.push_back(face.whole(1, highestFace));
    if (all.empty()) list.fail("input.blank", list.name());
    return all;
}

void readClock(Reader& reader) {
    std::vector<Turn> day;
    int dawn = 0;
    int last = 0;
    reader.inGame([&] {
        const Field clock = reader.figures("clock", {"day", "last_minutes"});
        day = readDay(reader, clock, dawn);
        last = clock["last_minutes"].whole(1, minutesPerDay);
    });
    if (!reader.sound) return;
    reader.inCard([&] {
        Terms& terms = reader.terms;
        const Field start = reader.papers.scenario["start"];
        const Time until =
            reader.papers.endOnMap ? reader.papers.endOnMap->plus(-1) : reader.papers.scenario["ends"].time();
        if (until < start.time()) start.fail("cup.file-ends-first");
        Time morning = start.time().plus(-start.time().plus(-dawn).minuteOfDay());
        for (; morning <= until && terms.turns.size() < mostTurns; morning = morning.plus(minutesPerDay)) {
            for (Turn turn : day) {
                turn.time = morning.plus(turn.time.minutes);
                turn.day = morning;
                if (turn.time >= start.time() && turn.time <= until) terms.turns.push_back(turn);
            }
        }
        if (terms.turns.size() >= mostTurns) start.fail("limit.items", "turns", mostTurns);
        if (terms.turns.empty() || terms.turns.front().time != start.time())
            start.fail("cup.file-no-turn", when(start.time()));
        if (!reader.papers.endOnMap && terms.turns.back().time != until)
            reader.papers.scenario["ends"].fail("cup.file-no-turn", when(until));
        terms.end = reader.papers.endOnMap.value_or(until.plus(last));
    });
}

std::shared_ptr<const Terms> readTerms(const Papers& papers, Problems& problems) {
    Reader reader{papers, problems, papers.scenario};
    reader.inGame([&] {
        papers.game.requireFormat(1);
        papers.game.allowOnly({"format",    "title",      "credits", "special",   "clock",    "side",
                               "formation", "roads",      "group",   "events",    "track",    "morning",
                               "fatigue",   "stragglers", "escape",  "condition", "goal",     "campaign",
                               "on_map",    "combined",   "night",   "snowstorm", "stacking", "note"});
        reader.terms.title = papers.game["title"].word();
        reader.terms.credits = trimmed(papers.game["credits"].text());
        if (!papers.endOnMap) readRuleNames(reader, papers.game);
    });
    reader.inCard([&] {
        reader.card = papers.scenario["card"];
        reader.card.allowOnly({"rules",   "unless",  "special",    "formations", "formation", "late",
                               "force",   "groups",  "group",      "tracks",     "track",     "goals",
                               "goal",    "events",  "commanders", "opening",    "off_map",   "escape_from",
                               "morning", "entries", "places",     "victory",    "note"});
        readRuleNames(reader, reader.card);
        readNotes(reader, reader.card);
    });
    if (!papers.endOnMap) reader.inGame([&] { readNotes(reader, papers.game); });
    if (papers.endOnMap) reader.terms.onMap.emplace();
    for (const auto part : {readClock, readArmies, readGroups, readVictory, readSpecialFigures}) {
        if (reader.sound) part(reader);
    }
    return reader.sound ? std::make_shared<const Terms>(std::move(reader.terms)) : nullptr;
}

}  // namespace estafette::cup
