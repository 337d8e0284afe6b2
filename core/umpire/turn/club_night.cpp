#include "core/umpire/turn/club_night.h"

#include "core/umpire/battle/engagement.h"
#include "core/umpire/battle/muster.h"
#include "core/umpire/battle/tabletop.h"
#include "core/umpire/operations/steps.h"

namespace estafette {
namespace {

/// It is neither marching up, across nor away, and knows what it is to do.
bool isInPlace(const Play& play, const Pawn& pawn) {
    const Step* step = dueStep(play, pawn);
    const bool marches = step && step->goesSomewhere() && (!pawn.engaged || pawn.keepOff);
    return !marches && pawn.stance != Stance::withdraw && (!pawn.engaged || pawn.stance != Stance::none);
}

bool isStraying(const Pawn& pawn, const Sector& sector) {
    return pawn.stance == Stance::withdraw || (!pawn.engaged && !sector.frame.holds(pawn.at()));
}

/// It exists, is due, and is neither in that battle nor bound to another's table.
bool isMissing(const World& world, const Battle& battle, const Promised& one) {
    if (one.joins > world.almanac.now || !world.pawns.contains(one.pawn)) return false;
    const Battle* other = world.battleOf(one.pawn);
    const Sector* table = other ? other->findSector(other->sectorOf(one.pawn)) : nullptr;
    return other != &battle && !(table && table->promiseOf(one.pawn));
}

void bringOn(Play& play, const Battle& battle, const Promised& one) {
    constexpr Km nearEnough = 0.3;
    const Pawn& pawn = play.pawn(one.pawn);
    if (const Battle* other = play.world().battleOf(pawn.id)) {
        BattleChanged left{other->id, other->pawns};
        left.pawns.erase(pawn.id);
        play.emit(std::move(left));
    }
    replaceSteps(play, pawn, {});
    if (pawn.aboard || distance(pawn.at(), one.at) > nearEnough)
        play.emit(PawnPlaced{pawn.id, one.at, msg("log.as-printed", pawn.name, play.map.describe(one.at))});
    BattleChanged joined{battle.id, battle.pawns};
    joined.pawns.insert(pawn.id);
    play.emit(std::move(joined));
    musterBattles(play);
    Battle draft = battle;
    draft.contingents.at(pawn.id).setOut = true;
    record(play, draft);
    play.stirred = true;
}

}  // namespace

std::vector<const Battle*> clubBattles(const World& world, const Rules& rules) {
    auto battles = world.longTurn ? battlesToFight(world, rules) : std::vector<const Battle*>{};
    std::erase_if(battles, [&](const Battle* battle) {
        return std::ranges::none_of(battle->sectors, [&](const Sector& sector) {
            return sector.time < world.almanac.now && isForTheClub(world, *battle, sector);
        });
    });
    return battles;
}

Time earliestEnd(const World& world, const Rules& rules, const Battle& battle, std::optional<int> sector) {
    if (!world.longTurn) return world.almanac.now;
    Time hour =
        std::max(rules.clock.after(battle.opened, 1), rules.clock.after(world.longTurn->until.plus(-minutesPerDay), 1));
    for (const Sector& one : battle.sectors) {
        if (one.number == sector.value_or(one.number))
            hour = std::max(hour, rules.clock.after(one.time, one.isMidTurn() ? 1 : 0));
    }
    return std::min(hour, world.almanac.now);
}

void setOutTheTables(Play& play) {
    const World& world = play.world();
    if (!world.longTurn) return;
    for (const auto& [id, battle] : world.battles) {
        std::optional<Battle> draft;
        for (const auto& [pawn, part] : battle.contingents) {
            const Sector* sector = battle.pawns.contains(pawn) ? tableAwaitedFor(world, battle, pawn) : nullptr;
            const bool setOut =
                sector && (standsOnATable(world, pawn) || isInPlace(play, play.pawn(pawn)) ||
                           (isKeptByItsTable(world, battle, pawn) && isStraying(play.pawn(pawn), *sector)));
            if (setOut == part.setOut) continue;
            if (setOut && play.pawn(pawn).stance == Stance::withdraw) replaceSteps(play, play.pawn(pawn), {});
            if (!draft) draft = battle;
            draft->contingents.at(pawn).setOut = setOut;
        }
        if (draft) record(play, *draft);
    }
}

void bringOnThosePromised(Play& play) {
    const World& world = play.world();
    if (!world.longTurn || play.bounds.tablesOnly) return;
    for (const auto& [id, battle] : world.battles) {
        std::vector<Promised> promised;
        for (const Sector& sector : battle.sectors) {
            if (sector.time < play.now() && isForTheClub(world, battle, sector))
                promised.insert(promised.end(), sector.promised.begin(), sector.promised.end());
        }
        for (const Promised& one : promised) {
            if (isMissing(world, battle, one)) bringOn(play, battle, one);
        }
    }
}

void releaseFromItsTable(Play& play, const PawnId& pawn) {
    for (const auto& [id, battle] : play.world().battles) {
        Battle draft = battle;
        release(draft, pawn);
        record(play, draft);
    }
}

bool isLeftToTheTable(const World& world, const PawnId& pawn) {
    const Battle* battle = world.longTurn ? world.battleOf(pawn) : nullptr;
    return battle && (standsOnATable(world, pawn) ||
                      (world.pawns.at(pawn).stance != Stance::none && tableAwaitedFor(world, *battle, pawn)));
}

}  // namespace estafette
