#include "core/seat/staff/proposal.h"

#include "core/seat/knowledge/wording.h"

namespace estafette {

Proposal propose(const Picture& picture, const GiveOrder& order) {
    return {msg("plan.line", picture.pawn(order.pawn).name,
                describe(picture.map, picture.rules.clock, Order{order.steps, order.onContact})),
            toNode(order)};
}

Proposal propose(const Pawn& pawn, Stance stance, const std::optional<Target>& toward) {
    Node command = Node::table({{"do", "stance"}, {"pawn", pawn.id.text}, {"stance", nameOf(stance)}});
    if (toward) command.set("to", toNode(*toward));
    return {msg("plan.line", pawn.name, msg("stance." + nameOf(stance))), std::move(command)};
}

Proposal propose(const Picture& picture, const GeneralId& seat, const Directive& directive) {
    Node command = Node::table({{"do", "direct"},
                                {"to", seat.text},
                                {"text", ""},
                                {"duplicate", true},
                                {"task", nameOf(directive.task)},
                                {"attitude", nameOf(directive.attitude)},
                                {"roads", toNode(directive.roads)}});
    if (directive.goal) command.set("goal", toNode(*directive.goal));
    return {msg("plan.directive", picture.colleague(seat).name, describe(picture.map, directive)), std::move(command)};
}

}  // namespace estafette
