#include "core/umpire/debrief/chapters.h"

namespace estafette::debrief {
namespace {

/// A verdict's reasons are those of the catalogue's `victory` topic. The first argument of each is its points.
Message reasonsFor(const Manuscript& page, const Score& score) {
    std::vector<Message> places;
    std::vector<Message> parts;
    double forPlaces = 0;
    for (const Message& reason : score.reasons) {
        if (reason.key != "victory.holds") {
            parts.push_back(reason);
            continue;
        }
        forPlaces += parseJson(reason.arguments.at(0).text).number;
        places.push_back(reason.arguments.at(1));
    }
    if (!places.empty()) parts.insert(parts.begin(), msg("victory.holds", forPlaces, allOf(places)));
    const std::string& camp = page.chronicle.almanac.nameOfCamp(score.side);
    return parts.empty() ? msg("debrief.scored-nothing", camp) : msg("debrief.scored", camp, allOf(parts));
}

std::vector<Message> fightingOf(const Manuscript& page) {
    const Chronicle& chronicle = page.chronicle;
    const auto& actions = chronicle.actions;
    const std::string whose = chronicle.edition ? "-side" : "";
    const Message side = chronicle.edition ? argument(page.nameOf(chronicle.edition)) : Message{};
    if (actions.empty()) return {msg("debrief.no-battle" + whose, side)};
    std::map<SideId, int> men;
    for (const Action& action : actions) {
        for (const UnitFate& unit : action.units) men[unit.side] += unit.menLost;
    }
    const Action& greatest = *std::ranges::max_element(actions, {}, [](const Action& one) { return one.menLost(); });
    const Message end = greatest.holds ? msg("debrief.which-won", page.chronicle.victorOf(greatest))
                                       : msg(greatest.over ? "debrief.which-undecided" : "debrief.which-goes-on");
    const Message cost = greatest.menLost() > 0 ? msg("debrief.fighting-cost", page.costTo(men)) : Message{};
    if (actions.size() == 1) return {msg("debrief.only-battle" + whose, greatest.name, end, side), cost};
    return {msg("debrief.battles-fought" + whose, spelt(actions.size()), side), cost,
            greatest.menLost() > 0 ? msg("debrief.costliest" + whose, greatest.name, end, side) : Message{}};
}

Message forcesOf(const Manuscript& page, const Side& side) {
    const Chronicle& chronicle = page.chronicle;
    std::vector<std::string> chiefs;
    for (const Commander& one : chronicle.commanders) {
        if (one.side == side.id && !one.superior) chiefs.push_back(one.name);
    }
    Point sum;
    const int bp = chronicle.moments.front().strengths.at(chronicle.sideIndex(side.id));
    for (const Counter& counter : chronicle.counters) {
        const Posture* posture = counter.side == side.id ? counter.at(0) : nullptr;
        if (posture) sum = sum + posture->column.front() * posture->bp;
    }
    if (bp == 0) return msg("debrief.began-off-map", side.name);
    return msg("debrief.began-with", side.name, allOf(chiefs), bp, page.placeOf(sum * (1.0 / bp)));
}

/// Places of equal worth to a side are named together, the dearest first.
std::vector<Message> prizesOf(const Chronicle& chronicle) {
    std::vector<Message> prizes;
    for (const Side& side : chronicle.almanac.sides) {
        std::map<double, std::vector<std::string>, std::greater<>> places;
        for (const Landmark& one : chronicle.landmarks) {
            if (one.side != side.id || one.feeds() || one.points <= 0 || !chronicle.shows(side.id)) continue;
            if (one.kind == LandmarkKind::exit) {
                prizes.push_back(msg("debrief.exit-worth", side.name, one.place));
            } else {
                places[one.points].push_back(one.place);
            }
        }
        for (const auto& [points, names] : places)
            prizes.push_back(msg(names.size() == 1 ? "debrief.prize-worth" : "debrief.prizes-worth", side.name,
                                 allOf(names), points));
    }
    return prizes;
}

}  // namespace

void writeVerdict(Manuscript& page) {
    const Chronicle& chronicle = page.chronicle;
    const Almanac& almanac = chronicle.almanac;
    const bool begun = chronicle.lastMoment() > 0;
    if (almanac.isOver() && chronicle.verdict) {
        page.say({chronicle.verdict->headline}, Prose::Voice::lead);
        if (almanac.wasToEnd > almanac.end && chronicle.has(Capability::marches))
            page.say({msg("debrief.cut-short", hourAndDay(almanac.end), hourAndDay(*almanac.wasToEnd))});
    } else {
        page.say({begun ? msg("debrief.in-play", hourAndDay(chronicle.moments.back().time)) : msg("debrief.not-begun")},
                 Prose::Voice::lead);
    }
    if (chronicle.edition) page.say({msg("debrief.edition", page.nameOf(chronicle.edition))});
    std::vector<Message> why;
    if (chronicle.verdict && begun && (chronicle.has(Capability::marches) || chronicle.has(Capability::cup))) {
        if (!almanac.isOver()) why.push_back(msg("debrief.if-it-ended", chronicle.verdict->headline));
        for (const Score& score : chronicle.verdict->scores) {
            if (almanac.campOf(score.side) == score.side) why.push_back(reasonsFor(page, score));
        }
    }
    page.say(why);
    if (begun && !chronicle.has(Capability::cup)) page.say(fightingOf(page));
    page.annotate([&](const Annotation& note) {
        return !page.actionOf(note) && (!note.time || !chronicle.has(Capability::marches) || !begun);
    });
}

void writeSituation(Manuscript& page) {
    const Chronicle& chronicle = page.chronicle;
    const Almanac& almanac = chronicle.almanac;
    page.chapter(msg("debrief.situation"));
    page.say({argument(chronicle.summary)});
    std::vector<Message> forces;
    for (const Side& side : almanac.sides) {
        if (chronicle.shows(side.id)) forces.push_back(forcesOf(page, side));
    }
    forces.push_back(msg("debrief.what-bp-is"));
    page.say(forces);
    page.say({chronicle.variants});
    page.blocks.emplace_back(
        MapFigure{worded(msg("debrief.map-start", hourAndDay(almanac.start))), chronicle.theatre(0, 0), 0, {}, 0});
    if (!chronicle.terms.empty()) page.section(msg("debrief.how-won"));
    for (const Message& term : chronicle.terms) page.say({term});
    if (!almanac.victory.byGoals && chronicle.has(Capability::marches)) page.say(prizesOf(chronicle));
}

}  // namespace estafette::debrief
