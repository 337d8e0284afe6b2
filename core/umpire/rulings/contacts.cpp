#include "core/common/text/text.h"
#include "core/seat/planning/orders.h"
#include "core/umpire/rulings/rulings.h"

namespace estafette {
namespace {

/// It takes the seat's next id, and is announced as a sighting, so that it cannot be told from a true one.
Message addContact(Play& play, const Field& command) {
    const World& world = play.world();
    const GeneralId seat = seatNamed(world, command["seat"]);
    const int number = world.knowledge.at(seat).contactsMade + 1;
    Contact contact{{seat.text + "-" + std::to_string(number)}, placeRuled(play, command["at"]), play.now()};
    const std::string text = trimmed(command.textOr("text"));
    if (!text.empty()) contact.note = verbatim(text);

    const Picture picture = play.picture(seat);
    const auto nearest =
        std::ranges::min_element(picture.pawns, {}, [&](const Pawn* pawn) { return distance(pawn->at(), contact.at); });
    const Message where = play.map.describe(contact.at);
    const Message news = msg("journal.contact", picture.pawns.empty() ? picture.self.name : (*nearest)->name, where);
    play.emit(SeatLooked{seat, world.watches.at(seat), {contact}, {}, number});
    play.alert(seat, news);
    if (!text.empty()) play.alert(seat, msg("journal.described", where, verbatim(text)));
    play.answer.set("contact", contact.id.text);
    return msg(text.empty() ? "override.contact" : "override.contact-described", play.general(seat).name, where,
               verbatim(text));
}

Message eraseContact(Play& play, const Field& command) {
    const GeneralId seat = seatNamed(play.world(), command["seat"]);
    const ContactId id{command["contact"].word()};
    const auto& contacts = play.world().knowledge.at(seat).contacts;
    if (!contacts.contains(id)) refuse("hunt.no-contact", play.general(seat).name, excerpt(id.text));
    const Message where = play.map.describe(contacts.at(id).at);
    play.emit(SeatInformed{.seat = seat, .contactsGone = {id}});
    return msg("override.contact-erased", play.general(seat).name, where);
}

const Declared<CommandSpec> addContactCommand({.verb = "add_contact",
                                               .topic = Topic::ruling,
                                               .rank = 42,
                                               .by = byUmpire,
                                               .needs = Capability::troops,
                                               .fields = {field::name("seat", offer::seats), field::place("at"),
                                                          field::line("text").optional()},
                                               .handler = addContact,
                                               .about = "Answers with `contact`",
                                               .listed = anyTime});

const Declared<CommandSpec> eraseContactCommand({.verb = "erase_contact",
                                                 .topic = Topic::ruling,
                                                 .rank = 44,
                                                 .by = byUmpire,
                                                 .needs = Capability::troops,
                                                 .fields = {field::name("seat", offer::seats),
                                                            field::name("contact", offer::contacts)},
                                                 .handler = eraseContact,
                                                 .about = "Takes it off that seat's map",
                                                 .listed = anyTime,
                                                 .family = "contact"});

}  // namespace
}  // namespace estafette
