#include "core/umpire/scenario/card.h"

#include "core/umpire/cups/terms_reader.h"
#include "core/umpire/world/game_mode.h"

namespace estafette {
namespace {

/// The scenario has been read once already, so its days are sound.
Time endOnMap(const Field& root, const Clock& clock, const std::set<std::string>& ticked) {
    constexpr int any = 1000;
    int days = root["days"].whole(1, any);
    for (const Field& variant : root.itemsOf("variant")) {
        if (ticked.contains(variant["id"].word()) && variant.find("days")) days = variant["days"].whole(1, any);
    }
    return clock.dawnOf(readTick(root["start"], clock)).plus(days * minutesPerDay);
}

void nameVariants(Rules& rules, const Node& scenario, const Sources& sources) {
    std::vector<Variant> offered;
    for (const Node& own : scenario["variant"].items)
        offered.push_back({own["id"].text, own["name"].text, own["summary"].text});
    offered.insert(offered.end(), rules.variants.begin(), rules.variants.end());
    std::erase_if(offered, [&](const Variant& one) { return std::ranges::count(sources.variants, one.id) == 0; });
    rules.inForce = std::move(offered);
}

void joinPawn(const Field& table, const cup::Terms& terms, World& world) {
    const PawnId id{table["id"].word()};
    const auto arrival = std::ranges::find(world.arrivals, id, [](const Arrival& one) { return one.pawn.id; });
    Pawn& pawn = arrival == world.arrivals.end() ? world.pawns.at(id) : arrival->pawn;
    if (const auto name = table.find("formation")) {
        const cup::Formation& formation = *at(*name, [&](const std::string& one) { return &terms.formation(one); });
        if (formation.side != pawn.side) name->fail("scenario.other-side", formation.id);
        for (Unit& unit : pawn.units) unit.corps = formation.id;
        world.corpsUnits[formation.id] += static_cast<int>(pawn.units.size());
    }
    if (const auto name = table.find("group")) {
        const cup::Group& group = *at(*name, [&](const std::string& one) { return &terms.group(one); });
        if (group.side != pawn.side) name->fail("scenario.other-side", group.id);
        arrival->group = group.id;
    }
}

/// The side that has goals wants no objectives, but for the places that a goal names.
void joinLandmarks(const Reading& reading, const cup::Terms& terms, World& world) {
    const SideId& side = terms.victory.goalsOf;
    std::erase_if(world.landmarks,
                  [&](const Landmark& one) { return one.kind == LandmarkKind::objective && one.side == side; });
    for (const auto& entry : terms.places) {
        const Node name(entry.first);
        const Place& place = reading.place(Field(name, "places"));
        world.landmarks.push_back({LandmarkKind::objective, side, place.name, place.at});
        for (const cup::Goal& goal : terms.goals) {
            if (goal.kind == cup::GoalKind::places) world.landmarks.back().goalName = goal.name;
        }
    }
    for (Landmark& exit : world.landmarks) {
        if (!exit.goal.empty()) exit.goalName = terms.goal(exit.goal).name;
    }
}

}  // namespace

std::shared_ptr<const Rules> withScenario(std::shared_ptr<const Rules> rules, const Sources& sources,
                                          Problems& problems, const CardFiles& files) {
    Node game;
    Node scenario;
    if (!rules ||
        !problems.attempt(files.scenario, [&] { scenario = parseToml(sources.scenario.files.at("scenario.toml")); }))
        return nullptr;
    auto whole = std::make_shared<Rules>(*rules);
    nameVariants(*whole, scenario, sources);
    const auto finished = [&] {
        chooseMode(*whole, scenario);
        return whole;
    };
    if (!sources.scenario.files.contains(cupFile)) return finished();
    cup::Papers papers{
        Field(game), files.game, Field(scenario), files.scenario, {sources.variants.begin(), sources.variants.end()},
        {}};
    bool inForce = true;
    const auto readScenario = [&] {
        if (papers.scenario.find("days")) papers.endOnMap = endOnMap(papers.scenario, rules->clock, papers.variants);
        inForce = !papers.endOnMap || !papers.variants.contains(papers.scenario["card"].wordOr("unless"));
    };
    if (!problems.attempt(files.game, [&] { game = parseToml(sources.scenario.files.at(cupFile)); }) ||
        !problems.attempt(files.scenario, readScenario))
        return nullptr;
    if (!inForce) return finished();
    whole->card = cup::readTerms(papers, problems);
    return whole->card ? finished() : nullptr;
}

void seatCupPlayers(const cup::Terms& terms, World& world) {
    world.almanac.start = world.almanac.now = terms.turns.front().time;
    world.almanac.end = terms.end;
    for (const cup::Army& army : terms.armies) {
        world.almanac.sides.push_back({army.id, army.name});
        world.generals[army.seat] = {.id = army.seat,
                                     .name = army.commander,
                                     .command = army.name,
                                     .side = army.id,
                                     .rank = Rank::army,
                                     .seat = true};
        world.commanders.push_back(army.seat);
        world.watches[army.seat];
        world.knowledge[army.seat];
    }
}

void joinCard(const Field& root, const Reading& reading, World& world) {
    if (!reading.rules.card) {
        return reading.each(root, "pawn", [&](const Field& table) {
            if (table.find("group")) table["group"].fail("cup.file-no-card", "group");
        });
    }
    const cup::Terms& terms = *reading.rules.card;
    world.almanac.victory.byGoals = true;
    reading.each(root, "pawn", [&](const Field& table) { joinPawn(table, terms, world); });
    reading.problems.attempt(reading.file, [&] {
        for (const cup::Army& army : terms.armies) {
            const auto seat = world.generals.find(army.seat);
            if (seat == world.generals.end() || !seat->second.seat || seat->second.side != army.id)
                root["card"].fail("cup.file-no-seat", army.id, army.seat);
        }
        const auto entries = root["card"].find("entries");
        for (const Field& entry : entries ? entries->members() : std::vector<Field>{}) {
            if (reading.place(entry).name != entry.word())
                entry.fail("scenario.unknown-name", "place", entry.word(),
                           suggestion(entry.word(), {reading.place(entry).name}));
        }
        joinLandmarks(reading, terms, world);
    });
}

}  // namespace estafette
