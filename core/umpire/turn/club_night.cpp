#include "core/umpire/turn/club_night.h"

#include "core/umpire/battle/engagement.h"

namespace estafette {

bool isForTheClub(const World& world, const Battle& battle, const Sector& sector) {
    if (!world.longTurn || sector.method == quickMethod || world.longTurn->quick.contains(battle.id)) return false;
    return sector.handedOut || std::ranges::any_of(battle.pawns, [&](const PawnId& id) {
               return battle.sectorOf(id) == sector.number && world.hasPlayer(world.commanderOf(world.pawns.at(id)));
           });
}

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

bool isLeftToTheTable(const World& world, const PawnId& pawn) {
    const Battle* battle = world.longTurn ? world.battleOf(pawn) : nullptr;
    const Sector* sector = battle ? battle->findSector(battle->sectorOf(pawn)) : nullptr;
    return sector && world.pawns.at(pawn).stance != Stance::none && sector->time < world.almanac.now &&
           isForTheClub(world, *battle, *sector);
}

}  // namespace estafette
