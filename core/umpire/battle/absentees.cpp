#include "core/umpire/battle/absentees.h"

#include <algorithm>
#include <ranges>

namespace estafette {
namespace {

bool hasComeOn(const Battle& battle, const Combatant& unit) {
    const Sector& sector = *battle.findSector(unit.sector);
    const bool inTime = unit.since < sector.time || unit.since <= battle.opened;
    return !sector.handedOut || unit.troop.bpLost > 0 || unit.troop.menLost > 0 ||
           (inTime && sector.frame.holds(unit.troop.at));
}

}  // namespace

std::set<PawnId> Absentees::all() const {
    std::set<PawnId> pawns = late;
    pawns.insert(victors.begin(), victors.end());
    return pawns;
}

Absentees absenteesOf(const Battle& battle, const SectorNumbers& sectors) {
    Absentees absent;
    for (const auto& [pawn, part] : battle.contingents) {
        const auto tookPart = [&, &pawn = pawn](const Combatant& unit) {
            return unit.troop.pawn == pawn && unit.sector != 0 && hasComeOn(battle, unit);
        };
        const int lost = menLostBy(battle, pawn);
        if (part.wonAtCost == lost) absent.victors.insert(pawn);
        if (part.wonAtCost == lost || !sectors.contains(battle.sectorOf(pawn))) continue;
        const Sector& sector = *battle.findSector(battle.sectorOf(pawn));
        const bool unprinted = !sector.promised.empty() && !sector.promiseOf(pawn) && lost == 0;
        if (unprinted || part.beatenAtCost == lost ||
            std::ranges::none_of(battle.troops | std::views::values, tookPart))
            absent.late.insert(pawn);
    }
    return absent;
}

bool hasOnlyFoughtElsewhere(const Battle& battle, const PawnId& pawn) {
    const auto part = battle.contingents.find(pawn);
    if (part == battle.contingents.end()) return false;
    const int lost = menLostBy(battle, pawn);
    return part->second.wonAtCost == lost || part->second.beatenAtCost == lost;
}

int menLostBy(const Battle& battle, const PawnId& pawn) {
    int men = 0;
    for (const auto& [name, one] : battle.troops) men += one.troop.pawn == pawn ? one.troop.menLost : 0;
    return men;
}

}  // namespace estafette
