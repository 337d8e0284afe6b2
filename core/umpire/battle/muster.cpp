#include "core/umpire/battle/muster.h"

#include "core/umpire/battle/absentees.h"
#include "core/umpire/battle/account.h"
#include "core/umpire/battle/figures.h"
#include "core/umpire/battle/layout.h"
#include "core/umpire/world/narration.h"

namespace estafette {
namespace {

/// A column shorter than this is as good as drawn up.
constexpr Km closedUp = 0.5;

Point nearestEnemy(const Play& play, const Battle& battle, const Pawn& pawn) {
    Nearest nearest{battle.at};
    for (const PawnId& id : battle.pawns) {
        const Nearest other = nearestOn(play.pawn(id).column, pawn.at());
        if (!play.world().almanac.areFriends(play.pawn(id).side, pawn.side) && other.gap < nearest.gap) nearest = other;
    }
    return nearest.point;
}

void bringUpToDate(const Play& play, const Pawn& pawn, const Unit& unit, Troop& troop) {
    const Profile& profile = play.rules.charts.profile(unit.nation, unit.type);
    troop.name = unit.key();
    troop.side = pawn.side;
    if (const SideId camp = play.world().almanac.campOf(pawn.side); camp != pawn.side) troop.camp = camp;
    troop.pawn = pawn.id;
    troop.nation = unit.nation;
    troop.type = unit.type;
    troop.stands = profile.stands(sizeOf(play.rules, unit));
    if (!unit.particulars.empty()) {
        troop.size = std::max(1, static_cast<int>(std::lround(sizeOf(play.rules, unit))));
        troop.weapon = play.rules.charts.weaponCalled(unit.own().weapon);
    }
    const int fullMen = fullMenOf(play.rules, unit);
    const int alive = std::max(troop.menLost, fullMen - std::max(0, unit.menLost - troop.menLost));
    troop.menBefore = std::max(0, fullMen - alive);
    troop.stragglers = std::min(troop.stragglers, unit.stragglers);
    troop.away = std::min(unit.stragglers - troop.stragglers, alive - troop.menLost);
    troop.men = alive - troop.away;
    troop.startBp -= std::max(0, troop.bp - unit.bp());  // What the map has taken cannot be rebuilt at a table.
    troop.bp = unit.bp();
    troop.fullBp = unit.fullBp;
    troop.startBp = std::clamp(troop.startBp, troop.bp, troop.fullBp);
    troop.ammunition = unit.ammunition;
    troop.boxes = play.rules.types.at(unit.type).ammunition;
    troop.hungry = unit.hungry;
    troop.attitude = pawn.stance;
    troop.leader = play.general(pawn.general).quality;
}

/// In their order of march along its column, or drawn up round it if it has none.
void station(const Play& play, Battle& draft, const Pawn& pawn, const std::vector<Combatant*>& units) {
    Line approach(pawn.column.rbegin(), pawn.column.rend());
    const Km length = lengthOf(pawn.column);
    if (pawn.progress.route && pawn.stance != Stance::withdraw) {
        const Route& route = *pawn.progress.route;
        const Km to = std::max(pawn.progress.along, route.nearest(draft.at).along);
        const Line ahead = route.part(pawn.progress.along, to).line();
        approach.insert(approach.end(), ahead.begin() + 1, ahead.end());
    }
    Contingent& part = draft.contingents[pawn.id];
    part = {.approach = approach, .wonAtCost = part.wonAtCost, .beatenAtCost = part.beatenAtCost};
    if (length < closedUp) return drawUp(play.rules.charts, units, pawn.at(), nearestEnemy(play, draft, pawn));
    const Km share = length / columnLength(play.rules, pawn);
    Km along = 0;
    for (const Unit& unit : pawn.units) {
        const auto found = std::ranges::find(units, &draft.troops.at(unit.key()));
        if (found != units.end()) {
            (*found)->troop.at = rounded(pointAlong(pawn.column, along));
            (*found)->troop.formation = Formation::march;
        }
        along += play.rules.types.at(unit.type).columnKm * unit.count * (std::isfinite(share) ? share : 0);
    }
}

/// A pawn joins the nearest sector, unless newcomers of both sides have met far from any.
void assign(const Play& play, Battle& draft, const std::vector<std::vector<Combatant*>>& pawns) {
    const Km near = play.rules.engagement.rangeKm;
    std::vector<Combatant*> apart;
    for (const auto& units : pawns) {
        const Point head = units.front()->troop.at;
        if (!draft.sectors.empty()) {
            const Sector& nearest = nearestSector(draft, allSectors(draft), head);
            // It was to be settled quickly only while it was an affair of cavalry.
            if (isAllHorse(play.rules, unitsOf(draft, nearest.number)) && !isAllHorse(play.rules, units) &&
                nearest.method == quickMethod) {
                Sector& sector = draft.sector(nearest.number);
                sector.method = play.world().club.method;
                fitFrame(sector, play.world().club, play.rules.charts);
            }
            for (Combatant* one : units) one->sector = nearest.number;
            if (nearest.frame.holds(head, near)) continue;
        }
        apart.insert(apart.end(), units.begin(), units.end());
    }
    if (apart.empty() || !(draft.sectors.empty() || hasTwoSides(apart))) return;
    cutSectors(play.world(), play.rules, draft, apart, draft.sectors.empty() ? draft.opened : play.now());
}

/// Troops that were standing on a table's ground before they joined its battle have been on that table all along.
void backdate(const Play& play, Battle& draft, const std::vector<Combatant*>& units) {
    const Pawn& pawn = play.pawn(units.front()->troop.pawn);
    const Clock& clock = play.rules.clock;
    for (Combatant* one : play.rules.has(Capability::marches) ? units : std::vector<Combatant*>{}) {
        const Sector& sector = draft.sector(one->sector);
        Time since = sector.time;
        while (since < one->since && since <= pawn.stirred) since = clock.after(since, 1);
        if (sector.frame.holds(one->troop.at)) one->since = std::min(one->since, since);
    }
}

/// A pawn that is on the printed sheets of a table joins that one, under its numbers there. Says whether it is.
bool joinAsPromised(const Play& play, Battle& draft, const PawnId& pawn, const std::vector<Combatant*>& units) {
    const auto sector = std::ranges::find_if(draft.sectors, [&](const Sector& one) { return one.promiseOf(pawn); });
    if (sector == draft.sectors.end()) return false;
    const Promised& promised = *sector->promiseOf(pawn);
    const bool due = promised.joins <= play.now();
    if (due) draft.contingents.at(pawn).approach = promised.approach;
    for (Combatant* one : units) {
        one->sector = sector->number;
        const auto row = std::ranges::find(promised.rows, one->troop.name, &Promised::Row::unit);
        if (row == promised.rows.end()) continue;
        one->number = row->number;
        if (due)
            std::tie(one->since, one->troop.at, one->troop.formation) = std::tie(row->since, row->at, row->formation);
    }
    return true;
}

void dropIdleSectors(Battle& draft) {
    for (const int number : allSectors(draft)) {
        const auto units = unitsOf(draft, number);
        const Sector& sector = draft.sector(number);
        const bool idle = units.empty() || (!hasTwoSides(units) && !sector.handedOut && sector.promised.empty());
        if (idle && draft.sectors.size() > 1) dissolve(draft, number);
    }
}

/// Most calls find nothing to do, and this is far cheaper than a copy of the battle.
bool isMustered(const Play& play, const Battle& battle) {
    const auto isSettled = [&](const Sector& sector) {
        std::set<SideId> sides;
        for (const auto& [name, one] : battle.troops) {
            if (one.sector == sector.number && one.troop.bp > 0 && sides.insert(one.troop.party()).second &&
                sides.size() > 1)
                break;
        }
        return !sector.handedOut && sides.size() > 1;
    };
    if (battle.sectors.empty() || !std::ranges::all_of(battle.sectors, isSettled)) return false;
    std::ptrdiff_t present = 0;
    for (const PawnId& id : battle.pawns) {
        if (!battle.contingents.contains(id)) return false;
        const Pawn& pawn = play.pawn(id);
        for (const Unit& unit : pawn.units) {
            const auto found = battle.troops.find(unit.key());
            if (found == battle.troops.end() || found->second.sector == 0) return false;
            Troop troop = found->second.troop;
            bringUpToDate(play, pawn, unit, troop);
            if (troop != found->second.troop) return false;
            ++present;
        }
    }
    return std::ranges::all_of(battle.troops, [&](const auto& entry) {
        const Combatant& one = entry.second;
        return one.sector != 0 ? present-- > 0
                               : !battle.pawns.contains(one.troop.pawn) || one.troop.bp == 0 || one.troop.menLost > 0 ||
                                     one.troop.men == 0;
    });
}

/// A general is told what the battle has cost a pawn that leaves it, and a table that its figures are to come off.
void seeOffThoseWhoLeave(Play& play, Battle& draft) {
    for (const auto& [id, part] : draft.contingents) {
        const Sector* sector = draft.pawns.contains(id) ? nullptr : draft.findSector(draft.sectorOf(id));
        if (!sector || !play.world().pawns.contains(id) || hasOnlyFoughtElsewhere(draft, id)) continue;
        const Pawn& pawn = play.pawn(id);
        if (const Message cost = costTo(draft, pawn); cost != Message{})
            play.tell(pawn, msg("journal.outcome", battleName(play.map, draft, pawn.at()), cost));
        if (!sector->handedOut) continue;
        draft.account.push_back({sector->time, sector->number, id, msg("story.marches-off", pawn.name)});
        if (part.lentTo) play.emit(SeatNotified{part.lentTo, msg("story.marches-off", pawn.name)});
    }
}

void muster(Play& play, Battle draft) {
    const World& world = play.world();
    seeOffThoseWhoLeave(play, draft);
    std::set<std::string> present;
    std::vector<std::vector<Combatant*>> newcomers;
    for (const PawnId& id : inRosterOrder(world, draft.pawns)) {
        const Pawn& pawn = play.pawn(id);
        const Time since = draft.sectors.empty() ? draft.opened : play.now();
        std::vector<Combatant*> fresh;
        for (const Unit& unit : pawn.units) {
            Combatant& one = draft.troops[*present.insert(unit.key()).first];
            if (one.sector == 0) {
                one = {{.bpLost = one.troop.bpLost,
                        .caissons = one.troop.caissons,
                        .throws = one.troop.throws,
                        .menLost = one.troop.menLost,
                        .prisoners = one.troop.prisoners,
                        .stragglers = one.troop.stragglers},
                       0,
                       world.comesOn.contains(id) ? world.comesOn.at(id) : since,
                       false,
                       one.number > 0 ? one.number : draft.lastNumberOf(pawn.side) + 1};
                fresh.push_back(&one);
            }
            bringUpToDate(play, pawn, unit, one.troop);
        }
        if (!fresh.empty() || !draft.contingents.contains(id)) station(play, draft, pawn, fresh);
        if (!fresh.empty() && !joinAsPromised(play, draft, id, fresh)) newcomers.push_back(std::move(fresh));
    }
    for (auto& [name, one] : draft.troops) {
        if (present.contains(name)) continue;
        reassign(draft, one, 0);
        // Its pawn has come back without it, and is counted as it is now.
        if (draft.pawns.contains(one.troop.pawn) && one.troop.bp > 0 && one.troop.menLost == 0 &&
            world.fallenUnits.contains(name))
            one.troop.menBefore += std::exchange(one.troop.men, 0);
    }
    assign(play, draft, newcomers);
    for (const auto& units : newcomers) backdate(play, draft, units);
    dropIdleSectors(draft);
    markFigures(surroundingsOf(play), draft);
    record(play, draft);
}

}  // namespace

void musterBattles(Play& play) {
    for (const auto& entry : play.world().battles) {
        if (!isMustered(play, entry.second)) muster(play, entry.second);
    }
}

}  // namespace estafette
