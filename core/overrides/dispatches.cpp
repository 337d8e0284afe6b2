#include "core/base/text.h"
#include "core/knowledge/commands.h"
#include "core/knowledge/wording.h"
#include "core/operations/couriers.h"
#include "core/overrides/overrides.h"
#include "core/planning/missions.h"
#include "core/planning/preview.h"
#include "core/world/narration.h"

namespace estafette {
namespace {

constexpr Ticks longestDelay = 1000;

/// A copy of the ride that `dispatch` numbers, from 1, to be changed and emitted.
DispatchAltered riding(const Play& play, const Field& command) {
    const auto& all = play.world().dispatches;
    const int number = command["dispatch"].whole(1, std::numeric_limits<int>::max());
    if (std::cmp_greater(number, all.size())) refuse("override.no-dispatch", number, all.size());
    if (all.at(number - 1).ended) refuse("override.ride-ended", number);
    DispatchAltered event{number - 1, all.at(number - 1)};
    event.dispatch.altered = true;
    return event;
}

Message alter(Play& play, const DispatchAltered& event, const Message& how) {
    const Dispatch& dispatch = event.dispatch;
    play.emit(event);
    const Message what = msg("override.dispatch", msg("paper." + nameOf(dispatch.paper.kind), dispatch.paper.toName),
                             dispatch.paper.fromName, dispatch.toName, how);
    deliverDispatches(play);
    return what;
}

std::string requiredWords(const Field& command) {
    std::string text = readWords(command);
    if (trimmed(text).empty()) refuse("override.no-words");
    return text;
}

void rewriteOrder(const Play& play, Paper& paper, const Field& command) {
    if (!command.find("steps") || command.find("text")) refuse("override.order-needs-steps");
    if (!play.world().pawns.contains(paper.pawn)) refuse("host.no-pawn", paper.pawn.text);
    const Node written = Node::table({{"pawn", paper.pawn.text}, {"steps", command["steps"].node()}});
    const GiveOrder order = readOrder(Field(written), {play.map, play.rules, play.now()});
    const Picture picture = play.picture(play.pawn(paper.pawn));
    static_cast<void>(previewOrder(picture, order));
    paper.order->steps = aimed(picture, order).steps;
    paper.lines = {msg("order.paper", paper.toName, describe(play.map, play.rules.clock, *paper.order))};
}

/// The directive or sketch that went with the old words would give them away, so it goes too.
void rewriteLetter(Paper& paper, const Field& command, Language language) {
    if (command.find("steps")) refuse("override.letter-needs-text");
    paper.lines = amended(paper.lines, requiredWords(command), language);
    paper.words.clear();
    paper.tidings.reset();
    paper.directive.reset();
    if (paper.kind == PaperKind::directive) paper.kind = PaperKind::letter;
}

}  // namespace

Message delayDispatch(Play& play, const Field& command) {
    allowCommandKeys(command, {"dispatch", "tt"});
    DispatchAltered event = riding(play, command);
    const Time was = event.dispatch.due;
    event.dispatch.due =
        std::max(play.now(), play.rules.clock.after(was, command["tt"].whole(-longestDelay, longestDelay)));
    return alter(play, event, msg("override.due", when(event.dispatch.due, play.now()), when(was, play.now())));
}

Message loseDispatch(Play& play, const Field& command) {
    allowCommandKeys(command, {"dispatch", "captured"});
    DispatchAltered event = riding(play, command);
    event.dispatch.fate = command.flagOr("captured") ? Fate::captured : Fate::destroyed;
    return alter(play, event, msg("override.to-be-" + nameOf(event.dispatch.fate)));
}

Message editDispatch(Play& play, const Field& command) {
    allowCommandKeys(command, {"dispatch", "text", "steps"});
    DispatchAltered event = riding(play, command);
    Paper& paper = event.dispatch.paper;
    paper.order ? rewriteOrder(play, paper, command) : rewriteLetter(paper, command, play.asker);
    return alter(play, event, msg("override.now-says", contentOf(paper)));
}

Message rerollDispatch(Play& play, const Field& command) {
    allowCommandKeys(command, {"dispatch"});
    DispatchAltered event = riding(play, command);
    Dispatch& dispatch = event.dispatch;
    if (dispatch.rolls.empty()) refuse("override.no-die");
    if (play.realDice.empty()) refuse("override.needs-rolls");
    settleFate(play, dispatch, play.realDice);
    dispatch.due = std::max(dispatch.due, play.now());
    std::vector<Message> dice;
    for (const Roll& roll : dispatch.rolls) dice.push_back(describe(roll));
    return alter(play, event,
                 msg("override.rerolled", joined("comma", dice), msg("fate." + nameOf(dispatch.fate)),
                     when(dispatch.due, play.now())));
}

Message forgeDispatch(Play& play, const Field& command) {
    allowCommandKeys(command, {"from", "to", "text", "tt", "captor"});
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
    const Ticks ride =
        ticks ? ticks->whole(0, longestDelay) : play.rules.couriers.rideTime(distance(origin, reader.at));
    const Dispatch dispatch{.paper = {.from = author.id,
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
                            .fate = captor ? Fate::captured : Fate::onTime,
                            .captor = captor ? reader.id : GeneralId{},
                            .forged = true};
    play.emit(DispatchForged{dispatch});
    play.answer.set("dispatch", static_cast<int>(world.dispatches.size()));
    deliverDispatches(play);
    return msg("override.forged", author.name, addressee.name, reader.name, when(dispatch.due, play.now()),
               verbatim(dispatch.paper.words));
}

}  // namespace estafette
