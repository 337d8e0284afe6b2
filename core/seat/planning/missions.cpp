#include "core/seat/planning/missions.h"

#include "core/common/text/text.h"

namespace estafette {

std::optional<Message> barToMission(const Rules& rules, const Pawn& pawn, StepKind kind) {
    const auto hunts = [&](const Unit& unit) { return rules.nations.at(unit.nation).hunters.contains(unit.type); };
    const auto scouts = [&](const Unit& unit) {
        return rules.types.at(unit.type).arm == Arm::cavalry &&
               !rules.nations.at(unit.nation).neverScout.contains(unit.type);
    };
    if (kind == StepKind::hunt && !std::ranges::all_of(pawn.units, hunts)) {
        return msg(std::ranges::any_of(pawn.units, hunts) ? "hunt.detach-first" : "hunt.no-hunters", pawn.name);
    }
    if (kind == StepKind::scout && !isCavalry(rules, pawn)) return msg("scout.not-mounted", pawn.name);
    if (kind == StepKind::scout && std::ranges::none_of(pawn.units, scouts)) return msg("scout.untrained", pawn.name);
    return std::nullopt;
}

GiveOrder aimed(const Picture& picture, GiveOrder order) {
    for (Step& step : order.steps) {
        if (step.kind != StepKind::hunt) continue;
        const auto contact = picture.knowledge.contacts.find(step.contact);
        if (contact == picture.knowledge.contacts.end())
            refuse("hunt.no-contact", picture.self.name, excerpt(step.contact.text));
        step.target = {{}, contact->second.at};
    }
    return order;
}

}  // namespace estafette
