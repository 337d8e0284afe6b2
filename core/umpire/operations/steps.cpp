#include "core/umpire/operations/steps.h"

#include "core/seat/knowledge/step_spec.h"
#include "core/seat/knowledge/wording.h"
#include "core/seat/planning/marching.h"
#include "core/umpire/operations/card.h"
#include "core/umpire/operations/scouting.h"
#include "core/umpire/world/club_tables.h"

namespace estafette {
namespace {

/// Its general has learned that the route is broken, or the pawn has taken on guns that its bridge will not bear.
void goRound(Play& play, const Pawn& pawn, Step step, Km broken) {
    const Route& old = *pawn.progress.route;
    std::erase_if(step.via,
                  [&](const Target& stop) { return old.nearest(stop.at).along <= pawn.progress.along + hair; });
    const Message where = play.map.describe(old.pointAt(broken));
    if (const auto route = planRoute(play.picture(pawn), pawn, step, pawn.at())) {
        play.alert(pawn, msg("work.goes-round", pawn.name, where, std::round(route->length())));
        reroute(play, pawn, *route);
    } else {
        giveUp(play, pawn, route.error());
    }
}

/// Gives the pawn a route if it has none, or a broken one. One that can find none halts, and its general is told.
void findWay(Play& play, const Pawn& pawn, const Step& step) {
    const World& world = play.world();
    if (const auto& old = pawn.progress.route) {
        if (world.sites.empty()) return;
        const auto& known = world.knowledge.at(world.commanderOf(pawn)).sites;
        if (known.empty()) return;
        if (const auto broken = firstBreak(play.map, play.rules, known, pawn, *old, pawn.progress.along))
            goRound(play, pawn, step, *broken);
    } else if (const auto route = planRoute(play.picture(pawn), pawn, step, pawn.at())) {
        play.emit(RoutePlanned{pawn.id, *route});
    } else {
        giveUp(play, pawn, route.error());
    }
}

}  // namespace

bool mayMove(const Play& play, const Pawn& pawn) {
    return !pawn.aboard && !(play.rules.card && isSlowToStir(play, pawn)) && !standsOnATable(play.world(), pawn.id);
}

const Step* dueStep(const Play& play, const Pawn& pawn) {
    const Step* step = pawn.step();
    if (!step || step->notBefore.value_or(play.now()) > play.now() || !mayMove(play, pawn)) return nullptr;
    const auto holdsItUp = [&](const Work& work) { return work.holdsUp && work.occupies(pawn.id); };
    return !step->spec().site && std::ranges::any_of(play.world().works, holdsItUp) ? nullptr : step;
}

void giveUp(Play& play, const Pawn& pawn, const Message& why) {
    play.alert(pawn, msg("journal.cannot-march", pawn.name, why));
    Order halt = pawn.order;
    halt.steps.clear();
    play.emit(OrderTaken{pawn.id, std::move(halt), OrderSource::own});
}

void reroute(Play& play, const Pawn& pawn, const Route& onward) {
    Route whole = pawn.progress.route.value_or(Route{pawn.at(), {}}).part(0, pawn.progress.along);
    const Km along = whole.length();
    whole.append(onward);
    play.emit(RoutePlanned{pawn.id, std::move(whole), along});
}

void planMarch(Play& play, const Pawn& pawn) {
    const Step* step = dueStep(play, pawn);
    if (step && step->followsRoute() && (!pawn.engaged || pawn.keepOff)) findWay(play, pawn, *step);
}

void replaceSteps(Play& play, const Pawn& pawn, std::vector<Step> steps) {
    play.emit(OrderTaken{
        pawn.id, {std::move(steps), pawn.order.onContact, pawn.order.written, pawn.order.serial}, OrderSource::own});
}

void wearDown(Play& play, const Pawn& pawn, int forGood, int forTheDay, const Message& cause) {
    std::vector<Unit> units = pawn.units;
    for (Unit& unit : units) {
        unit.lastingBp = std::min(unit.lastingBp, std::max(1, unit.lastingBp - forGood));
        unit.fatigue += forTheDay;
    }
    play.emit(UnitsChanged{pawn.id, std::move(units), cause});
    play.tell(pawn, cause);
}

void beginSteps(Play& play) {
    if (play.rules.clock.turnAt(play.now()).isNight()) return;
    for (const auto& [id, pawn] : play.world().pawns) {
        for (const Step* step = dueStep(play, pawn);
             step && step->spec().begin && step->spec().begin(play, pawn, *step); step = dueStep(play, pawn))
            play.emit(StepFinished{id});
    }
}

void finishSteps(Play& play) {
    for (auto next = play.world().pawns.begin(); next != play.world().pawns.end();) {
        const Pawn& pawn = (next++)->second;  // It may leave the map.
        const PawnId& id = pawn.id;
        const Step* step = pawn.step();
        const Progress& progress = pawn.progress;
        if (!step) continue;
        if (step->ticks > 0 && progress.ticks >= step->ticks) {
            play.emit(StepFinished{id});
            continue;
        }
        if (!step->followsRoute() || !progress.route || progress.along < progress.route->length() - hair ||
            enemyToProbe(play, pawn))
            continue;
        if (const Landmark* exit = step->leave ? play.picture(pawn).exitAt(pawn.at()) : nullptr) {
            const Message news = msg("exit.left", pawn.name, exit->place);
            play.tell(pawn, news);
            play.emit(PawnLeft{id, exit->place, news});
        } else {
            play.tell(pawn, msg("log.reached", pawn.name, play.map.describe(pawn.at())));
            play.emit(StepFinished{id});
        }
    }
}

}  // namespace estafette
