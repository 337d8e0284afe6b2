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
        if (part.wonAtCost == menLostBy(battle, pawn)) {
            absent.victors.insert(pawn);
        } else if (sectors.contains(battle.sectorOf(pawn)) &&
                   std::ranges::none_of(battle.troops | std::views::values, tookPart)) {
            absent.late.insert(pawn);
        }
    }
    return absent;
}

int menLostBy(const Battle& battle, const PawnId& pawn) {
    int men = 0;
    for (const auto& [name, one] : battle.troops) men += one.troop.pawn == pawn ? one.troop.menLost : 0;
    return men;
}

}  // namespace estafette
