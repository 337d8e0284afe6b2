#include "core/umpire/turn/conditions.h"

#include "core/seat/knowledge/step_spec.h"
#include "core/seat/knowledge/wording.h"
#include "core/seat/planning/dry_run.h"
#include "core/seat/staff/appreciation.h"
#include "core/umpire/battle/gunfire.h"
#include "core/umpire/world/club_tables.h"

namespace estafette {
namespace {

bool findsBridgeDown(const Play& play, const Pawn& pawn, const Contingency& condition) {
    const auto& route = pawn.progress.route;
    const auto broken = route ? play.firstBreak(pawn, *route, pawn.progress.along) : std::nullopt;
    if (!broken) return false;
    const Km range = play.rules.engagement.rangeKm;
    const Point at = route->pointAt(*broken);
    return isWithin(pawn.column, at, range + hair) && (!condition.at || distance(condition.at->at, at) <= range);
}

bool isMet(const Play& play, const Pawn& pawn, const Contingency& condition, const Tracks& tracks) {
    if (condition.on == Cue::bridge) return findsBridgeDown(play, pawn, condition);
    if (condition.on == Cue::guns) return !play.world().battleOf(pawn.id) && gunsHeardAt(play, pawn.at());
    return std::ranges::any_of(enemiesSeenBy(play, pawn, tracks), [&](const auto& enemy) {
        return !condition.within || isWithin(pawn.column, enemy.second, *condition.within + hair);
    });
}

/// The pawn knows only their bearing. So it marches some way in that direction, and listens again.
bool makeForTheGuns(Play& play, const Pawn& pawn, Order& order) {
    constexpr Km stride = 5;
    const auto direction = gunsHeardAt(play, pawn.at());
    if (!direction) return false;
    order.steps.insert(
        order.steps.begin(),
        {.kind = marchStep, .target = placeNear(play.picture(pawn), pawn.at() + *direction * stride, stride / 3)});
    play.tell(pawn, msg("journal.to-the-guns", pawn.name, bearing({}, *direction)));
    return true;
}

bool listenForGuns(Play& play, const Pawn& pawn, const Step& /*step*/) {
    if (play.world().battleOf(pawn.id)) return true;
    Order order = orderLeft(pawn, play.now());
    if (makeForTheGuns(play, pawn, order)) play.emit(OrderTaken{pawn.id, std::move(order), OrderSource::own});
    return false;
}

const Declared<StepSpec> toGunsSpec(
    {.key = "to_guns",
     .rank = 9,
     .fields = {field::flag("to_guns").undrawn()},
     .about = "Waits until the pawn hears guns, and marches toward them until it is in the battle",
     .offered = [](const Picture&, const Pawn&) { return false; },
     .preview = [](DryRun& run, const Step&) { run.line = msg("preview.to-guns"); },
     .begin = listenForGuns});

}  // namespace

void followConditions(Play& play, const Tracks& tracks) {
    for (const auto& [id, pawn] : play.world().pawns) {
        // Their general learns of hunters only by rider, and of a train's passengers when they have left it.
        if (pawn.order.contingencies.empty() || pawn.aboard || pawn.mission == Mission::hunting) continue;
        if (standsOnATable(play.world(), id)) continue;
        const auto met = std::ranges::find_if(pawn.order.contingencies, [&, &pawn = pawn](const Contingency& one) {
            return isMet(play, pawn, one, tracks);
        });
        if (met == pawn.order.contingencies.end()) continue;
        const Contingency& condition = *met;
        const Stance stance = condition.onContact == Stance::none ? pawn.order.onContact : condition.onContact;
        Order order{condition.steps, stance, pawn.order.written, pawn.order.serial};
        play.alertInTime(play.world().commanderOf(pawn),
                         msg("journal.condition", pawn.name, play.map.describe(pawn.at()),
                             describe(play.map, play.rules.clock, condition)));
        // They may have fallen silent by the next TT.
        if (!order.steps.empty() && order.steps.front().kind == toGunsStep && !order.steps.front().notBefore)
            makeForTheGuns(play, pawn, order);
        play.emit(OrderTaken{id, std::move(order), OrderSource::own});
    }
}

}  // namespace estafette
