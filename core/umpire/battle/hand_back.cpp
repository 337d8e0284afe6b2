#include "core/umpire/battle/hand_back.h"

#include "core/seat/knowledge/targets.h"
#include "core/umpire/battle/account.h"
#include "core/umpire/battle/approach.h"
#include "core/umpire/battle/layout.h"
#include "core/umpire/operations/generals.h"
#include "core/umpire/operations/steps.h"
#include "core/umpire/world/narration.h"

namespace estafette {
namespace {

/// A pawn whose units have shifted less than this stays where it is, with its orders and its works.
constexpr Km worthMoving = 0.3;

std::vector<Combatant*> unitsOfPawn(Battle& draft, const PawnId& pawn) {
    std::vector<Combatant*> units;
    for (auto& [name, one] : draft.troops) {
        if (one.sector != 0 && one.troop.pawn == pawn && one.troop.bp > 0) units.push_back(&one);
    }
    return units;
}

/// All of them, if none is or no table was laid. The tail of a column that has yet to come on must not draw its head
/// back.
std::vector<Combatant*> thoseOnTheTable(const Battle& battle, const std::vector<Combatant*>& units) {
    std::vector<Combatant*> on = units;
    std::erase_if(on, [&](const Combatant* one) {
        const Sector& sector = *battle.findSector(one->sector);
        return sector.handedOut && isMarchingOn(*one) && !sector.frame.holds(one->troop.at);
    });
    return on.empty() ? units : on;
}

/// Their middle, unless that is over a river from the nearest of them.
Point campOf(const Play& play, const Pawn& pawn, const std::vector<Combatant*>& units) {
    const Point middle = centreOf(units);
    const Point nearest = (*std::ranges::min_element(units, {}, [&](const Combatant* one) {
                              return distance(one->troop.at, middle);
                          }))->troop.at;
    return rounded(isOpenGround(play.map, play.trueOverlay(pawn.side, pawn), nearest, middle) ? middle : nearest);
}

void strikeOffTheDead(Play& play, const PawnId& pawn) {
    if (std::ranges::count(play.pawn(pawn).units, 0, &Unit::lastingBp) == 0) return;
    std::vector<Unit> units = play.pawn(pawn).units;
    std::erase_if(units, [](const Unit& unit) { return unit.lastingBp == 0; });
    play.emit(UnitsChanged{pawn, units, {}});
    if (units.empty()) destroyPawn(play, pawn);
}

void reportDestroyed(Play& play, const BattleId& id) {
    const Battle& battle = play.world().battles.at(id);
    for (const PawnId& pawn : battle.pawns) {
        std::vector<std::string> names;
        for (const Unit& unit : play.pawn(pawn).units) {
            if (unit.lastingBp == 0) names.push_back(unit.name);
        }
        if (!names.empty()) play.tell(play.pawn(pawn), msg("result.destroyed", play.pawn(pawn).name, listOf(names)));
        // It will not be there to be counted at the end.
        if (const Message cost = costTo(battle, play.pawn(pawn));
            names.size() == play.pawn(pawn).units.size() && cost != Message{})
            play.tell(play.pawn(pawn),
                      msg("journal.outcome", battleName(play.map, battle, play.pawn(pawn).at()), cost));
    }
}

void requireFitGround(const Play& play, const Battle& battle, const Combatant& one, Point at) {
    const Frame& frame = battle.findSector(one.sector)->frame;
    if (!frame.holds(at, frame.width) && distance(at, one.troop.at) > frame.width)
        refuse("sector.off-the-table", one.troop.name);
    const Pawn& pawn = play.pawn(one.troop.pawn);
    const auto closed = play.trueOverlay(pawn.side, pawn).closed;
    if (play.map.isNeutral(at) || std::ranges::any_of(closed, [&](const Circle& area) { return area.holds(at); }))
        refuse("sector.closed-ground", one.troop.name);
}

}  // namespace

void removeTheDead(Play& play, const BattleId& id) {
    reportDestroyed(play, id);
    const Battle& battle = play.world().battles.at(id);
    const std::set<PawnId> pawns = battle.pawns;
    if (std::ranges::any_of(battle.troops,
                            [](const auto& entry) { return entry.second.troop.bp == 0 && entry.second.sector != 0; })) {
        Battle draft = battle;
        for (auto& [name, one] : draft.troops) {
            if (one.troop.bp == 0) reassign(draft, one, 0);
        }
        record(play, draft);
    }
    for (const PawnId& pawn : pawns) strikeOffTheDead(play, pawn);
}

void removeStrayDead(Play& play) {
    const World& world = play.world();
    std::vector<PawnId> strays;
    for (const auto& [id, pawn] : world.pawns) {
        if (std::ranges::count(pawn.units, 0, &Unit::lastingBp) > 0 && !world.battleOf(id)) strays.push_back(id);
    }
    for (const PawnId& id : strays) strikeOffTheDead(play, id);
}

void placePawn(Play& play, Battle& draft, const PawnId& id) {
    const Pawn& pawn = play.pawn(id);
    const auto units = unitsOfPawn(draft, id);
    if (std::ranges::none_of(units, &Combatant::shifted)) return;
    const Point camp = campOf(play, pawn, thoseOnTheTable(draft, units));
    for (Combatant* one : units) one->shifted = false;
    // The map has marched a withdrawing pawn already.
    if (pawn.stance == Stance::withdraw || distance(camp, pawn.at()) < worthMoving) return;
    draft.contingents.at(id).approach = {camp};
    replaceSteps(play, pawn, {});
    play.emit(PawnPlaced{id, camp, msg("battle.placed", pawn.name, play.map.describe(camp))});
}

void placePawns(Play& play, const BattleId& id, const SectorNumbers& sectors) {
    Battle draft = play.world().battles.at(id);
    for (const PawnId& pawn : draft.pawns) {
        if (sectors.contains(draft.sectorOf(pawn))) placePawn(play, draft, pawn);
    }
    record(play, draft);
}

void tire(Play& play, const Battle& before) {
    const Battle& battle = play.world().battles.at(before.id);
    const Clock& clock = play.rules.clock;
    PawnsTired event;
    for (const PawnId& pawn : battle.pawns) {
        const int number = before.sectorOf(pawn);
        if (!before.findSector(number) || !battle.findSector(number)) continue;
        Time from = std::max(before.findSector(number)->time, clock.dawnOf(play.now()));
        from = std::max(from, before.troops.at(play.pawn(pawn).units.front().key()).since);
        // The TT in which it marched up has been counted already.
        if (play.pawn(pawn).stirred == from) from = clock.after(from, 1);
        const Ticks ticks = clock.ticksBetween(from, battle.findSector(number)->time);
        if (ticks > 0) event.ticks[pawn] = ticks;
    }
    if (!event.ticks.empty()) play.emit(std::move(event));
}

void reportLosses(Play& play, const Battle& before) {
    const Battle& battle = play.world().battles.at(before.id);
    for (const PawnId& id : battle.pawns) {
        std::vector<Message> changes;
        for (const Unit& unit : play.pawn(id).units) {
            const int was = before.troops.at(unit.key()).troop.bp;
            if (was != unit.bp()) changes.push_back(msg("log.bp-change", unit.name, was, unit.bp()));
        }
        if (changes.empty()) continue;
        const Message cause = msg("log.losses", play.pawn(id).name, joined("comma", changes));
        play.emit(UnitsChanged{id, play.pawn(id).units, cause});
        play.tell(play.pawn(id), cause);
    }
}

void handBack(Play& play, const BattleId& id, const SectorNumbers& sectors) {
    removeTheDead(play, id);
    SectorNumbers caughtUp;
    for (const Sector& sector : play.world().battles.at(id).sectors) {
        if (sectors.contains(sector.number) && sector.time >= play.now()) caughtUp.insert(sector.number);
    }
    placePawns(play, id, caughtUp);
}

std::map<PawnId, Point> readPositions(const Play& play, Battle& draft, const SectorNumbers& sectors,
                                      const Field& command) {
    std::map<PawnId, Point> pawns;
    const auto positions = command.find("positions");
    for (const Field& position : positions ? positions->members() : std::vector<Field>{}) {
        const Point at = rounded(readTarget(position, play.map).at);
        const PawnId pawn{position.name()};
        std::vector<Combatant*> units =
            draft.pawns.contains(pawn) ? unitsOfPawn(draft, pawn) : std::vector<Combatant*>{};
        std::erase_if(units, [&](const Combatant* one) { return !sectors.contains(one->sector); });
        if (units.empty()) {
            units = {&draft.troops.at(combatantNamed(draft, sectors, position.name()).troop.name)};
        } else {
            pawns[pawn] = at;
        }
        requireFitGround(play, draft, *units.front(), at);
        const Frame& frame = draft.sector(units.front()->sector).frame;
        const Point onTable = frame.toTable(at);
        const double ahead = frame.toTable(centreOf(units)).y < 0 ? 1 : -1;
        drawUp(play.rules.charts, units, at, frame.toMap({onTable.x, onTable.y + ahead}));
        const Point drift = at - centreOf(units);
        for (Combatant* one : units) {
            one->troop.at = rounded(one->troop.at + drift);
            one->shifted = true;
        }
    }
    return pawns;
}

}  // namespace estafette
