#include "core/umpire/tactics/nach_paris/recovery.h"

#include <algorithm>

#include "core/umpire/tactics/nach_paris/combat.h"

namespace estafette::nach_paris {
namespace {

void takeItsTry(Game& game, Troop& troop) {
    const Phase phase = game.sequence.phase;
    if (phase != Phase::rally && phase != Phase::initiative) game.forbid("barred.not-rally-phase", troop);
    if (troop.marks.tended) game.forbid("barred.tended", troop);
    troop.marks.tended = true;
}

}  // namespace

void rally(Game& game, Troop& troop) {
    Game::requireAlive(troop);
    if (troop.nerve == Nerve::steady) refuse("rally.steady", troop.name);
    if (game.sequence.meleeOf(troop.name)) refuse("barred.locked", troop.name);
    takeItsTry(game, troop);
    if (troop.nerve == Nerve::routed) {
        const Throw die = game.roll(troop, "die.rally");
        const int modifier = game.charts.command.rally[troop.leader];
        const bool rallied = die.face + modifier < troop.bp;
        game.say(rallied ? Keys{"rally.passes", "called.passes"} : Keys{"rally.fails", "called.fails"}, troop, die,
                 Secret{argument(withSign(modifier))}, Secret{argument(troop.bp)});
        if (!rallied) {
            game.lose(troop, troop.bp);
            game.tell(troop, Deed::disperses);
            return;
        }
        troop.bp = std::min(troop.startBp, troop.bp + game.charts.command.ralliedBp);
    }
    troop.nerve = Nerve::steady;
    troop.activity = Activity::halted;
    troop.mustStand = true;
    game.tell(troop, Deed::rallies);
    game.say(Keys{"rally.rallied", "called.rallied"}, troop, Secret{argument(troop.bp)});
}

const char* barToRebuild(const Game& game, const Troop& troop) {
    if (troop.bp >= troop.startBp) return "rally.whole";
    if (troop.hungry) return "supply.cannot-rebuild";
    const Marks& marks = troop.marks;
    const bool busy = marks.moved || marks.fired || marks.hit || game.sequence.meleeOf(troop.name);
    return busy || !troop.isSteady() ? "rally.not-at-rest" : nullptr;
}

void rebuild(Game& game, Troop& troop) {
    Game::requireAlive(troop);
    if (const char* bar = barToRebuild(game, troop)) refuse(bar, troop.name);
    takeItsTry(game, troop);
    const Charts::Rebuilding& table = game.charts.rebuilding;
    const auto chief = game.conditions.chiefs.find(troop.side);
    const int modifier = chief == game.conditions.chiefs.end() ? 0 : table.commander[chief->second];
    const Throw die = game.roll(troop, "die.rebuild");
    const int gain = table.bpByRoll[std::clamp(die.face + modifier, 0, static_cast<int>(table.bpByRoll.size()) - 1)];
    troop.bp = std::min(troop.startBp, troop.bp + gain);
    if (gain > 0) game.tell(troop, Deed::rebuilds);
    game.say(gain > 0 ? Keys{"rally.rebuilds", "called.rebuilds"}
                      : Keys{"rally.rebuilds-nothing", "called.rebuilds-nothing"},
             troop, die, Secret{argument(withSign(modifier))}, Secret{argument(troop.bp)});
}

void resupply(Game& game, Troop& troop) {
    Game::requireAlive(troop);
    if (troop.ammunition >= troop.boxes) refuse("rally.full-pouches", troop.name);
    if (troop.caissons >= game.charts.rebuilding.caissons) game.forbid("barred.no-caisson", troop);
    ++troop.caissons;
    troop.ammunition = troop.boxes;
    game.tell(troop, Deed::isResupplied);
    game.say(Keys{"rally.resupplied", "called.resupplied"}, troop, Secret{argument(troop.boxes)});
}

}  // namespace estafette::nach_paris
