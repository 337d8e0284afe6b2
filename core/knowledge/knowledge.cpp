#include "core/knowledge/knowledge.h"

namespace estafette {

void Knowledge::receive(const Letter& letter) {
    const Letter* latest = directive();
    if (!letter.captured && letter.paper.directive && (!latest || letter.paper.written >= latest->paper.written))
        directiveAt = static_cast<int>(inbox.size());
    inbox.push_back(letter);
}

void Knowledge::file(const Paper& paper) {
    if (paper.order) lastOrders[paper.pawn] = static_cast<int>(outbox.size());
    outbox.push_back(paper);
}

const Letter* Knowledge::directive() const {
    return directiveAt ? &inbox.at(*directiveAt) : nullptr;
}

const Paper* Knowledge::lastOrderFor(const PawnId& pawn) const {
    const auto found = lastOrders.find(pawn);
    return found == lastOrders.end() ? nullptr : &outbox.at(found->second);
}

Friend asFriend(const Rules& rules, const Pawn& pawn, const GeneralId& seat, Time now) {
    return {pawn.id, pawn.name, pawn.label, chiefArm(rules, pawn), seat, pawn.at(), now};
}

}  // namespace estafette
