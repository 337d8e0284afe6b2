#include "core/common/text/text.h"
#include "core/seat/knowledge/wording.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/operations/couriers.h"
#include "core/umpire/world/play.h"

namespace estafette {
namespace {

/// With nothing but its address and the general's own words.
Dispatch letterFrom(const Picture& picture, DispatchKind kind, const Field& command) {
    const Colleague& addressee = picture.colleague({command["to"].word()});
    Dispatch dispatch = blankDispatch(picture, kind);
    dispatch.to = addressee.id;
    dispatch.toName = addressee.name;
    dispatch.words = command.textOr("text");
    return dispatch;
}

void sendLetter(Play& play, const GeneralId& seat, const Field& command) {
    if (trimmed(command["text"].text()).empty()) refuse("letter.empty");
    if (!seat) return sendUmpiresNote(play, {command["to"].word()}, command["text"].text());
    sendDispatch(play, letterFrom(play.picture(seat), DispatchKind::letter, command), command.flagOr("duplicate"));
}

void sendDirective(Play& play, const GeneralId& seat, const Field& command) {
    const Picture picture = play.picture(seat);
    Directive directive{command["task"].choice<Task>(),
                        command["attitude"].choice<Attitude>(),
                        {},
                        readTargets(command, "roads", play.map)};
    if (const auto goal = command.find("goal")) directive.goal = readTarget(*goal, play.map);
    Dispatch dispatch = letterFrom(picture, DispatchKind::directive, command);
    if (!picture.isAbove(picture.colleague(dispatch.to)))
        refuse("directive.not-superior", dispatch.toName, picture.self.name);
    dispatch.directive = directive;
    dispatch.lines.push_back(describe(play.map, directive));
    sendDispatch(play, dispatch, command.flagOr("duplicate"));
}

void offerAddressees(const Offer& offer, FormField& field) {
    offer::seats(offer, field);
    for (Option& option : *field.options) option.hint = offer.view.findGeneral({option.key})->ride;
    if (const GeneralId& superior = offer.view.findGeneral(offer.view.seat)->superior) field.usual = superior.text;
}

void offerSubordinates(const Offer& offer, FormField& field) {
    offerAddressees(offer, field);
    std::erase_if(*field.options, [&](const Option& one) { return !offer.view.findGeneral({one.key})->subordinate; });
}

void onlyForSubordinates(const Offer& /*offer*/, Form& form) {
    form.onlyIf = Condition{"to"};
    for (const Option& one : *form.fields.front().options) form.onlyIf->among.push_back(one.key);
}

const Declared<CommandSpec> sendCommand({.verb = "send",
                                         .topic = Topic::seat,
                                         .rank = 7,
                                         .by = bySeat,
                                         .needs = Capability::troops,
                                         .fields = {field::name("to", offerAddressees), field::text("text"),
                                                    field::flag("duplicate")},
                                         .handler = sendLetter,
                                         .about = "A letter to a seat of his side",
                                         .family = "letter"});

const Declared<CommandSpec> directCommand(
    {.verb = "direct",
     .topic = Topic::seat,
     .rank = 8,
     .by = bySeat,
     .needs = Capability::troops,
     .fields = {field::name("to", offerSubordinates), field::choice("task", namesOf<Task>()),
                field::place("goal").optional(), field::places("roads").optional(),
                field::choice("attitude", namesOf<Attitude>()), field::text("text").optional(),
                field::flag("duplicate")},
     .handler = sendDirective,
     .about = "A directive to a seat under him",
     .family = "letter",
     .prepare = onlyForSubordinates});

const Declared<CommandSpec> noteCommand({.verb = "send",
                                         .topic = Topic::ruling,
                                         .rank = 41,
                                         .by = byUmpire,
                                         .needs = Capability::troops,
                                         .fields = {field::name("to", offer::seats), field::text("text"),
                                                    field::flag("duplicate").undrawn()},
                                         .handler = sendLetter,
                                         .about = "The umpire's own word, which needs no courier and no reason",
                                         .afterTheEnd = true,
                                         .listed = anyTime,
                                         .words = "note"});

}  // namespace

}  // namespace estafette
