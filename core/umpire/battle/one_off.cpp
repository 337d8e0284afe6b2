#include "core/umpire/battle/one_off.h"

#include "core/umpire/battle/account.h"
#include "core/umpire/battle/engagement.h"

namespace estafette {

void openOneOff(Play& play) {
    const Turn turn = play.rules.clock.turnAt(play.now());
    for (const std::string& region : play.map.regionNames()) {
        const Weather fine = play.rules.weather.lookUp(turn, WeatherTable::clearSky, 1);
        play.emit(WeatherRolled{region, WeatherTable::clearSky, {1, false}, fine});
    }
    engageEveryone(play);
    for (const auto& [id, pawn] : play.world().pawns) {
        if (pawn.order.onContact != Stance::none) play.emit(StanceTaken{id, pawn.order.onContact, {}});
    }
}

void followTables(Play& play) {
    const World& world = play.world();
    for (const auto& [id, battle] : world.battles) {
        // The last TT stays open until there is a result.
        const Time now = std::min(battle.clock(), play.rules.clock.after(world.almanac.end, -1));
        if (now > play.now()) play.emit(ClockAdvanced{now});
        if (const Weather& weather = play.weatherAt(battle.at); weather.roll != battle.weather.roll)
            play.emit(BattleRaged{id, weather, {}});
    }
}

Verdict verdictOnBattle(const World& world, const Battle& battle) {
    Verdict verdict{battle.holds, battle.holds ? msg("story.holds", world.almanac.nameOf(battle.holds))
                                               : msg("story.undecided", clockText(battle.clock()))};
    for (const LossView& loss : lossesOf(world, battle))
        verdict.scores.push_back({loss.side, loss.side == battle.holds ? 1.0 : 0.0, {describe(loss)}});
    return verdict;
}

void endOneOff(Play& play, const BattleId& id, const SideId& holds) {
    const World& world = play.world();
    const Battle& battle = world.battles.at(id);
    if (battle.clock() > play.now()) play.emit(ClockAdvanced{battle.clock()});
    Battle ended = battle;
    ended.holds = holds;
    const Verdict verdict = verdictOnBattle(world, ended);
    for (const PawnId& pawn : battle.pawns) play.emit(EngagementChanged{pawn, false});
    play.emit(BattleClosed{id, holds ? BattleEnd::decided : BattleEnd::drawn, holds});
    play.emit(CampaignEnded{verdict, {}});
}

}  // namespace estafette
