#include "referee-app/server/attendance.h"

#include "core/umpire/battle/engagement.h"
#include "core/umpire/battle/players.h"

namespace estafette {

std::vector<std::pair<const Battle*, const Sector*>> sectorsToFight(const Standing& host) {
    const World& world = host.world();
    std::vector<std::pair<const Battle*, const Sector*>> sectors;
    if (world.battles.empty() || world.almanac.isOver()) return sectors;
    for (const Battle* battle : battlesToFight(world, host.rules())) {
        for (const Sector& sector : battle->sectors) {
            const bool open = sector.time < tableLimit(world, host.rules()) && battle->deferredAt != world.almanac.now;
            if (open || sector.isMidTurn()) sectors.emplace_back(battle, &sector);
        }
    }
    return sectors;
}

Attendance::Attendance(Campaign& campaign) : campaign_(campaign) {
    follow();
    connect(&campaign, &Campaign::changed, this, &Attendance::follow);
}

void Attendance::follow() {
    const World& world = campaign_.host().world();
    const bool newTurn = std::exchange(time_, world.almanac.now) != world.almanac.now;
    for (const GeneralId& seat : world.commanders) {
        if ((newTurn && campaign_.host().rules().has(Capability::marches)) || hasTable(seat) || !busy_.contains(seat))
            stir(seat);
    }
    atTables_.clear();
    for (const auto& [battle, sector] : sectorsToFight(campaign_.host())) {
        if (sector->method == quickMethod) continue;
        for (const PawnId& pawn : sector->handedOut ? pawnsOnTable(*battle, *sector) : pawnsAt(*battle, *sector))
            atTables_.insert(playerOf(world, *battle, pawn));
    }
}

std::chrono::minutes Attendance::quietFor(const GeneralId& seat, Moment now) const {
    return hasTable(seat) ? std::chrono::minutes(0) : std::chrono::floor<std::chrono::minutes>(now - busy_.at(seat));
}

}  // namespace estafette
