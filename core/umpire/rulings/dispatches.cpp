#include "core/common/text/text.h"
#include "core/seat/knowledge/wording.h"
#include "core/seat/planning/dry_run.h"
#include "core/seat/planning/orders.h"
#include "core/seat/planning/telegraph.h"
#include "core/umpire/operations/couriers.h"
#include "core/umpire/rulings/rulings.h"
#include "core/umpire/world/narration.h"

namespace estafette {
namespace {

constexpr Ticks longestDelay = 1000;

/// A copy of the ride that `dispatch` numbers, from 1, to be changed and emitted.
CourierAltered riding(const Play& play, const Field& command) {
    const auto& all = play.world().couriers;
    const int number = command["dispatch"].whole();
    if (std::cmp_greater(number, all.size())) refuse("override.no-dispatch", number, all.size());
    if (all.at(number - 1).ended) refuse("override.ride-ended", number);
    CourierAltered event{number - 1, all.at(number - 1)};
    event.courier.altered = true;
    return event;
}

Message alter(Play& play, const CourierAltered& event, const Message& how) {
    const Courier& courier = event.courier;
    const bool wired = play.world().couriers.at(event.index).fate == Fate::wired;
    play.emit(event);
    const Message what = msg(wired ? "override.telegram" : "override.dispatch",
                             msg("paper." + nameOf(courier.dispatch.kind), courier.dispatch.toName),
                             courier.dispatch.fromName, courier.toName, how);
    deliverDispatches(play);
    return what;
}

std::string requiredWords(const Field& command) {
    std::string text = command.textOr("text");
    if (trimmed(text).empty()) refuse("override.no-words");
    return text;
}

void rewriteOrder(const Play& play, Dispatch& dispatch, const Field& command) {
    if (!command.find("steps") || command.find("text")) refuse("override.order-needs-steps");
    if (!play.world().pawns.contains(dispatch.pawn)) refuse("host.no-pawn", dispatch.pawn.text);
    const Picture picture = play.picture(play.pawn(dispatch.pawn));
    const GiveOrder order{dispatch.pawn, readSteps(picture, command["steps"])};
    static_cast<void>(DryRun(picture, order));
    dispatch.order->steps = order.steps;
    dispatch.lines = {msg("order.paper", dispatch.toName, describe(play.map, play.rules.clock, *dispatch.order))};
}

/// The directive or sketch that went with the old words would give them away, so it goes too.
void rewriteLetter(Dispatch& dispatch, const Field& command, Language language) {
    if (command.find("steps")) refuse("override.letter-needs-text");
    dispatch.lines = amended(dispatch.lines, requiredWords(command), language);
    dispatch.words.clear();
    dispatch.tidings.reset();
    dispatch.directive.reset();
    if (dispatch.kind == DispatchKind::directive) dispatch.kind = DispatchKind::letter;
}

Message delayDispatch(Play& play, const Field& command) {
    CourierAltered event = riding(play, command);
    const Time was = event.courier.due;
    event.courier.due = std::max(play.now(), play.rules.clock.after(was, command["tt"].whole()));
    return alter(play, event, msg("override.due", when(event.courier.due, play.now()), when(was, play.now())));
}

Message loseDispatch(Play& play, const Field& command) {
    CourierAltered event = riding(play, command);
    event.courier.fate = command.flagOr("captured") ? Fate::captured : Fate::destroyed;
    return alter(play, event, msg("override.to-be-" + nameOf(event.courier.fate)));
}

Message editDispatch(Play& play, const Field& command) {
    CourierAltered event = riding(play, command);
    Dispatch& dispatch = event.courier.dispatch;
    dispatch.order ? rewriteOrder(play, dispatch, command) : rewriteLetter(dispatch, command, play.asker);
    return alter(play, event, msg("override.now-says", contentOf(dispatch)));
}

Message rerollDispatch(Play& play, const Field& command) {
    CourierAltered event = riding(play, command);
    Courier& courier = event.courier;
    if (courier.rolls.empty()) refuse("override.no-die");
    if (play.realDice.empty()) refuse("override.needs-rolls");
    settleFate(play, courier, play.realDice);
    courier.due = std::max(courier.due, play.now());
    std::vector<Message> dice;
    for (const Roll& roll : courier.rolls) dice.push_back(describe(roll));
    return alter(play, event,
                 msg("override.rerolled", joined("comma", dice), msg("fate." + nameOf(courier.fate)),
                     when(courier.due, play.now())));
}

Message forgeDispatch(Play& play, const Field& command) {
    const World& world = play.world();
    const General& author = play.general(seatNamed(world, command["from"]));
    const General& addressee = play.general(seatNamed(world, command["to"]));
    const auto captor = command.find("captor");
    const General& reader = captor ? play.general(seatNamed(world, *captor)) : addressee;
    if (author.id == addressee.id) refuse("override.to-himself");

    // A letter moves its author on the reader's map, so it is dated from where the reader believes him to be.
    const auto& known = world.knowledge.at(reader.id).colleagues;
    const auto believed = known.find(author.id);
    const Point origin = believed == known.end() ? author.at : believed->second.at;
    const auto ticks = command.find("tt");
    const bool wired = !captor && seemsWired(play.picture(reader.id), origin, reader.at);
    const CourierRules& rules = play.rules.couriers;
    const Ticks ride = ticks ? ticks->whole() : wired ? rules.telegraph : rules.rideTime(distance(origin, reader.at));
    const Courier courier{.dispatch = {.from = author.id,
                                       .to = addressee.id,
                                       .fromName = believed == known.end() ? author.name : believed->second.name,
                                       .toName = addressee.name,
                                       .written = play.now(),
                                       .writtenAt = origin,
                                       .words = requiredWords(command)},
                          .from = author.id,
                          .to = addressee.id,
                          .toName = addressee.name,
                          .origin = origin,
                          .destination = reader.at,
                          .left = play.now(),
                          .due = play.rules.clock.after(play.now(), ride),
                          .fate = captor  ? Fate::captured
                                  : wired ? Fate::wired
                                          : Fate::onTime,
                          .captor = captor ? reader.id : GeneralId{},
                          .forged = true};
    play.emit(DispatchForged{courier});
    play.answer.set("dispatch", static_cast<int>(world.couriers.size()));
    deliverDispatches(play);
    return msg("override.forged", author.name, addressee.name, reader.name, when(courier.due, play.now()),
               verbatim(courier.dispatch.words));
}

void offerCouriers(const Offer& offer, FormField& field) {
    field.options.emplace();
    for (const CourierView& one : offer.view.couriers) {
        if (!one.riding) continue;
        Option& option =
            field.offer(std::to_string(one.number),
                        worded(msg("offer.courier", one.from, one.to, one.fate, when(one.due, offer.view.time))));
        option.hint = one.text;
        option.values = Node::table({{"text", one.text}});
    }
}

void offerAnotherSeat(const Offer& offer, FormField& field) {
    offer::seats(offer, field);
    if (field.options->size() > 1) field.usual = field.options->at(1).key;
}

FieldSpec courierField() {
    return field::whole("dispatch", 1, field::any, offerCouriers);
}

/// An order has steps, and anything else has words.
void offerRewriting(const Offer& offer, FormField& field) {
    const bool ofOrders = field.kind == FieldKind::items;
    if (ofOrders) offerSteps(offer, field, {});
    field.onlyIf = Condition{"dispatch"};
    for (const CourierView& one : offer.view.couriers) {
        if (one.riding && static_cast<bool>(one.pawn) == ofOrders)
            field.onlyIf->among.push_back(std::to_string(one.number));
    }
}

const Declared<CommandSpec> delayCommand({.verb = "delay",
                                          .topic = Topic::ruling,
                                          .rank = 36,
                                          .by = byUmpire,
                                          .needs = Capability::troops,
                                          .fields = {courierField(), field::whole("tt", -longestDelay, longestDelay)},
                                          .handler = delayDispatch,
                                          .about = "Below 0, `tt` hastens it",
                                          .listed = anyTime,
                                          .family = "courier"});

const Declared<CommandSpec> loseCommand({.verb = "lose",
                                         .topic = Topic::ruling,
                                         .rank = 37,
                                         .by = byUmpire,
                                         .needs = Capability::troops,
                                         .fields = {courierField(), field::flag("captured")},
                                         .handler = loseDispatch,
                                         .about = "It is destroyed, or else `captured`",
                                         .listed = anyTime,
                                         .family = "courier"});

const Declared<CommandSpec> editDispatchCommand(
    {.verb = "edit_dispatch",
     .topic = Topic::ruling,
     .rank = 38,
     .by = byUmpire,
     .needs = Capability::troops,
     .fields = {courierField(), field::text("text", offerRewriting).optional(), stepsField(offerRewriting).optional()},
     .handler = editDispatch,
     .about = "Takes `text` or, for an order, `steps`",
     .listed = anyTime,
     .family = "courier"});

const Declared<CommandSpec> rerollCommand({.verb = "reroll",
                                           .topic = Topic::ruling,
                                           .rank = 39,
                                           .by = byUmpire,
                                           .needs = Capability::troops,
                                           .fields = {courierField(), field::wholes("rolls", 0, d100).optional()},
                                           .handler = rerollDispatch,
                                           .about = "Throws the courier's dice again, by hand",
                                           .listed = anyTime,
                                           .family = "courier"});

const Declared<CommandSpec> forgeCommand(
    {.verb = "forge",
     .topic = Topic::ruling,
     .rank = 40,
     .by = byUmpire,
     .needs = Capability::troops,
     .fields = {field::name("from", offer::seats), field::name("to", offerAnotherSeat),
                field::name("captor", offer::seats).optional(), field::whole("tt", 0, longestDelay).optional(),
                field::text("text")},
     .handler = forgeDispatch,
     .about = "`tt` is how long until it is read, and `captor` a seat that gets it instead. Answers with `dispatch`",
     .listed = anyTime});

}  // namespace
}  // namespace estafette
