#include "core/seat/knowledge/command_writer.h"

namespace estafette {
namespace {

Node listNode(const std::vector<Target>& targets) {
    Node list = Node::list();
    for (const Target& target : targets) list.items.push_back(toNode(target));
    return list;
}

Node subjectOf(const Step& step) {
    if (step.kind == StepKind::hunt) return step.contact.text;
    if (step.kind == StepKind::work) return step.work;
    if (step.kind == StepKind::rest) return step.ticks;
    return step.goesSomewhere() ? toNode(step.target) : Node(true);
}

Node stepNode(const Step& step) {
    Node node = Node::table({{nameOf(step.kind), subjectOf(step)}});
    if (step.on != Structure::any) node.set("on", nameOf(step.on));
    if (step.leave) node.set("leave", true);
    if (!step.via.empty()) node.set("via", listNode(step.via));
    if (step.forced) node.set("forced", true);
    if (step.offRoad) node.set("off_road", true);
    if (step.notBefore) node.set("at", isoText(*step.notBefore));
    return node;
}

}  // namespace

Node toNode(const Target& target) {
    return target.place.empty() ? Node::list({target.at.x, target.at.y}) : Node(target.place);
}

Node toNode(const GiveOrder& order) {
    Node steps = Node::list();
    for (const Step& step : order.steps) steps.items.push_back(stepNode(step));
    return Node::table({{"do", "order"},
                        {"pawn", order.pawn.text},
                        {"steps", std::move(steps)},
                        {"on_contact", nameOf(order.onContact)},
                        {"duplicate", order.duplicate}});
}

Node toNode(const TakeStance& command) {
    Node node = Node::table({{"do", "stance"}, {"pawn", command.pawn.text}, {"stance", nameOf(command.stance)}});
    if (command.toward) node.set("to", toNode(*command.toward));
    return node;
}

Node toNode(const SendLetter& dispatch) {
    Node node = Node::table(
        {{"do", "send"}, {"to", dispatch.to.text}, {"text", dispatch.text}, {"duplicate", dispatch.duplicate}});
    if (const auto& directive = dispatch.directive) {
        node.set("do", "direct").set("task", nameOf(directive->task)).set("attitude", nameOf(directive->attitude));
        node.set("roads", listNode(directive->roads));
        if (directive->goal) node.set("goal", toNode(*directive->goal));
    }
    return node;
}

}  // namespace estafette
