#include "core/umpire/world/troop.h"

#include <algorithm>

namespace estafette {

void Troop::lose(int points, double share) {
    constexpr int lastPart = 20;  // BP are rebuilt and men are not, so a unit that still stands keeps a few.
    const int lost = std::min(points, bp);
    bp -= lost;
    bpLost += lost;
    const int most = std::max(menLost, men - (bp > 0 ? fullMen() / lastPart : 0));
    menLost = std::min(most, menLost + static_cast<int>(std::lround(fullMen() * share * lost / fullBp)));
}

void Troop::regain(int points) {
    const int stillLost = std::max(0, bpLost - points);
    menLost = bpLost == 0 ? 0 : menLost * stillLost / bpLost;
    bpLost = stillLost;
    bp += points;
    startBp = std::max(startBp, bp);
}

const Fighter* Melee::find(const std::string& name) const {
    for (const auto* side : {&attackers, &defenders}) {
        if (const auto found = std::ranges::find(*side, name, &Fighter::name); found != side->end()) return &*found;
    }
    return nullptr;
}

const Melee* Sequence::meleeOf(const std::string& name) const {
    const auto found = std::ranges::find_if(melees, [&](const Melee& melee) { return melee.find(name) != nullptr; });
    return found == melees.end() ? nullptr : &*found;
}

}  // namespace estafette
