#include "core/umpire/world/logistics_events.h"

namespace estafette {

void change(World& world, const PawnsRegrouped& event) {
    world.commands = {};
    for (const Pawn& pawn : event.pawns) world.pawns[pawn.id] = pawn;
    for (const auto& [id, pawn] : event.riders) {
        world.generals.at(id).with = pawn;
        world.generals.at(id).at = world.pawns.at(pawn).at();
    }
    if (!event.gone) return;
    const PawnId& heir = event.pawns.front().id;

    for (auto& [id, general] : world.generals) {
        if (general.errand && general.errand->pawn == event.gone &&
            world.commanderOf(id) == world.commanderOf(event.pawns.front()))
            general.errand->pawn = heir;
    }
    for (auto& [id, battle] : world.battles) {
        if (battle.pawns.contains(event.gone)) battle.pawns.insert(heir);
    }
    world.removePawn(event.gone);
}

void change(World& world, const CommandTransferred& event) {
    world.commands = {};
    if (event.general) world.generals.at(event.general).superior = event.to;
    for (const Friend& pawn : event.pawns) {
        if (!event.general) world.pawns.at(pawn.id).general = event.to;
        world.knowledge.at(event.from).friends[pawn.id] = pawn;
        world.knowledge.at(event.to).friends.erase(pawn.id);
        for (Train& train : world.trains) {
            if (train.pawn == pawn.id) train.seat = event.to;
        }
        for (Work& work : world.works) {
            if (work.occupies(pawn.id)) work.seat = event.to;
        }
    }
}

void change(World& world, const TrainsBooked& event) {
    world.trains.insert(world.trains.end(), event.trains.begin(), event.trains.end());
}

void change(World& world, const TrainsCancelled& event) {
    std::erase_if(world.trains, [&](const Train& train) { return train.pawn == event.pawn && train.isWaiting(); });
}

void change(World& world, const TrainRan& event) {
    const auto train = std::ranges::find(world.trains, event.train, &Train::id);
    if (train == world.trains.end()) refuse("input.malformed");
    const bool boarding = train->isWaiting();
    train->run = event.run;
    if (!event.run.carries) return;
    Pawn& pawn = world.pawns.at(event.run.carries);
    // Marks the step in hand as the one that this train will finish; a new order wipes the mark.
    if (boarding && pawn.id == train->pawn) pawn.progress.ticks = 1;
    pawn.aboard = event.run.state != TrainState::done;
    world.place(pawn, {event.at});
}

void change(World& world, const SidingChanged& event) {
    world.setSiding(event.siding);
}

void change(World& world, const EmptiesTraced& event) {
    std::erase_if(world.allotments, [&](const Allotment& one) { return one.train == event.allotment.train; });
    if (!event.heard) world.allotments.push_back(event.allotment);
}

void change(World& world, const WorkBegun& event) {
    world.works.push_back(event.work);
    world.workRolls.push_back(event.roll.face);
}

void change(World& world, const WorkWentOn& event) {
    Work& work = world.works.at(event.work);
    work.ticks = event.ticks;
    work.state = event.state;
    work.holdsUp = event.holdsUp;
}

void change(World& world, const WorkHandedOver& event) {
    Work& work = world.works.at(event.work);
    work.pawn = event.pawn;
    work.camp = world.pawns.at(event.pawn).at();
    work.holdsUp = false;
}

void change(World& world, const GroundChanged& event) {
    learn(world.sites, event.site);
    learn(world.knowledge.at(event.seat).sites, event.site);
}

void change(World& world, const ObjectiveTaken& event) {
    world.holders[event.place] = event.side;
}

void change(World& world, const PawnLeft& event) {
    const Pawn& pawn = world.pawns.at(event.pawn);
    world.departures.push_back({event.exit, pawn});
    world.knowledge.at(world.commanderOf(pawn)).unreportedExits.push_back(pawn.name);
    for (auto& [id, general] : world.generals) {
        if (general.with == event.pawn && world.commanderOf(id) == id) general.with = {};
    }
    world.removePawn(event.pawn);
}

void change(World& world, const CampaignEnded& event) {
    if (!world.almanac.wasToEnd) world.almanac.wasToEnd = world.almanac.end;
    world.almanac.end = world.almanac.now;
    world.heldBack.clear();
    world.almanac.verdict = event.verdict;
}

}  // namespace estafette
