#include "core/umpire/battle/roster.h"

#include "core/umpire/battle/approach.h"

#include "core/umpire/battle/figures.h"
#include "core/umpire/battle/layout.h"
#include "core/umpire/battle/line_of_retreat.h"
#include "core/umpire/battle/own_rules.h"
#include "core/umpire/battle/tactical_system.h"

namespace estafette {
namespace {

TroopView troopView(const Rules& rules, const Battle& battle, const Unit& unit, const TacticalSystem& system,
                    Inches sight) {
    const Troop& troop = battle.troops.at(unit.key()).troop;
    TroopView line{.name = troop.name,
                   .kind = rules.types.at(unit.type).name,
                   .arm = rules.charts.profile(unit.nation, unit.type).arm,
                   .stands = system.standsOf(rules, unit, troop),
                   .otherStands = standsLeftOf(rules, unit, troop),
                   .bp = troop.bp,
                   .fullBp = troop.fullBp,
                   .fatigue = unit.lastingBp - unit.bp(),
                   .ammunition = troop.ammunition,
                   .boxes = troop.boxes,
                   .activity = troop.row(),
                   .formation = troop.formation,
                   .cover = troop.cover,
                   .works = troop.cover && troop.works,
                   .moved = troop.marks.moved,
                   .steady = troop.isSteady()};
    system.describe(rules, battle, troop, sight, line);
    if (troop.name != unit.name) line.label = unit.name;
    if (unit.particulars.empty()) return line;
    line.particulars = worded(joined("semicolon", {msg("unit.men", troop.present()), particularsOf(rules, unit)}));
    if (!unit.own().weapon.empty()) line.weapon = unit.own().weapon;
    return line;
}

/// On a map with few places, the nearest to its road may be the one that it is marching on.
const Place& placeBehind(const Map& map, const Frame& frame, const Entrance& entrance) {
    constexpr Km close = 1;
    const auto remoteness = [&](const Place& place) {
        const bool ahead = dot(place.at - entrance.at, entrance.from - entrance.at) < 0 ||
                           (frame.holds(place.at) && distance(place.at, entrance.from) > close);
        return std::pair(ahead, distance(place.at, entrance.from));
    };
    const Place& nearest = map.nearestPlace(entrance.from);
    return remoteness(nearest).first ? *std::ranges::min_element(map.places, {}, remoteness) : nearest;
}

/// It names a place only if one lies that way.
Message retreatInWords(const Map& map, const Line& line) {
    constexpr double ahead = 0.5;  // The cosine of 60 degrees.
    constexpr Km beyondTheField = 1;
    const Place* best = nullptr;
    for (const Place& place : map.places) {
        if (distance(line.front(), place.at) < beyondTheField ||
            dot(heading(line.front(), place.at), heading(line.front(), line.back())) < ahead)
            continue;
        if (!best || distance(place.at, line.back()) < distance(best->at, line.back())) best = &place;
    }
    const Message way = bearing(line.front(), line.back());
    return best ? msg("sheet.retreat", way, best->name) : way;
}

/// The general's own arrow; failing that, what its orders on the map come to.
Line arrowOf(const Pawn& pawn, const Contingent& contingent, const Frame& frame, Point from) {
    constexpr Km stride = 1.2;
    Line arrow{rounded(from)};
    if (!contingent.arrow.empty()) {
        arrow.insert(arrow.end(), contingent.arrow.begin(), contingent.arrow.end());
        return arrow;
    }
    if (pawn.stance == Stance::hold) return {};
    if (pawn.progress.route) {
        const Km along = pawn.progress.route->nearest(from).along;
        const Line ahead = pawn.progress.route->part(along, along + 2 * stride).line();
        if (lengthOf(ahead) > stride / 2) return ahead;
    }
    if (pawn.stance != Stance::attack) return {};
    const Point at = frame.toTable(from);
    // Away from the half in which it began, even once it is over the middle.
    const Point began =
        frame.toTable(contingent.retreat.empty() ? contingent.approach.front() : contingent.retreat.front());
    arrow.push_back(rounded(frame.toMap({at.x, at.y - std::copysign(stride, began.y)})));
    return arrow;
}

}  // namespace

ContingentView contingentView(const World& world, const Map& map, const Rules& rules, const Battle& battle,
                              const Pawn& pawn, const SectorNumbers& sectors, const Sector* laid) {
    const General& general = world.generals.at(pawn.general);
    const Contingent& contingent = battle.contingents.at(pawn.id);
    ContingentView view{pawn.id, pawn.name, pawn.label, pawn.side, world.commanderOf(pawn), general.id, general.name};
    view.stance = pawn.stance;
    if (contingent.lentTo) view.lentTo = world.generals.at(contingent.lentTo).name;
    Point sum;
    for (const Unit& unit : pawn.units) {
        const Combatant& one = battle.troops.at(unit.key());
        if (!sectors.contains(one.sector)) continue;
        TroopView& troop = view.troops.emplace_back(troopView(rules, battle, unit,
                                                              systemOf(laid          ? laid->method
                                                                       : rules.table ? world.club.method
                                                                                     : usualMethod),
                                                              laid ? sightOf(rules.charts, battle.weather) : farAway));
        if (!rules.has(Capability::supply)) troop.ammunition = troop.boxes = 0;
        if (!laid) continue;
        troop.number = one.number;
        troop.mark = markOf(one);
        const auto entrance = entranceOf(rules, battle, one);
        troop.at = entrance ? entrance->at : one.troop.at;
        sum = sum + *troop.at;
        if (!entrance) continue;
        troop.arrives = entrance->time;
        troop.reserve = isInReserve(rules, battle, one, entrance);
        if (!isMarchingOn(one) && !laid->frame.holds(one.troop.at)) continue;
        troop.road = worded(msg(entrance->byRoad ? "sheet.by-road" : "sheet.across-country",
                                placeBehind(map, laid->frame, *entrance).name,
                                squareOf(laid->frame, tableOf(world.club, *laid), entrance->at)));
    }
    if (!laid || view.troops.empty()) return view;
    view.quality = general.quality;
    view.arrow = arrowOf(pawn, contingent, laid->frame, sum * (1.0 / static_cast<double>(view.troops.size())));
    view.retreat = lineOfRetreat(world, map, rules, battle, pawn, *laid);
    if (view.retreat.size() > 1) {
        view.retreatBy = worded(retreatInWords(map, view.retreat));
    }
    return view;
}

}  // namespace estafette
