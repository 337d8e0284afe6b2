#include "core/umpire/battle/players.h"

#include "core/umpire/battle/tactical_system.h"

namespace estafette {

GeneralId playerOf(const World& world, const Battle& battle, const PawnId& pawn) {
    for (const GeneralId& seat : {battle.contingents.at(pawn).lentTo, world.commanderOf(world.pawns.at(pawn))}) {
        if (seat && world.generals.at(seat).seat && world.hasPlayer(seat)) return seat;
    }
    return {};
}

bool mayPlay(const World& world, const Battle& battle, const PawnId& pawn, const GeneralId& seat) {
    return battle.pawns.contains(pawn) &&
           (battle.contingents.at(pawn).lentTo == seat || world.commanderOf(world.pawns.at(pawn)) == seat);
}

std::set<PawnId> pawnsAt(const Battle& battle, const Sector& sector) {
    std::set<PawnId> pawns;
    for (const auto& [name, one] : battle.troops) {
        if (one.sector == sector.number && battle.pawns.contains(one.troop.pawn)) pawns.insert(one.troop.pawn);
    }
    return pawns;
}

std::set<PawnId> pawnsOnTable(const Battle& battle, const Sector& sector) {
    std::set<PawnId> pawns;
    for (const auto& [name, one] : battle.troops) {
        if (one.sector == sector.number && battle.pawns.contains(one.troop.pawn) && one.since <= sector.time &&
            sector.frame.holds(one.troop.at))
            pawns.insert(one.troop.pawn);
    }
    return pawns;
}

std::set<PawnId> pawnsAwaited(const Surroundings& around, const Battle& battle, const Sector& sector) {
    const World& world = around.world;
    std::set<SideId> played;
    for (const PawnId& pawn : pawnsAt(battle, sector)) {
        if (playerOf(world, battle, pawn)) played.insert(world.pawns.at(pawn).side);
    }
    std::set<PawnId> pawns = systemOf(sector.method).calledOn(around, battle, sector);
    std::erase_if(pawns, [&](const PawnId& pawn) {
        return sector.sequence.done.contains(pawn) ||
               (!playerOf(world, battle, pawn) && played.contains(world.pawns.at(pawn).side));
    });
    return pawns;
}

std::string stepOf(const Sector& sector) {
    const Sequence& sequence = sector.sequence;
    // Neither the pawn that has been drawn nor the number of chits is for the enemy to know.
    return isoText(sector.time) + ' ' + nameOf(sequence.phase) +
           (sequence.drawn ? ' ' + std::to_string(sequence.draws) : "");
}

std::vector<const TakeBack*> deedInDispute(const Battle& battle, int sector) {
    std::vector<const TakeBack*> all;
    for (const TakeBack& one : battle.takeBacks) {
        if (one.sector == sector) all.push_back(&one);
    }
    bool slight = true;
    for (auto part = all.end(); battle.objectionAt(sector) && part != all.begin();) {
        const TakeBack& one = **--part;
        slight = slight && one.by;
        if (!one.follows && (!slight || one.what.key != "players.done")) return {part, all.end()};
    }
    return battle.lastDeed(sector);
}

bool hasDiceLying(const Battle& battle, int sector) {
    return std::ranges::count(battle.dice, sector, &LyingDie::sector) > 0;
}

bool mayTakeBack(const World& world, const Battle& battle, const Sector& sector, const GeneralId& seat) {
    const auto deed = battle.lastDeed(sector.number);
    if (const Objection* objection = battle.objectionAt(sector.number)) {
        return (!deed.empty() || hasDiceLying(battle, sector.number)) && !objection->concedes &&
               !world.almanac.areFriends(world.generals.at(objection->seat).side, world.generals.at(seat).side);
    }
    return !deed.empty() && !hasDiceLying(battle, sector.number) &&
           std::ranges::all_of(deed, [&](const TakeBack* part) { return part->by == seat; });
}

Message describe(const World& world, const Objection& objection, bool named) {
    const General& general = world.generals.at(objection.seat);
    return msg(objection.concedes ? "players.concedes" : "players.objects",
               named ? general.name : world.almanac.nameOf(general.side), verbatim(objection.why));
}

std::optional<Time> quietSince(const World& world, const Rules& rules, const Battle& battle, const Sector& sector) {
    const Time now = world.almanac.now;
    const bool quiet = sector.handedOut && !sector.isMidTurn() && sector.time == now && battle.attackedTo &&
                       *battle.attackedTo < now && !rules.clock.turnAt(*battle.attackedTo).isNight();
    return quiet ? battle.attackedTo : std::nullopt;
}

}  // namespace estafette
