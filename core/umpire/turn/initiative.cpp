#include "core/umpire/turn/initiative.h"

#include "core/seat/knowledge/wording.h"
#include "core/seat/planning/marching.h"
#include "core/seat/planning/retreat.h"
#include "core/seat/staff/fights.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/turn/club_night.h"

namespace estafette {
namespace {

/// One that was sent somewhere is to get there, unless its general has been told to be cautious. Any other is to stay.
Directive spiritOf(const Picture& picture, const Order& left) {
    Directive task;
    for (const Step& step : left.steps) {
        if (step.goesSomewhere()) task.goal = step.target;
    }
    const Delivery* told = picture.knowledge.directive();
    if (task.goal) task.task = Task::march;
    if (task.goal)
        task.attitude = told && told->dispatch.directive ? told->dispatch.directive->attitude : Attitude::aggressive;
    return task;
}

/// Says whether it could be done.
bool adopt(Play& play, const Pawn& pawn, const Node& command) {
    const auto stance = Field(command)["stance"].choice<Stance>();
    // It keeps its order, and goes on with that when the enemy has gone.
    if (stance != Stance::withdraw) return (play.emit(StanceTaken{pawn.id, stance, pawn.keepOff}), true);
    const std::size_t before = play.events().size();
    try {
        carryOut(play, play.world().commanderOf(pawn), Node(command).set("forced", false));
        return true;
    } catch (const Refusal&) {
        if (play.events().size() != before) throw;
        return false;
    }
}

/// Enough for its tail to get clear. Marching away from the enemy is forced if need be, which the staff do not order.
bool hasMarchLeft(const Play& play, const Pawn& pawn, Km beyond = 0) {
    const Weather& weather = play.weatherAt(pawn.at());
    Tally tally = pawn.tally;
    for (Km gone = 0; gone <= lengthOf(pawn.column) + beyond + hair; gone += paceOf(play.rules, pawn))
        tally = afterMarching(play.rules.march, tally, weather);
    return tally.pastLimit == pawn.tally.pastLimit;
}

/// One of the staff's own would be later, and so would cancel it.
bool awaitsAnOrder(const Picture& picture, const Pawn& pawn) {
    const Dispatch* last = picture.knowledge.lastOrderFor(pawn.id);
    return last && last->order && last->order->isLaterThan(pawn.order) &&
           last->written >= picture.rules.clock.dawnOf(picture.almanac.now);
}

bool wasBeatenToday(const Play& play, const Pawn& pawn) {
    const World& world = play.world();
    const Time dawn = play.rules.clock.dawnOf(play.now());
    return std::ranges::any_of(world.pastBattles, [&](const Battle& battle) {
        return battle.holds && battle.clock() > dawn && battle.contingents.contains(pawn.id) &&
               battle.sectorOf(pawn.id) != 0 && !world.almanac.areFriends(battle.holds, pawn.side);
    });
}

void decideFor(Play& play, const Pawn& pawn) {
    const Picture picture = play.picture(pawn);
    const Order left = orderLeft(pawn, play.now());
    const Directive task = spiritOf(picture, left);
    const Message was = task.goal ? msg("spirit.going", describe(play.map, *task.goal)) : msg("spirit.staying");
    const bool marching = pawn.stance == Stance::none && !pawn.brokeOff && pawn.progress.route && !left.steps.empty() &&
                          left.steps.front().kind == marchStep;
    if (marching && (left.steps.front().forced || hasMarchLeft(play, pawn)) &&
        leadsAway(picture, pawn, left.steps.front(), enemiesInSight(picture))) {
        play.emit(OrderTaken{pawn.id, left, OrderSource::own});
        return play.tell(pawn, msg("spirit.goes-on", pawn.name, was));
    }
    if (awaitsAnOrder(picture, pawn)) {
        play.emit(StanceTaken{pawn.id, Stance::hold, pawn.keepOff});
        return play.tell(pawn, msg("spirit.awaits", pawn.name));
    }
    if (left.steps.empty() && pawn.stance == Stance::none && wasBeatenToday(play, pawn) &&
        hasMarchLeft(play, pawn, play.rules.engagement.fallBackKm) &&
        adopt(play, pawn,
              Node::table({{"do", "stance"}, {"pawn", pawn.id.text}, {"stance", nameOf(Stance::withdraw)}})))
        return play.tell(pawn, msg("spirit.beaten", pawn.name));
    for (const auto& [text, command] : leadFights(picture, task)) {
        if (command["do"].text == "stance" && command["pawn"].text == pawn.id.text && adopt(play, pawn, command))
            return play.tell(pawn, msg("spirit." + command["stance"].text, pawn.name, was));
    }
}

}  // namespace

void actInTheSpiritOfOrders(Play& play) {
    const World& world = play.world();
    if (!world.longTurn) return;
    const bool newTurn = play.rules.clock.watches().turnAt(play.now()).start == play.now();
    for (const PawnId& id : world.pawnIds()) {
        const Pawn& pawn = play.pawn(id);
        const bool undecided =
            pawn.stance == Stance::none || (newTurn && pawn.stance != Stance::withdraw && !isLeftToTheTable(world, id));
        if (pawn.engaged && undecided && pawn.order.onContact == Stance::none &&
            !world.knowledge.at(world.commanderOf(pawn)).automated)
            decideFor(play, pawn);
    }
}

}  // namespace estafette
