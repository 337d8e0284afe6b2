#include "core/umpire/turn/staffs.h"

#include <algorithm>
#include <utility>
#include "core/seat/staff/goals.h"
#include "core/seat/staff/plan.h"

#include "core/umpire/commands/command_spec.h"
#include "core/umpire/operations/card.h"
#include "core/umpire/turn/club_night.h"
#include "core/umpire/turn/initiative.h"
#include "core/umpire/world/events.h"

namespace estafette {
namespace {

void think(Play& play, const GeneralId& seat) {
    std::set<PawnId> decided;
    std::vector<Proposal> plan = planFor(play.picture(seat));
    if (makesChoices(play.world(), play.rules, seat))
        std::ranges::move(choicesFor(play.picture(seat), cupViewFor(play.world(), play.rules, seat)),
                          std::back_inserter(plan));
    for (const auto& [text, command] : plan) {
        const PawnId stance{command["do"].text == "stance" ? command["pawn"].text : ""};
        if ((stance && decided.contains(stance)) || isLeftToTheTable(play.world(), {command["pawn"].text})) continue;
        const std::size_t before = play.events().size();
        try {
            carryOut(play, seat, command);
            decided.insert(stance);
        } catch (const Refusal&) {
            // As a player would be, he is told no, and goes on to the next thing.
            if (play.events().size() != before) throw;
        }
    }
    play.emit(ReadinessChanged{seat, true});
    play.alerted.erase(seat);
}

void declareReady(Play& play, const GeneralId& seat, const Field& command) {
    // One that was held up by a broken network must not count for a later turn.
    if (const auto time = command.find("time"); time && time->time() != play.now()) refuse("host.stale-ready");
    const bool ready = command.flagOr("ready", true);
    if (play.world().knowledge.at(seat).ready != ready) play.emit(ReadinessChanged{seat, ready});
}

void automate(Play& play, const GeneralId& seat, const Field& command) {
    const bool automated = command.flagOr("automated", true);
    if (play.world().knowledge.at(seat).automated != automated)
        play.emit(SeatAutomated{seat, automated,
                                msg(automated ? "log.automated" : "log.taken-back", play.general(seat).name)});
}

void automateSeats(Play& play, const Field& command) {
    for (const Field& seat : command["seats"].items()) automate(play, seatNamed(play.world(), seat), command);
}

/// Of several stances for one pawn, only the first is shown.
Node askPlan(const Asker& asker, const Field& /*command*/) {
    Node lines = Node::list();
    std::set<std::string> decided;
    for (const auto& [text, command] : planFor(pictureOf(asker.world, asker.map, asker.rules, asker.post))) {
        if (command["do"].text != "stance" || decided.insert(command["pawn"].text).second)
            lines.items.push_back(Node::table({{"text", worded(text)}, {"command", command}}));
    }
    return Node::table({{"plan", lines}});
}

const Declared<CommandSpec> readyCommand({.verb = "ready",
                                          .topic = Topic::seat,
                                          .rank = 9,
                                          .by = bySeat,
                                          .fields = {field::flag("ready", true), field::time("time").undrawn()},
                                          .handler = declareReady,
                                          .about = "`time` refuses it if the clock no longer reads so"});

const Declared<CommandSpec> automateCommand({.verb = "automate",
                                             .topic = Topic::seat,
                                             .rank = 10,
                                             .by = bySeat,
                                             .fields = {field::flag("automated", true)},
                                             .handler = automate,
                                             .about = "Hands the seat to [the staff](generals.md), or takes it back"});

const Declared<CommandSpec> automateSeatsCommand({.verb = "automate",
                                                  .topic = Topic::turn,
                                                  .rank = 23,
                                                  .by = byUmpire,
                                                  .fields = {field::names("seats", offer::seats),
                                                             field::flag("automated", true)},
                                                  .handler = automateSeats,
                                                  .about = "Hands those seats to the staff, or takes them back",
                                                  .words = "automate"});

const Declared<CommandSpec> planCommand(
    {.verb = "plan",
     .topic = Topic::seat,
     .rank = 11,
     .by = bySeat,
     .needs = Capability::troops,
     .handler = askPlan,
     .about = "Changes nothing. Answers with `plan`, what the staff would do: each a `text` and its `command`"});

}  // namespace

void runGeneralsStaffs(Play& play) {
    const World& world = play.world();
    const RealDice umpires = std::exchange(play.realDice, {});
    // A directive that is handed over, or a withdrawal that uncovers a pawn, is answered in the next round.
    constexpr int rounds = 4;
    for (int round = 0; round < rounds && !world.almanac.isOver(); ++round) {
        const std::size_t before = play.events().size();
        // An order that arrives in the middle of a fight leaves its pawn with none for that.
        std::set<GeneralId> undecided;
        for (const auto& [id, battle] : world.battles) {
            for (const PawnId& pawn : battle.pawns) {
                if (round == 0 && play.pawn(pawn).engaged && play.pawn(pawn).stance == Stance::none)
                    undecided.insert(world.commanderOf(play.pawn(pawn)));
            }
        }
        for (const GeneralId& seat : world.commanders) {
            const Knowledge& knowledge = world.knowledge.at(seat);
            if (knowledge.automated && (!knowledge.ready || play.alerted.contains(seat) || undecided.contains(seat)))
                think(play, seat);
        }
        actInTheSpiritOfOrders(play);
        if (play.events().size() == before) break;
        settle(play);
    }
    play.realDice = umpires;
}

void unreadyAlerted(Play& play, const GeneralId& except) {
    for (const GeneralId& seat : play.alerted) {
        if (seat != except && play.world().knowledge.at(seat).ready) play.emit(ReadinessChanged{seat, false});
    }
}

}  // namespace estafette
