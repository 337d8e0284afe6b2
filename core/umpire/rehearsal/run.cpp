#include "core/umpire/rehearsal/run.h"

#include "core/seat/planning/orders.h"
#include "core/umpire/operations/card.h"
#include "core/umpire/world/dice.h"
#include "core/umpire/world/game_mode.h"

namespace estafette {
namespace {

void insist(Host& host, const Node& command) {
    const Node answer = host.execute(Actor::theUmpire(), command);
    if (!answer["ok"].isTrue()) refuse("rehearsal.stuck", when(host.world().almanac.now), refusalIn(answer));
}

/// Each pawn, one TO in two, is sent to any place within a day's march with any order for contact.
void orderAtRandom(Host& host, const SideId& side) {
    constexpr Km reach = 25;
    const World& world = host.world();
    for (const PawnId& id : world.pawnIds()) {
        if (!world.pawns.contains(id) || world.pawns.at(id).side != side) continue;
        const Pawn& pawn = world.pawns.at(id);
        const auto below = [&](const char* what, std::size_t limit) {
            return keyedRoll(world.seed, "random " + isoText(world.almanac.now) + id.text + what,
                             static_cast<int>(limit)) -
                   1;
        };
        const auto places = host.map()->placesWithin(pawn.at(), reach);
        if (places.empty() || below("whether", 2) == 0) continue;
        const Place& place = host.map()->places[places[below("where", places.size())]];
        const GiveOrder order{id,
                              {Step{.kind = marchStep, .target = {place.name, place.at}}},
                              static_cast<Stance>(1 + below("stance", 3))};
        static_cast<void>(host.execute(Actor::theUmpire(), toNode(order).set("as", world.commanderOf(pawn).text)));
    }
}

/// With no order for contact, the stronger side would be taken to attack.
void standFast(Host& host, const SideId& side) {
    for (const PawnId& id : host.world().pawnIds()) {
        const Pawn& pawn = host.world().pawns.at(id);
        if (pawn.side == side && pawn.order.onContact != Stance::hold)
            insist(host, toNode(GiveOrder{id, {}, Stance::hold}));
    }
}

RunOutcome outcomeOf(const Host& host) {
    const World& world = host.world();
    const Verdict verdict = world.almanac.verdict.value_or(Verdict{});
    RunOutcome outcome{.winner = verdict.winner, .ended = world.almanac.now};
    for (const Score& score : verdict.scores) outcome.points[score.side] = score.points;
    const auto count = [&](const Battle& battle) {
        FoughtBattle fought{host.map()->nearestPlace(battle.at).name, battle.at, battle.opened};
        for (const auto& [name, one] : battle.troops) {
            outcome.menLost[one.troop.side] += one.troop.menLost;
            fought.men += one.troop.menLost;
        }
        if (fought.men > 0) outcome.battles.push_back(std::move(fought));
    };
    for (const Battle& battle : world.pastBattles) count(battle);
    for (const auto& [id, battle] : world.battles) count(battle);
    for (const Courier& dispatch : world.couriers) {
        outcome.dispatches += dispatch.isRidden() ? 1 : 0;
        outcome.captured += dispatch.fate == Fate::captured ? 1 : 0;
        outcome.destroyed += dispatch.fate == Fate::destroyed ? 1 : 0;
    }
    return outcome;
}

}  // namespace

RunOutcome playOut(Host& host, const std::map<SideId, Player>& players, const std::function<bool()>& goOn) {
    const World& world = host.world();
    Node automated = Node::list();
    for (const GeneralId& seat : world.commanders) {
        const auto player = players.find(world.generals.at(seat).side);
        if (player == players.end() || player->second == Player::staff) automated.items.emplace_back(seat.text);
    }
    insist(host, Node::table({{"do", "automate"}, {"seats", automated}}));
    while (!world.almanac.isOver() && goOn()) {
        for (const auto& [side, player] : players) {
            if (player == Player::random) orderAtRandom(host, side);
            if (player == Player::still) standFast(host, side);
        }
        insist(host, modeOf(host.rules()).nextCommand(world));
    }
    return outcomeOf(host);
}

}  // namespace estafette
