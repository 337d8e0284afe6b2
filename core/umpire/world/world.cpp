#include "core/umpire/world/world.h"

#include <algorithm>

#include "core/umpire/cups/terms.h"
#include "core/umpire/world/narration.h"

namespace estafette {

const GeneralId& World::commanderOf(const GeneralId& general) const {
    const General* above = &generals.at(general);
    while (!above->seat && above->superior) above = &generals.at(above->superior);
    return above->id;
}

bool World::hasPlayer(const GeneralId& seat) const {
    return !knowledge.at(seat).automated || (longTurn && longTurn->covered.contains(seat));
}

const Commands::Command& World::commandOf(const GeneralId& commander) const {
    auto& known = commands.known;
    if (known.empty()) {
        for (const auto& [id, general] : generals) {
            Commands::Command& command = known[commanderOf(id)];
            command.generals.push_back(&general);
            command.chain[id] = general.superior;
        }
        for (const auto& [id, pawn] : pawns) known[commanderOf(pawn)].pawns.push_back(&pawn);
        for (auto& entry : known) {
            std::ranges::stable_sort(entry.second.pawns, {}, [](const Pawn* pawn) {
                return std::min(pawn->id.text.size(), pawn->id.text.find('.'));
            });
        }
    }
    return known.at(commander);
}

const Battle* World::battleOf(const PawnId& pawn) const {
    for (const auto& [id, battle] : battles) {
        if (battle.pawns.contains(pawn)) return &battle;
    }
    return nullptr;
}

const Battle* World::findBattle(const BattleId& id) const {
    if (battles.contains(id)) return &battles.at(id);
    const auto found = std::ranges::find(pastBattles, id, &Battle::id);
    return found == pastBattles.end() ? nullptr : &*found;
}

Time World::timeFor(const GeneralId& general) const {
    const PawnId& pawn = generals.at(general).with;
    const Battle* battle = battleOf(pawn);
    if (!battle || battle->deferredAt == almanac.now) return almanac.now;
    const Sector* sector = battle->findSector(battle->sectorOf(pawn));
    return std::min(almanac.now, sector ? sector->time : battle->opened);
}

std::vector<PawnId> World::pawnIds() const {
    std::vector<PawnId> ids;
    ids.reserve(pawns.size());
    for (const auto& entry : pawns) ids.push_back(entry.first);
    return ids;
}

bool World::isUnder(const GeneralId& general, const GeneralId& superior) const {
    return general == superior || (generals.at(general).superior && isUnder(generals.at(general).superior, superior));
}

std::map<GeneralId, PawnId> World::ridersMoved(const PawnId& from, const PawnId& to) const {
    std::map<GeneralId, PawnId> riders;
    for (const auto& [id, general] : generals) {
        if (general.with == from) riders[id] = to;
    }
    return riders;
}

const General* World::chiefAt(const Battle& battle, const SideId& side, const Rules& rules) const {
    const General* chief = nullptr;
    for (const auto& [id, general] : generals) {
        if (general.side != side) continue;
        const bool there =
            !rules.has(Capability::marches) || battle.pawns.contains(general.with) ||
            (general.rank != Rank::division && distance(general.at, battle.at) <= rules.engagement.tableRadiusKm);
        if (!there || !isPresent(general)) continue;
        if (!chief || general.rank < chief->rank || isUnder(chief->id, id)) chief = &general;
    }
    for (const PawnId& id : battle.pawns) {
        if (!chief && pawns.at(id).side == side) chief = &generals.at(commanderOf(pawns.at(id)));
    }
    return chief;
}

std::vector<const Landmark*> World::landmarksKnownTo(const SideId& side) const {
    std::vector<const Landmark*> known;
    known.reserve(landmarks.size());
    for (const Landmark& one : landmarks) {
        if (one.kind == LandmarkKind::fortress || one.side == side) known.push_back(&one);
    }
    return known;
}

Siding World::sidingAt(const SideId& side, const std::string& station) const {
    const auto found =
        std::ranges::find_if(sidings, [&](const Siding& one) { return one.side == side && one.station == station; });
    return found == sidings.end() ? Siding{side, station, {}, almanac.start} : *found;
}

void World::setSiding(Siding siding) {
    const auto found = std::ranges::find_if(
        sidings, [&](const Siding& one) { return one.side == siding.side && one.station == siding.station; });
    (found == sidings.end() ? sidings.emplace_back() : *found) = std::move(siding);
}

void World::setCourier(std::size_t index, Courier courier) {
    riding.erase(static_cast<int>(index));
    if (!courier.ended) riding.insert(static_cast<int>(index));
    index == couriers.size() ? couriers.push_back(std::move(courier)) : couriers.replace(index, std::move(courier));
}

void World::place(Pawn& pawn, const Line& column) {
    const bool moved = pawn.at() != column.front();
    pawn.column = column;
    if (!moved) return;
    pawn.stirred = almanac.now;
    if (commands.riders.empty()) {
        commands.riders.reserve(generals.size());
        for (auto& entry : generals) commands.riders.emplace_back(entry.second.with, &entry.second);
    }
    for (const auto& [with, general] : commands.riders) {
        // Ids differ at their ends.
        if (with && with.text.back() == pawn.id.text.back() && with == pawn.id) general->at = pawn.at();
    }
}

void World::removePawn(PawnId id) {
    commands = {};
    pawns.erase(id);
    hunts.erase(id);
    for (auto& entry : battles) entry.second.pawns.erase(id);
    std::erase_if(trains, [&](const Train& train) { return train.pawn == id && train.isWaiting(); });
}

namespace {

void addRailways(const World& world, Picture& picture) {
    for (const Train& train : world.trains) {
        if (train.seat == picture.self.id) picture.trains.push_back(&train);
    }
    for (const Siding& siding : world.sidings) {
        if (siding.side != picture.self.side) continue;
        Siding& known = picture.sidings.emplace_back(siding);
        const Point station = picture.map.place(siding.station).at;
        if (std::ranges::none_of(picture.pawns,
                                 [&](const Pawn* pawn) { return picture.rules.march.together(pawn->at(), station); })) {
            for (const Allotment& sent : world.allotments) {
                if (sent.due && sent.stoppedAt && sent.side == siding.side && sent.to == siding.station)
                    known.freeAt.resize(known.freeAt.size() + sent.count);
            }
            std::ranges::fill(known.freeAt, known.nextDeparture = world.almanac.start);
            continue;
        }
        for (const Train& train : world.trains) {
            if (train.isWaiting() && train.side == siding.side && train.from == siding.station)
                picture.queue.push_back(&train);
        }
    }
}

}  // namespace

namespace {

void addSlowMorning(Picture& picture) {
    const auto& card = picture.rules.card;
    if (!card || !card->onMap || card->sleepers != picture.self.side ||
        card->onMap->morning != picture.rules.clock.dawnOf(picture.almanac.now))
        return;
    for (const cup::Formation& formation : card->formations) picture.slowToStir[formation.id] = formation.name;
}

/// Hunters keep close to the enemy, so their own place would show him sooner than their riders do.
void holdBackHunters(const World& world, Picture& picture) {
    for (const Pawn*& pawn : picture.pawns) {
        const auto news = std::ranges::find(world.sightings, pawn->id, &Sighting::hunter);
        if (news == world.sightings.end() || pawn->mission != Mission::hunting || pawn->engaged ||
            picture.self.with == pawn->id)
            continue;
        const auto heardOf = std::make_shared<Pawn>(*pawn);
        heardOf->column = {news->from};
        heardOf->tally = news->tally;
        heardOf->progress.route.reset();
        picture.hearsay.push_back(heardOf);
        pawn = heardOf.get();
        for (const General*& general : picture.generals) {
            if (general->with != pawn->id) continue;
            const auto rider = std::make_shared<General>(*general);
            rider->at = news->from;
            picture.hearsay.push_back(rider);
            general = rider.get();
        }
    }
}

}  // namespace

Picture forcesOf(const World& world, const Map& map, const Rules& rules, const GeneralId& seat, bool forUmpire,
                 const Knowledge* then) {
    Picture picture{map, rules, world.almanac, world.generals.at(seat), then ? *then : world.knowledge.at(seat)};
    picture.generals.push_back(&picture.self);
    const Commands::Command& command = world.commandOf(seat);
    for (const General* general : command.generals) {
        if (general != &picture.self && world.isPresent(*general)) picture.generals.push_back(general);
    }
    picture.pawns = command.pawns;
    if (!forUmpire && !world.sightings.empty()) holdBackHunters(world, picture);
    return picture;
}

Picture pictureOf(const World& world, const Map& map, const Rules& rules, const GeneralId& seat, bool forUmpire,
                  const Knowledge* then) {
    Picture picture = forcesOf(world, map, rules, seat, forUmpire, then);
    picture.chain = &world.commandOf(seat).chain;
    addSlowMorning(picture);
    for (const Pawn* pawn : picture.pawns) {
        const Battle* battle = world.battleOf(pawn->id);
        if (!battle) continue;
        const auto known = std::ranges::find(picture.fights, battle->id, &Fight::id);
        (known == picture.fights.end()
             ? picture.fights.emplace_back(Fight{battle->id,
                                                 {},
                                                 battleName(map, *battle, pawn->at()),
                                                 world.chiefAt(*battle, pawn->side, rules)->name})
             : *known)
            .pawns.push_back(pawn->id);
    }
    picture.superior = asColleague(world, picture.self).superior;
    picture.landmarks = world.landmarksKnownTo(picture.self.side);
    for (const Work& work : world.works) {
        if (work.seat == seat) picture.works.push_back(&work);
    }
    addRailways(world, picture);
    return picture;
}

Friend asFriend(const World& world, const Rules& rules, const Pawn& pawn) {
    Friend seen = asFriend(rules, pawn, world.commanderOf(pawn), world.almanac.now);
    if (world.almanac.isAllied(pawn.side)) seen.side = pawn.side;
    return seen;
}

Colleague asColleague(const World& world, const General& general) {
    GeneralId superior = general.superior ? world.commanderOf(general.superior) : GeneralId{};
    if (superior && !world.generals.at(superior).seat) superior = {};
    return {
        general.id, general.name, general.command,   general.rank,
        superior,   general.at,   world.almanac.now, world.almanac.isAllied(general.side) ? general.side : SideId{}};
}

}  // namespace estafette
