#include "core/umpire/tactics/nach_paris/sequence.h"

#include <algorithm>

#include "core/umpire/tactics/nach_paris/combat.h"
#include "core/umpire/tactics/nach_paris/melee.h"

namespace estafette::nach_paris {
namespace {

void rollInitiative(Game& game) {
    std::map<SideId, Quality> rolling = game.conditions.chiefs;
    for (int round = 0; rolling.size() > 1; ++round) {
        std::map<SideId, int> totals;
        int highest = std::numeric_limits<int>::min();
        for (const auto& [side, quality] : rolling) {
            const Throw die = game.dice.roll("initiative\n" + side.text, round,
                                             game.dice.asks() ? msg("die.initiative", game.sideOf(side)) : Message{});
            const int modifier = game.charts.command.initiative[quality];
            highest = std::max(highest, totals[side] = die.face + modifier);
            game.say(Keys{"phase.rolls", "called.rolls"}, argument(game.conditions.sideNames[side]), die,
                     Secret{argument(withSign(modifier))});
        }
        std::erase_if(rolling, [&](const auto& entry) { return totals.at(entry.first) < highest; });
        if (rolling.size() > 1) game.say("phase.tie");
    }
    if (rolling.empty()) return;
    game.sequence.first = rolling.begin()->first;
    game.say("phase.moves-first", argument(game.conditions.sideNames[game.sequence.first]));
}

}  // namespace

void clearTurn(Game& game) {
    for (Troop& troop : game.troops) {
        troop.marks = {.standing = std::exchange(troop.mustStand, false),
                       .checked = std::exchange(troop.mustHalt, false)};
        if (!game.sequence.meleeOf(troop.name)) troop.activity = Activity::halted;
    }
    game.sequence = {.melees = std::move(game.sequence.melees)};
    for (Melee& melee : game.sequence.melees) melee.fought = false;
}

bool endPhase(Game& game, int seconds) {
    Sequence& sequence = game.sequence;
    sequence.undrawn.clear();
    sequence.drawn = {};
    if (sequence.phase == Phase::rally) {
        clearTurn(game);
        return true;
    }
    if (sequence.phase == Phase::initiative) rollInitiative(game);
    if (sequence.phase == Phase::melee) fightMelees(game);
    if (sequence.phase == Phase::firstMove) {
        sequence.secondSeconds = std::max(seconds, game.charts.command.leastMoveSeconds);
        // The players have it on their clocks.
        if (game.talkative) game.lines.push_back(msg("phase.second-has", sequence.secondSeconds));
    }
    sequence.phase = static_cast<Phase>(static_cast<int>(sequence.phase) + 1);
    return false;
}

}  // namespace estafette::nach_paris
