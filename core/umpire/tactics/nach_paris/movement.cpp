#include "core/umpire/tactics/nach_paris/movement.h"

#include <algorithm>

namespace estafette::nach_paris {
namespace {

/// Dismounted troopers move as the infantry do.
const TroopKind& kindIn(const Game& game, const Troop& troop, Formation formation) {
    const auto foot = game.charts.kinds.find(nameOf(Arm::infantry));
    return formation == Formation::dismounted && foot != game.charts.kinds.end() ? foot->second
                                                                                 : game.profile(troop).kind;
}

/// Gives what that costs, which is reckoned as rough ground is.
Inches changeFormation(Game& game, Troop& troop, Formation formation, bool moving) {
    const Profile& profile = game.profile(troop);
    if (formation == Formation::dismounted && (profile.arm != Arm::cavalry || !profile.weapon))
        refuse("move.cannot-dismount", troop.name);
    if (troop.marks.reformed) game.forbid("barred.reformed", troop);
    troop.formation = formation;
    troop.marks.reformed = true;
    if (!moving) {
        game.say("move.reforms-standing", troop, msg("formation." + nameOf(formation)));
        return 0;
    }
    const Throw die = game.roll(troop, "die.deploy");
    const Inches cost = die.face / 2.0 + profile.kind.deploy;
    if (game.talkative) game.say("move.reforms-die", troop, msg("formation." + nameOf(formation)), cost, die);
    return cost;
}

}  // namespace

Inches fullMove(const Game& game, const Troop& troop, Formation formation, bool road) {
    const TroopKind& kind = kindIn(game, troop, formation);
    if (formation != Formation::march) return kind.line * game.conditions.offRoad;
    return road ? kind.road * game.conditions.road : kind.march * game.conditions.offRoad;
}

Inches setbackOf(const Game& game, const Troop& troop) {
    const Inches full = fullMove(game, troop, troop.formation);
    return !troop.isSteady() ? full : troop.activity == Activity::fallingBack ? full / 2 : 0;
}

const char* barToMove(const Game& game, const Troop& troop, Heading heading) {
    const Sequence& sequence = game.sequence;
    if (sequence.meleeOf(troop.name)) return game.isLocked(troop) ? "barred.locked" : "barred.pinned";
    if (troop.marks.standing) return "barred.standing";
    if (!troop.isSteady() && heading != Heading::back) return "barred.running";
    if (troop.marks.checked && heading == Heading::forward) return "barred.checked";
    if (sequence.drawn) return troop.pawn == sequence.drawn ? nullptr : "barred.not-drawn";
    const Phase own = troop.side == sequence.first ? Phase::firstMove : Phase::secondMove;
    return sequence.phase == own || sequence.phase == Phase::initiative ? nullptr : "barred.not-its-move";
}

Inches move(Game& game, Troop& troop, const Move& order) {
    Game::requireAlive(troop);
    const bool reforms = order.formation && order.formation != troop.formation;
    troop.cover = order.cover.value_or(troop.cover && order.heading == Heading::nowhere);
    if (order.heading != Heading::nowhere) troop.works = false;
    if (order.heading == Heading::nowhere && !reforms) {
        game.say(troop.cover ? "move.in-cover" : "move.in-the-open", troop);
        return 0;
    }
    if (const char* bar = barToMove(game, troop, order.heading)) game.forbid(bar, troop);
    const Formation before = troop.formation;
    const std::optional<Throw> rough =
        order.rough && order.heading != Heading::nowhere ? std::optional(game.roll(troop, "die.rough")) : std::nullopt;
    const Inches cost = reforms ? changeFormation(game, troop, *order.formation, order.heading != Heading::nowhere) : 0;
    const Formation moving = order.changeAtEnd ? before : troop.formation;
    Inches inches = fullMove(game, troop, moving, order.road) - cost;
    if (order.heading == Heading::nowhere) {
        troop.marks.moved = true;
        return 0;
    }
    if (troop.marks.moved && troop.activity != Activity::halted) game.forbid("barred.moved", troop);
    if (rough) {
        const Throw& die = *rough;
        const Inches penalty = die.face / 2.0 + kindIn(game, troop, moving).rough;
        game.say("move.rough", troop, die, penalty);
        inches -= penalty;
    }
    troop.marks.moved = true;
    troop.activity = order.heading == Heading::forward ? Activity::advancing : Activity::fallingBack;
    inches = std::max(0.0, inches);
    game.say(order.heading == Heading::forward ? "move.forward" : "move.back", troop, inches);
    return inches;
}

}  // namespace estafette::nach_paris
