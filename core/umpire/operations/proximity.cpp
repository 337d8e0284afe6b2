#include "core/umpire/operations/proximity.h"

namespace estafette {

Proximity::Proximity(const World& world) : world_(world) {
    std::vector<Box> boxes;
    for (const auto& [id, pawn] : world.pawns) {
        pawns_.push_back(&pawn);
        boxes.push_back(boxOf(pawn.column));
    }
    index_ = BoxIndex(boxes);
}

std::vector<const Pawn*> Proximity::around(const Line& line, Km range) const {
    std::vector<const Pawn*> found;
    for (const std::size_t i : index_.meeting(boxOf(line).grown(range + hair))) found.push_back(pawns_[i]);
    return found;
}

std::vector<const Pawn*> Proximity::enemiesWithin(const SideId& side, const Line& line, Km range) const {
    auto found = around(line, range);
    std::erase_if(found, [&](const Pawn* pawn) {
        return pawn->side == side || nearestOn(pawn->column, line).gap > range + hair;
    });
    return found;
}

bool isSheltered(const World& world, const SideId& side, Point at, Km margin) {
    return std::ranges::any_of(world.landmarks, [&](const Landmark& one) {
        return one.kind == LandmarkKind::fortress && distance(one.at, at) <= one.radius + margin && one.side == side;
    });
}

bool areEngaged(const World& world, const Rules& rules, const Pawn& one, const Pawn& other) {
    if (isSheltered(world, one.side, one.at()) || isSheltered(world, other.side, other.at())) return false;
    const auto catches = [&](const Pawn& horse, const Pawn& hunter) {
        return hunter.mission == Mission::hunting && horse.mission == Mission::none && !horse.aboard &&
               isCavalry(rules, horse) &&
               nearestOn(horse.column, hunter.column).gap <= rules.reconnaissance.huntCaughtKm + hair;
    };
    return (one.mission == Mission::none && other.mission == Mission::none) || catches(one, other) ||
           catches(other, one);
}

std::vector<const Pawn*> opponentsOf(const Rules& rules, const Proximity& proximity, const Pawn& pawn) {
    auto enemies = proximity.enemiesWithin(pawn.side, pawn.column, rules.engagement.rangeKm);
    std::erase_if(enemies, [&](const Pawn* enemy) { return !areEngaged(proximity.world(), rules, pawn, *enemy); });
    return enemies;
}

}  // namespace estafette
