#include "core/umpire/modes/campaign/turn.h"

#include "core/umpire/battle/engagement.h"
#include "core/umpire/battle/gunfire.h"
#include "core/umpire/battle/hand_back.h"
#include "core/umpire/battle/muster.h"
#include "core/umpire/battle/stances.h"
#include "core/umpire/battle/table_clock.h"
#include "core/umpire/modes/campaign/long_turn.h"
#include "core/umpire/operations/arrivals.h"
#include "core/umpire/operations/card.h"
#include "core/umpire/operations/couriers.h"
#include "core/umpire/operations/empties.h"
#include "core/umpire/operations/generals.h"
#include "core/umpire/operations/hunt.h"
#include "core/umpire/operations/marches.h"
#include "core/umpire/operations/rail.h"
#include "core/umpire/operations/reports.h"
#include "core/umpire/operations/scouting.h"
#include "core/umpire/operations/sight.h"
#include "core/umpire/operations/supply.h"
#include "core/umpire/operations/thin_ranks.h"
#include "core/umpire/operations/victory.h"
#include "core/umpire/operations/weather.h"
#include "core/umpire/operations/works.h"
#include "core/umpire/turn/club_night.h"
#include "core/umpire/turn/conditions.h"
#include "core/umpire/turn/pause.h"
#include "core/umpire/turn/staffs.h"
#include "core/umpire/world/game_mode.h"
#include "core/umpire/world/narration.h"

namespace estafette {
namespace {

/// Its cost does not depend on how many other pawns there are. It stops at whatever concerns them.
void settleOrders(Play& play) {
    for (const auto stage : {updateMission, planMarch, planTrain}) {
        for (const PawnId& id : std::set(play.unsettled.ordered)) stage(play, play.pawn(id));
        if (play.unsettled.field || play.unsettled.news) return;
    }
    play.unsettled = {};
}

void settleField(Play& play) {
    const bool tables = std::exchange(play.unsettled, {}).tables;
    const auto forEach = [&](auto stage) {
        for (const auto& entry : play.world().pawns) stage(play, entry.second);
    };
    forEach(updateMission);
    const auto surprised = updateEngagements(play, play.now());
    if (!surprised.empty()) lookAround(play, surprised, {});
    bringOnThosePromised(play);
    if (tables || play.unsettled.tables) {
        removeStrayDead(play);
        leaveOtherCommands(play);
    }
    settleStances(play);
    findQuarries(play);
    forEach(planMarch);
    forEach(planTrain);
    timeTrains(play);
    // A new table may lie where other pawns stand, which the next round brings in.
    if (tables || play.unsettled.tables) musterBattles(play);
}

std::set<PawnId> undecided(const World& world) {
    std::set<PawnId> pawns;
    for (const auto& [id, pawn] : world.pawns) {
        if (pawn.engaged && pawn.stance == Stance::none) pawns.insert(id);
    }
    return pawns;
}

}  // namespace

/// The order of things within a TT is fixed here and nowhere else.
void playTick(Play& play) {
    const Clock& clock = play.rules.clock;
    const Time start = play.now();

    for (const auto& entry : play.world().battles) removeTheDead(play, entry.first);
    setOutTheTables(play);
    sendReports(play);
    beginSteps(play);
    pursueThoseWhoWithdraw(play);
    settle(play);
    keepTableTime(play);
    play.emit(TickBegan{start});
    runTrains(play);
    steerScouts(play);
    Tracks tracks = playMarches(play, Marchers::columns);
    steerHunters(play);
    tracks.merge(playMarches(play, Marchers::hunters));
    rideGenerals(play);

    play.emit(ClockAdvanced{clock.after(start, 1)});
    goOnWorking(play);
    unloadTrains(play);
    hearOfEmpties(play);
    takeObjectives(play, tracks);
    finishSteps(play);
    bringOnArrivals(play);
    const bool decided = followCard(play);
    for (const auto& entry : play.world().pawns) updateMission(play, entry.second);
    updateEngagements(play, start);
    endangerLoneGenerals(play);
    lookAround(play, play.world().commanders, tracks);
    fightSkirmishes(play);
    reportHunts(play, tracks);
    deliverDispatches(play);
    followConditions(play, tracks);
    settle(play);
    soundGuns(play);
    refill(play);

    const bool newTurn = play.now() == clock.turnAt(play.now()).start;
    if (play.world().almanac.isOver() || decided || play.now() == clock.dawnOf(play.now())) countHeads(play);
    if (play.world().almanac.isOver() || decided) {
        modeOf(play.rules).end(play);
    } else if (play.now() == clock.dawnOf(play.now())) {
        play.emit(DayBegan{play.now()});
        eatRations(play);
    }
    if (play.now() == clock.watches().turnAt(play.now()).start && !play.world().almanac.isOver()) rollWeather(play);
    endLongTurnIfDue(play);
    for (const auto& [seat, knowledge] : play.world().knowledge) {
        if ((knowledge.ready || knowledge.sentBack) && newTurn) play.emit(ReadinessChanged{seat, false});
    }
    runGeneralsStaffs(play);
    unreadyAlerted(play, {});
}

void settleMap(Play& play) {
    // A pawn that halts for want of a road may end its mission, be engaged, and want a road to withdraw by.
    constexpr int mostRounds = 6;
    for (int round = 0; round < mostRounds; ++round) {
        if (!play.unsettled.field && !play.unsettled.news) settleOrders(play);
        if (!play.unsettled.field && !play.unsettled.news) return;
        settleField(play);
    }
}

void advance(Play& play, const Advance& command) {
    const Clock& clock = play.rules.clock;
    if (play.world().almanac.isOver()) refuse("turn.over");
    std::vector<Message> unfought;
    for (const Battle* battle : modeOf(play.rules).battlesAwaited(play.world(), play.rules)) {
        unfought.push_back(battleName(play.map, *battle));
        if (command.override) waiveBattle(play, *battle, allSectors(*battle));
    }
    if (!unfought.empty() && !command.override) refuse("turn.battles-first", joined("comma", unfought));

    Time stop = command.ticks ? clock.after(play.now(), *command.ticks)
                              : clock.nextStop(play.now(), play.world().almanac.start);
    if (play.comingRules) stop = std::min(stop, clock.turnAt(play.now()).end);
    const Time start = play.now();
    std::set<GeneralId> concerned;
    for (bool goOn = true; goOn;) {
        play.alerted.clear();
        const auto before = undecided(play.world());
        playTick(play);
        for (const PawnId& id : command.untilContact ? undecided(play.world()) : std::set<PawnId>{}) {
            if (!before.contains(id)) concerned.insert(play.world().commanderOf(play.pawn(id)));
        }
        if (command.untilNews) concerned.insert(play.alerted.begin(), play.alerted.end());
        goOn = concerned.empty() && play.now() < stop && !play.world().almanac.isOver() &&
               modeOf(play.rules).battlesAwaited(play.world(), play.rules).empty();
    }
    const bool pausedForNews = !concerned.empty() && play.now() < stop;
    if (!command.untilContact) concerned = play.alerted;
    holdBackOthers(play, start, pausedForNews, concerned);
}

}  // namespace estafette
