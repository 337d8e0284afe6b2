#include "core/umpire/battle/table_facts.h"

#include "core/umpire/world/narration.h"

namespace estafette {

std::vector<PawnId> inRosterOrder(const World& world, const std::set<PawnId>& pawns) {
    std::vector<PawnId> ids(pawns.begin(), pawns.end());
    std::ranges::stable_sort(ids, {}, [&](const PawnId& id) {
        return std::pair(world.pawns.at(id).side, std::min(id.text.size(), id.text.find('.')));
    });
    return ids;
}

Message sectorName(const Map& map, const Battle& battle, const Sector& sector) {
    const Message name = battleName(map, battle, sector.frame.centre);
    if (!battle.wasCut()) return name;
    const auto placeOf = [&](const Sector& one) { return map.nearestPlace(one.frame.centre).name; };
    const bool shared = std::ranges::count(battle.sectors, placeOf(sector), placeOf) > 1;
    if (!shared && name != battleName(map, battle)) return name;
    return msg(shared ? "sector.name-numbered" : "sector.name", name, placeOf(sector), sector.number);
}

Inches sightOf(const Charts& charts, const Weather& weather) {
    return std::round(weather.visibilityKm ? *weather.visibilityKm / charts.scale.inchKm
                                           : charts.scale.clearSight * weather.visibility);
}

}  // namespace estafette
