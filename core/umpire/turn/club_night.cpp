#include "core/umpire/turn/club_night.h"

#include "core/umpire/battle/engagement.h"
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
            const bool setOut = battle.pawns.contains(pawn) && tableAwaitedFor(world, battle, pawn) &&
                                (standsOnATable(world, pawn) || isInPlace(play, play.pawn(pawn)));
            if (setOut == part.setOut) continue;
            if (!draft) draft = battle;
            draft->contingents.at(pawn).setOut = setOut;
        }
        if (draft) record(play, *draft);
    }
}

bool isLeftToTheTable(const World& world, const PawnId& pawn) {
    const Battle* battle = world.longTurn ? world.battleOf(pawn) : nullptr;
    return battle && (standsOnATable(world, pawn) ||
                      (world.pawns.at(pawn).stance != Stance::none && tableAwaitedFor(world, *battle, pawn)));
}

}  // namespace estafette
