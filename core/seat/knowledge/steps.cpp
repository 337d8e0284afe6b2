#include "core/seat/knowledge/steps.h"

#include "core/common/base/limits.h"
#include "core/common/text/text.h"

namespace estafette {
namespace {

/// A date and time, or the next "TO3 TT2" or "TO3".
Time readMoment(const Field& field, const Gazetteer& gazetteer) {
    const Clock& clock = gazetteer.rules.clock;
    if (const auto time = parseTime(field.text()); time && clock.startsTick(*time)) return *time;
    const std::string given = folded(field.text());
    // A TT of this TO that has gone by means now, not tomorrow.
    const Time since = clock.turnAt(gazetteer.now).start;
    for (int to = 1; to <= clock.turnsPerDay; ++to) {
        const std::string turn = "to" + std::to_string(to);
        if (given == turn) return clock.next(since, to, 1);
        for (int tick = 1; tick <= clock.ticksPerTurn; ++tick) {
            if (given == turn + "tt" + std::to_string(tick)) return clock.next(since, to, tick);
        }
    }
    field.fail("order.wants-moment", excerpt(field.text()));
}

StepKind kindOf(const Field& step) {
    std::vector<StepKind> named;
    const auto& kinds = namesOf<StepKind>();
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        if (step.find(kinds[i])) named.push_back(static_cast<StepKind>(i));
    }
    if (named.size() != 1) {
        const Message hint =
            step.node().keys.empty() || !named.empty() ? Message{} : suggestion(step.node().keys.front(), kinds);
        step.fail("order.wants-step", listOf(kinds), hint);
    }
    return named.front();
}

void readWork(const Field& field, const WorkTable& table, Step& step) {
    std::vector<std::string> letters;
    letters.reserve(table.kinds.size());
    for (const auto& entry : table.kinds) letters.push_back(entry.first);
    step.work = letters[field["work"].oneOf(letters)];
    const WorkKind& kind = table.kinds.at(step.work);
    step.workName = kind.name;
    step.bridging = kind.effect == Effect::bridge;
    if (const auto on = field.find("on")) step.on = on->choice<Structure>();
    if (step.on != Structure::any && kind.effect != Effect::charges) field.fail("work.on-needs-charges");
}

}  // namespace

Target readTarget(const Field& field, const Map& map) {
    if (field.is(Node::Kind::text)) {
        const Place& place = map.place(field.word());
        return {place.name, place.at};
    }
    if (!field.is(Node::Kind::list) || field.node().items.size() != 2) field.fail("order.wants-place", field.name());
    const auto pair = field.items();
    const auto km = [&](std::size_t i) { return pair[i].number(-limits::farthestKm, limits::farthestKm); };
    return {{}, {km(0), km(1)}};
}

std::vector<Target> readTargets(const Field& holder, const char* key, const Map& map) {
    const auto items = holder.itemsOf(key);
    if (items.size() > limits::waypoints) holder.fail("limit.items", key, limits::waypoints);
    std::vector<Target> targets;
    targets.reserve(items.size());
    for (const Field& item : items) targets.push_back(readTarget(item, map));
    return targets;
}

Target readStation(const Field& field, const Map& map) {
    const Place& place = map.place(field.word());
    if (!place.station) field.fail("rail.no-station", place.name);
    return {place.name, place.at};
}

Step readStep(const Field& field, const Gazetteer& gazetteer) {
    constexpr Ticks longestRest = 10'000;
    Step step{.kind = kindOf(field)};
    const Field value = field[nameOf(step.kind)];
    std::vector<std::string> keys{nameOf(step.kind), "at", "rolls"};
    switch (step.kind) {
        case StepKind::march:
            keys.insert(keys.end(), {"off_road", "leave"});
            [[fallthrough]];
        case StepKind::scout:
            keys.insert(keys.end(), {"via", "forced"});
            step.target = readTarget(value, gazetteer.map);
            step.via = readTargets(field, "via", gazetteer.map);
            step.forced = field.flagOr("forced");
            step.offRoad = field.flagOr("off_road");
            step.leave = field.flagOr("leave");
            break;
        case StepKind::rest:
            step.ticks = value.whole(1, longestRest);
            break;
        case StepKind::rail:
            step.target = readStation(value, gazetteer.map);
            break;
        case StepKind::work:
            keys.emplace_back("on");
            readWork(field, gazetteer.rules.works, step);
            break;
        case StepKind::demolish:
            if (!value.flag()) value.fail("work.wants-true");
            break;
        case StepKind::hunt:
            step.contact = {value.word()};
            break;
    }
    field.allowOnly(keys);
    if (const auto at = field.find("at")) step.notBefore = readMoment(*at, gazetteer);
    for (const Field& face : field.itemsOf("rolls"))
        step.rolls.push_back(face.whole(0, step.kind == StepKind::work ? d100 : d10));
    return step;
}

}  // namespace estafette
