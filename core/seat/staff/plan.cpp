#include "core/seat/staff/plan.h"

#include <algorithm>

#include "core/common/formats/codec.h"
#include "core/seat/knowledge/command_writer.h"
#include "core/seat/knowledge/wording.h"
#include "core/seat/staff/appreciation.h"
#include "core/seat/staff/corps.h"
#include "core/seat/staff/doctrine.h"
#include "core/seat/staff/strategy.h"

namespace estafette {
namespace {

/// He writes when his mind has changed, though not twice in a TO; and again each morning, since he is never told
/// whether a courier got through.
bool isWorthWriting(const Picture& picture, const GeneralId& seat, const Directive& task) {
    const Dispatch* last = lastDirectiveTo(picture, seat);
    if (!last) return true;
    const Clock& clock = picture.rules.clock;
    const Time now = picture.almanac.now;
    if (last->written >= clock.turnAt(now).start) return false;
    const Directive& was = *last->directive;
    const bool sameGoal = was.goal && task.goal ? was.goal->at == task.goal->at : !was.goal && !task.goal;
    return !sameGoal || was.task != task.task || was.attitude != task.attitude || last->written < clock.dawnOf(now);
}

/// A general who is alone joins his troops, or else his nearest subordinate's, so that his couriers' rides are short.
std::optional<Ride> wayBack(const Picture& picture) {
    const General& self = picture.self;
    if (self.with || self.errand || self.fleeing) return std::nullopt;
    std::optional<Ride> ride;
    Km least = farAway;
    const auto consider = [&](const PawnId& id, Point at) {
        if (distance(self.at, at) >= least) return;
        least = distance(self.at, at);
        ride = Ride{.pawn = id};
    };
    for (const Pawn* pawn : picture.pawns) consider(pawn->id, pawn->at());
    if (ride) return ride;
    for (const auto& [id, other] : picture.knowledge.friends) {
        const auto seat = picture.knowledge.colleagues.find(other.seat);
        if (other.arm == Arm::infantry && seat != picture.knowledge.colleagues.end() && picture.isAbove(seat->second))
            consider(id, other.at);
    }
    return least > doctrine::support ? ride : std::nullopt;
}

Node lineOf(const Message& text, Node command) {
    return Node::table({{"text", worded(text)}, {"command", std::move(command)}});
}

}  // namespace

std::vector<SeatCommand> planFor(const Picture& picture) {
    if (picture.almanac.oneOff || picture.almanac.isOver()) return {};
    auto tasks = shareOutTasks(picture);
    std::vector<SeatCommand> commands = leadPawns(picture, tasks[picture.self.id]);
    tasks.erase(picture.self.id);
    for (const auto& [seat, task] : tasks) {
        if (isWorthWriting(picture, seat, task)) commands.emplace_back(SendLetter{seat, {}, task, true});
    }
    if (const auto ride = wayBack(picture)) commands.emplace_back(*ride);
    return commands;
}

Node describePlan(const Picture& picture, const std::vector<SeatCommand>& plan) {
    Node lines = Node::list();
    std::set<PawnId> decided;
    for (const SeatCommand& command : plan) {
        if (const auto* order = std::get_if<GiveOrder>(&command)) {
            const Message steps = describe(picture.map, picture.rules.clock, Order{order->steps, order->onContact});
            lines.items.push_back(lineOf(msg("plan.line", picture.pawn(order->pawn).name, steps), toNode(*order))
                                      .set("draft", codec::encode(*order)));
        } else if (const auto* stance = std::get_if<TakeStance>(&command);
                   stance && decided.insert(stance->pawn).second) {
            lines.items.push_back(
                lineOf(msg("plan.line", picture.pawn(stance->pawn).name, msg("stance." + nameOf(stance->stance))),
                       toNode(*stance)));
        } else if (const auto* letter = std::get_if<SendLetter>(&command)) {
            lines.items.push_back(lineOf(
                msg("plan.directive", picture.colleague(letter->to).name, describe(picture.map, *letter->directive)),
                toNode(*letter)));
        } else if (const auto* ride = std::get_if<Ride>(&command)) {
            const Pawn* own = picture.findPawn(ride->pawn);
            lines.items.push_back(
                lineOf(msg("plan.ride", own ? own->name : picture.knowledge.friends.at(ride->pawn).name),
                       Node::table({{"do", "ride"}, {"pawn", ride->pawn.text}})));
        }
    }
    return lines;
}

}  // namespace estafette
