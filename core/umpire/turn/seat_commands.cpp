#include "core/umpire/turn/seat_commands.h"

#include "core/seat/staff/goals.h"
#include "core/seat/staff/plan.h"
#include "core/umpire/battle/hand_off.h"
#include "core/umpire/battle/stances.h"
#include "core/umpire/cups/sequence.h"
#include "core/umpire/operations/card.h"
#include "core/umpire/operations/couriers.h"
#include "core/umpire/operations/empties.h"
#include "core/umpire/operations/generals.h"
#include "core/umpire/operations/rail.h"
#include "core/umpire/operations/regrouping.h"
#include "core/umpire/operations/reports.h"
#include "core/umpire/operations/transfers.h"
#include "core/umpire/turn/cup_commands.h"
#include "core/umpire/turn/turn.h"

namespace estafette {
namespace {

void carryOut(Play& play, const GeneralId& seat, const GiveOrder& command) {
    giveOrder(play, seat, command);
}
void carryOut(Play& play, const GeneralId& seat, const TakeStance& command) {
    takeStance(play, seat, command);
}
void carryOut(Play& play, const GeneralId& seat, const SendLetter& command) {
    sendLetter(play, seat, command);
}
void carryOut(Play& play, const GeneralId& seat, const Regroup& command) {
    regroup(play, seat, command);
}
void carryOut(Play& play, const GeneralId& seat, const Ride& command) {
    sendRiding(play, seat, command);
}
void carryOut(Play& play, const GeneralId& seat, const TransferDivision& command) {
    sendTransfer(play, seat, command);
}
void carryOut(Play& play, const GeneralId& seat, const MoveTrains& command) {
    moveTrains(play, seat, command);
}
void carryOut(Play& play, const GeneralId& seat, const AmendReport& command) {
    amendReport(play, seat, command);
}
void carryOut(Play& play, const GeneralId& seat, const DrawArrow& command) {
    drawArrow(play, seat, command);
}
void carryOut(Play& play, const GeneralId& seat, const DeclareReady& command) {
    if (play.world().knowledge.at(seat).ready != command.ready) play.emit(ReadinessChanged{seat, command.ready});
}

void carryOut(Play& play, const GeneralId& seat, const HandToStaff& command) {
    if (play.world().knowledge.at(seat).automated != command.automated)
        play.emit(SeatAutomated{seat, command.automated,
                                msg(command.automated ? "log.automated" : "log.taken-back", play.general(seat).name)});
}

void carryOut(Play& play, const GeneralId& seat, const Choose& command) {
    const SideId& side = play.general(seat).side;
    if (!makesChoices(play.world(), play.rules, seat)) refuse("cup.no-choices");
    playCup(play, [&](cup::Game& game) { cup::choose(game, side, command.choice, command.picks); });
}

void think(Play& play, const GeneralId& seat) {
    std::set<PawnId> decided;
    std::vector<SeatCommand> plan = planFor(play.picture(seat));
    if (makesChoices(play.world(), play.rules, seat))
        std::ranges::move(choicesFor(play.picture(seat), cupViewFor(play.world(), play.rules, seat)),
                          std::back_inserter(plan));
    for (const SeatCommand& command : plan) {
        const auto* stance = std::get_if<TakeStance>(&command);
        if (stance && decided.contains(stance->pawn)) continue;
        const std::size_t before = play.events().size();
        try {
            carryOutFor(play, seat, command);
            if (stance) decided.insert(stance->pawn);
        } catch (const Refusal&) {
            // As a player would be, he is told no, and goes on to the next thing.
            if (play.events().size() != before) throw;
        }
    }
    play.emit(ReadinessChanged{seat, true});
    play.alerted.erase(seat);
}

}  // namespace

void carryOutFor(Play& play, const GeneralId& seat, const SeatCommand& command) {
    std::visit([&](const auto& given) { carryOut(play, seat, given); }, command);
}

void runStaffs(Play& play) {
    const World& world = play.world();
    if (isCupGame(play.rules)) return chooseForStaffs(play, false);
    const RealDice umpires = std::exchange(play.realDice, {});
    // A directive that is handed over, or a withdrawal that uncovers a pawn, is answered in the next round.
    constexpr int rounds = 4;
    for (int round = 0; round < rounds && !world.almanac.isOver(); ++round) {
        const std::size_t before = play.events().size();
        for (const GeneralId& seat : world.commanders) {
            const Knowledge& knowledge = world.knowledge.at(seat);
            if (knowledge.automated && (!knowledge.ready || play.alerted.contains(seat))) think(play, seat);
        }
        if (play.events().size() == before) break;
        settle(play);
    }
    play.realDice = umpires;
}

}  // namespace estafette
