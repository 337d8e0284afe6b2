#include "core/seat/knowledge/offers.h"

#include <algorithm>
#include "core/common/text/text.h"

namespace estafette {

Message titleOfGeneral(const GeneralView& general) {
    return joined("comma", {argument(general.name), argument(general.command)});
}

namespace offer {

void pawns(const Offer& offer, FormField& field) {
    field.options.emplace();
    for (const PawnView& pawn : offer.view.pawns) {
        const Message name = offer.view.seat
                                 ? argument(pawn.name)
                                 : msg("offer.pawn", pawn.name, offer.view.findGeneral(pawn.seat)->name, pawn.where);
        field.offer(pawn.id.text, worded(name));
    }
}

void seats(const Offer& offer, FormField& field) {
    const View& view = offer.view;
    field.options.emplace();
    for (const GeneralView& general : view.generals) {
        const bool isSeat =
            view.seat ? general.seat : std::ranges::count(view.sheets, general.id, &OrderSheetView::seat) > 0;
        if (isSeat && general.id != view.seat) field.offer(general.id.text, worded(titleOfGeneral(general)));
    }
}

void contacts(const Offer& offer, FormField& field) {
    field.options.emplace();
    for (const ContactView& contact : offer.view.contacts) {
        Option& option = field.offer(contact.id.text,
                                     worded(msg("offer.contact", when(contact.seen, offer.view.time), contact.where)));
        option.at = Point{contact.x, contact.y};
        if (!offer.view.seat && field.name == "contact") option.onlyIf = Condition{"seat", {contact.seat.text}};
    }
}

void stations(const Offer& offer, FormField& field) {
    field.options.emplace();
    std::multimap<std::string, const Place*> sorted;
    for (const Place& place : offer.map.places) {
        if (place.station) sorted.emplace(folded(place.name), &place);
    }
    for (const auto& [name, place] : sorted) field.offer(place->name, place->name).at = rounded(place->at);
}

void unitTypes(const Offer& offer, FormField& field) {
    for (const auto& [id, type] : offer.rules.types) field.offer(id, worded(argument(type.name)));
    if (field.required) field.usual = "line";
}

}  // namespace offer

}  // namespace estafette
