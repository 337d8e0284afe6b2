#include "core/umpire/world/battle.h"

#include <algorithm>

namespace estafette {

Time Battle::clock() const {
    return sectors.empty() ? opened : std::ranges::min_element(sectors, {}, &Sector::time)->time;
}

const Sector* Battle::findSector(int number) const {
    const auto found = std::ranges::find(sectors, number, &Sector::number);
    return found == sectors.end() ? nullptr : &*found;
}

Sector& Battle::sector(int number) {
    return sectors.at(std::ranges::find(sectors, number, &Sector::number) - sectors.begin());
}

const Promised* Sector::promiseOf(const PawnId& pawn) const {
    const Promised* found = std::ranges::find(promised, pawn, &Promised::pawn);
    return found == promised.end() ? nullptr : found;
}

int Battle::sectorOf(const PawnId& pawn) const {
    std::map<int, int> units;
    for (const auto& [name, one] : troops) {
        if (one.sector != 0 && one.troop.pawn == pawn) ++units[one.sector];
    }
    const auto most = std::ranges::max_element(units, {}, [](const auto& entry) { return entry.second; });
    return most == units.end() ? 0 : most->first;
}

std::set<SideId> Battle::sides() const {
    std::set<SideId> all;
    for (const auto& entry : troops) all.insert(entry.second.troop.side);
    return all;
}

int Battle::lastNumberOf(const SideId& side) const {
    int last = 0;
    for (const auto& [name, one] : troops) {
        if (one.troop.side == side) last = std::max(last, one.number);
    }
    for (const Sector& table : sectors) {
        for (const Promised& one : table.promised) {
            if (one.side != side) continue;
            for (const Promised::Row& row : one.rows) last = std::max(last, row.number);
        }
    }
    return last;
}

bool Battle::wasCut() const {
    return sectors.size() > 1 || std::ranges::any_of(contingents, [](const auto& entry) {
               return entry.second.wonAtCost || entry.second.beatenAtCost;
           });
}

const TakeBack* Battle::lastTakeBack(int sector) const {
    const auto found =
        std::find_if(takeBacks.rbegin(), takeBacks.rend(), [&](const TakeBack& one) { return one.sector == sector; });
    return found == takeBacks.rend() ? nullptr : &*found;
}

std::vector<const TakeBack*> Battle::lastDeed(int sector) const {
    std::vector<const TakeBack*> deed;
    for (const TakeBack& one : takeBacks) {
        if (one.sector != sector) continue;
        if (!one.follows) deed.clear();
        deed.push_back(&one);
    }
    return deed;
}

const Objection* Battle::objectionAt(int sector) const {
    const auto found = std::ranges::find(objections, sector, &Objection::sector);
    return found == objections.end() ? nullptr : &*found;
}

}  // namespace estafette
