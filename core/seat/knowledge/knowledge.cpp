#include "core/seat/knowledge/knowledge.h"

namespace estafette {

void Knowledge::receive(const Delivery& letter) {
    const Delivery* latest = directive();
    if (!letter.captured && letter.dispatch.directive &&
        (!latest || letter.dispatch.written >= latest->dispatch.written))
        directiveAt = static_cast<int>(inbox.size());
    inbox.push_back(letter);
}

void Knowledge::file(const Dispatch& dispatch) {
    if (dispatch.order) lastOrders[dispatch.pawn] = static_cast<int>(outbox.size());
    outbox.push_back(dispatch);
}

const Delivery* Knowledge::directive() const {
    return directiveAt ? &inbox.at(*directiveAt) : nullptr;
}

const Dispatch* Knowledge::lastOrderFor(const PawnId& pawn) const {
    const auto found = lastOrders.find(pawn);
    return found == lastOrders.end() ? nullptr : &outbox.at(found->second);
}

Friend asFriend(const Rules& rules, const Pawn& pawn, const GeneralId& seat, Time now) {
    return {pawn.id, pawn.name, pawn.label, chiefArm(rules, pawn), seat, pawn.at(), now};
}

}  // namespace estafette
