#include "core/umpire/world/club_tables.h"

#include <algorithm>

namespace estafette {

bool isForTheClub(const World& world, const Battle& battle, const Sector& sector) {
    if (!world.longTurn || sector.method == quickMethod || world.longTurn->quick.contains(battle.id)) return false;
    return sector.handedOut || std::ranges::any_of(battle.pawns, [&](const PawnId& id) {
               return battle.sectorOf(id) == sector.number && world.hasPlayer(world.commanderOf(world.pawns.at(id)));
           });
}

const Sector* tableAwaitedFor(const World& world, const Battle& battle, const PawnId& pawn) {
    const Sector* sector = battle.findSector(battle.sectorOf(pawn));
    return sector && sector->time < world.almanac.now && isForTheClub(world, battle, *sector) ? sector : nullptr;
}

bool standsOnATable(const World& world, const PawnId& pawn) {
    const Battle* battle = world.longTurn ? world.battleOf(pawn) : nullptr;
    if (!battle || !battle->contingents.contains(pawn) || !battle->contingents.at(pawn).setOut) return false;
    const Pawn& self = world.pawns.at(pawn);
    const Sector* sector = tableAwaitedFor(world, *battle, pawn);
    if (!sector || self.stance == Stance::withdraw) return false;
    return sector->promiseOf(pawn) || std::ranges::any_of(battle->troops, [&](const auto& entry) {
               const Troop& other = entry.second.troop;
               return entry.second.sector == sector->number && other.bp > 0 && other.attitude != Stance::withdraw &&
                      !world.almanac.areFriends(other.side, self.side);
           });
}

bool isKeptByItsTable(const World& world, const Battle& battle, const PawnId& pawn) {
    if (!world.longTurn) return false;
    if (standsOnATable(world, pawn)) return true;
    const Sector* sector = tableAwaitedFor(world, battle, pawn);
    const Promised* promised = sector ? sector->promiseOf(pawn) : nullptr;
    return promised && promised->joins <= world.almanac.now;
}

void release(Battle& draft, const PawnId& pawn) {
    if (draft.contingents.contains(pawn)) draft.contingents.at(pawn).setOut = false;
    for (Sector& sector : draft.sectors) {
        std::vector<Promised> promised = sector.promised.copy();
        if (std::erase_if(promised, [&](const Promised& one) { return one.pawn == pawn; }) > 0)
            sector.promised = std::move(promised);
    }
}

}  // namespace estafette
