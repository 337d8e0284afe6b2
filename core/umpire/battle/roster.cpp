#include "core/umpire/battle/roster.h"

#include "core/umpire/battle/approach.h"
#include "core/umpire/battle/club.h"
#include "core/umpire/battle/layout.h"
#include "core/umpire/battle/line_of_retreat.h"
#include "core/umpire/tactics/nach_paris/fire.h"
#include "core/umpire/tactics/nach_paris/recovery.h"

namespace estafette {
namespace {

Message stateOf(const nach_paris::Game& game, const nach_paris::Troop& troop) {
    if (troop.bp == 0) return msg("state.destroyed");
    std::vector<Message> parts;
    const auto add = [&](bool so, const std::string& key) {
        if (so) parts.push_back(msg(key));
    };
    const nach_paris::Melee* melee = game.sequence.meleeOf(troop.name);
    add(!troop.isSteady(), "state." + nameOf(troop.nerve));
    if (melee)
        add(true, melee->find(troop.name)->charging ? "state.charging"
                  : melee->rounds > 0               ? "state.in-melee"
                                                    : "state.pinned");
    add(troop.isSteady() && !melee && troop.activity != Activity::halted, "activity." + nameOf(troop.activity));
    add(troop.formation != Formation::line, "formation." + nameOf(troop.formation));
    add(troop.cover, troop.works ? "state.in-works" : "state.in-cover");
    add(troop.marks.hit, "state.hit");
    add(troop.marks.fired, "state.fired");
    add(troop.marks.standing, "state.standing");
    add(troop.marks.checked && troop.isSteady(), "state.checked");
    add(troop.hungry, "state.hungry");
    return joined("comma", parts);
}

TroopView troopView(const Rules& rules, const Battle& battle, const Unit& unit, Method method, Inches sight) {
    const Combatant& one = battle.troops.at(unit.name);
    const nach_paris::Game game(rules.charts, {one.troop}, battle.findSector(one.sector)->sequence, {},
                                nach_paris::Dice());
    const nach_paris::Troop& troop = game.troops.front();
    const Weapon weapon = game.profile(troop).weapon.value_or(Weapon{});
    return {.name = unit.name,
            .kind = rules.types.at(unit.type).name,
            .arm = game.profile(troop).arm,
            .stands = standsOf(rules, unit, method),
            .otherStands = standsOf(rules, unit, Method::otherRules),
            .bp = troop.bp,
            .fullBp = troop.fullBp,
            .fatigue = unit.lastingBp - unit.bp(),
            .ammunition = troop.ammunition,
            .boxes = troop.boxes,
            .weapon = weapon.name,
            .range = std::min(weapon.range, sight),
            .shortRange = std::min(weapon.longFrom, sight),
            .state = worded(stateOf(game, troop)),
            .activity = troop.row(),
            .formation = troop.formation,
            .cover = troop.cover,
            .works = troop.cover && troop.works,
            .moved = troop.marks.moved,
            .steady = troop.isSteady(),
            .gun = weapon.gun,
            .mayFire = weapon.range > 0 && troop.ammunition > 0 && !nach_paris::barToFire(game, troop),
            .mayRebuild = troop.bp > 0 && !troop.marks.tended && !nach_paris::barToRebuild(game, troop)};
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
    arrow.push_back(rounded(frame.toMap({at.x, at.y - std::copysign(stride, at.y)})));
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
        const Combatant& one = battle.troops.at(unit.name);
        if (!sectors.contains(one.sector)) continue;
        TroopView& troop = view.troops.emplace_back(troopView(rules, battle, unit, laid ? laid->method : Method{},
                                                              laid ? sightOf(rules.charts, battle.weather) : farAway));
        if (world.almanac.oneOff) troop.ammunition = troop.boxes = 0;
        if (!laid) continue;
        troop.number = one.number;
        const auto entrance = entranceOf(rules, battle, one);
        troop.at = entrance ? entrance->at : one.troop.at;
        sum = sum + *troop.at;
        if (!entrance) continue;
        troop.arrives = entrance->time;
        troop.road = worded(msg(entrance->byRoad ? "sheet.by-road" : "sheet.across-country",
                                map.nearestPlace(entrance->from).name,
                                squareOf(laid->frame, tableOf(world.club, *laid), entrance->at)));
    }
    if (!laid || view.troops.empty()) return view;
    view.quality = general.quality;
    view.arrow = arrowOf(pawn, contingent, laid->frame, sum * (1.0 / static_cast<double>(view.troops.size())));
    view.retreat = lineOfRetreat(world, map, rules, battle, pawn, *laid);
    if (view.retreat.size() > 1) {
        view.retreatBy = worded(msg("sheet.retreat", bearing(view.retreat.front(), view.retreat.back()),
                                    map.nearestPlace(view.retreat.back()).name));
    }
    return view;
}

}  // namespace estafette
