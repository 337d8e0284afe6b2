#include "core/umpire/battle/verbs.h"

#include "core/common/formats/codec.h"
#include "core/common/text/text.h"
#include "core/seat/knowledge/translation.h"
#include "core/seat/knowledge/view.h"
#include "core/umpire/battle/account.h"
#include "core/umpire/battle/assisted.h"
#include "core/umpire/battle/club.h"
#include "core/umpire/battle/combat_sheets.h"
#include "core/umpire/battle/hand_off.h"
#include "core/umpire/battle/odds.h"
#include "core/umpire/battle/results.h"
#include "core/umpire/battle/settlement.h"
#include "core/umpire/battle/table_clock.h"

namespace estafette {
namespace {

void waive(Play& play, const Field& command) {
    allowCommandKeys(command, {"battle", "sector"});
    const Battle& battle = battleIn(play.world(), command);
    if (play.world().almanac.oneOff) refuse("turn.one-off");
    waiveBattle(play, battle, sectorsIn(battle, command));
}

Node askAim(const World& world, const Map& /*map*/, const Rules& rules, const Field& command) {
    return aimShot(world, rules, command);
}

Node askOdds(const World& world, const Map& map, const Rules& rules, const Field& command) {
    constexpr int mostRuns = 2000;
    allowCommandKeys(command, {"battle", "sector", "attacker", "tt", "runs"});
    const auto given = command.find("runs");
    const int runs = given ? given->whole(1, mostRuns) : Odds::usualRuns;
    Odds odds(world, map, rules, command);
    while (odds.runs() < runs) odds.runOnce();
    return Node::table({{"runs", runs}, {"sides", codec::encode(odds.prospects())}});
}

Node askSheet(const World& world, const Map& map, const Rules& rules, const Field& command) {
    allowCommandKeys(command, {"battle", "sector", "side"});
    const Battle& battle = battleIn(world, command);
    const SectorView sheet =
        sideSheet(world, map, rules, battle, sectorIn(battle, command), sideIn(battle, command["side"]));
    return Node::table({{"sheet", toNode(translated(sheet))}});
}

Node askAccount(const World& world, const Map& map, const Rules& /*rules*/, const Field& command) {
    allowCommandKeys(command, {"battle"});
    const Battle* battle = world.findBattle({command["battle"].word()});
    if (!battle) refuse("battle.never-fought", excerpt(command["battle"].word()));
    return Node::table({{"report", toNode(translated(reportOn(world, map, *battle, true)))}});
}

}  // namespace

const std::map<std::string, Command>& tacticalCommands() {
    static const std::map<std::string, Command> all{{"club", equipClub},
                                                    {"table", layTable},
                                                    {"split_battle", splitBattle},
                                                    {"merge_battles", mergeBattles},
                                                    {"shift", shiftUnits},
                                                    {"defer", deferBattle},
                                                    {"waive", waive},
                                                    {"lend", lendPawn},
                                                    {"quality", rateGeneral},
                                                    {"phase", nextPhase},
                                                    {"move", moveUnits},
                                                    {"place", placeUnits},
                                                    {"charge", chargeUnit},
                                                    {"fire", fireUnit},
                                                    {"melee", fightMelee},
                                                    {"rally", rallyUnit},
                                                    {"rebuild", rebuildUnit},
                                                    {"resupply", resupplyUnit},
                                                    {"correct", takeBackLast},
                                                    {"settle", settleBattle},
                                                    {"result", enterResult}};
    return all;
}

const std::map<std::string, Question>& tacticalQuestions() {
    static const std::map<std::string, Question> all{
        {"aim", askAim}, {"odds", askOdds}, {"sheet", askSheet}, {"account", askAccount}};
    return all;
}

}  // namespace estafette
