#include "core/umpire/commands/command_spec.h"

#include "core/common/text/text.h"
#include "core/seat/knowledge/step_spec.h"
#include "core/umpire/world/events.h"
#include "core/umpire/world/play.h"

namespace estafette {

std::vector<std::string> verbsFor(int givers) {
    std::set<std::string> verbs;
    for (const CommandSpec* spec : Declarations<CommandSpec>::all()) {
        if ((spec->by & givers) != 0) verbs.insert(spec->verb);
    }
    return {verbs.begin(), verbs.end()};
}

const CommandSpec& specFor(const std::string& verb, Givers giver, const Rules& rules) {
    const CommandSpec* elsewhere = nullptr;
    bool known = false;
    for (const CommandSpec* spec : Declarations<CommandSpec>::all()) {
        if (spec->verb != verb) continue;
        if (spec->isFor(giver, rules)) return *spec;
        if ((spec->by & giver) != 0 && !elsewhere) elsewhere = spec;
        known = true;
    }
    if (elsewhere) throw Refusal(modeOf(rules).lacks(*elsewhere->needs));
    if (giver == byAssistant) refuse("host.not-for-assistants", excerpt(verb), listOf(verbsFor(giver)));
    if (known) refuse(giver == bySeat ? "host.umpire-only" : "host.needs-seat", verb);
    const std::vector<std::string> verbs = verbsFor(giver | bySeat);
    refuse("host.unknown-verb", excerpt(verb), suggestion(verb, verbs), listOf(verbs));
}

void checkCommand(const CommandSpec& spec, const Field& command) {
    for (const FieldSpec& field : spec.fields) {
        const bool seats = command.find("as") && !isAssistant({command.node()["as"].text});
        if (seats && !field.forSeats && command.find(field.shape.name)) refuse("host.umpire-only", field.shape.name);
    }
    checkFields(spec.fields, command, {"do", "as", "id", "rolls", "reason", "turn"});
    if (command.find("reason"))
        checkFields({field::line("reason")}, Field(Node::table({{"reason", command["reason"].node()}})));
}

Form formOf(const CommandSpec& spec, const Offer& offer) {
    FieldSpecs fields = spec.fields;
    std::erase_if(fields, [&](const FieldSpec& field) { return offer.view.side && !field.forSeats; });
    if (spec.topic == Topic::ruling)
        fields.push_back(spec.needsReason() ? field::line("reason") : field::line("reason").optional());
    Form form = formOf(spec.verb, spec.words.empty() ? spec.verb : spec.words, fields, offer);
    form.topic = nameOf(spec.topic);
    form.family = spec.family.empty() ? spec.verb : spec.family;
    form.heading = spec.family.empty() ? form.title : wordsOfForm(spec.family, "title");
    form.chooser = wordsOfForm(form.family, "chooser");
    form.listed = spec.listed && spec.listed(offer.view);
    if (spec.prepare) spec.prepare(offer, form);
    return form;
}

std::vector<std::string> formsOf(const Node& command) {
    std::vector<std::string> forms;
    for (const StepSpec* spec : Declarations<StepSpec>::all()) {
        if (std::ranges::any_of(command["steps"].items, [&](const Node& step) { return step.find(spec->key); }))
            forms.emplace_back(spec->key);
    }
    for (const CommandSpec* spec : Declarations<CommandSpec>::all()) {
        if (spec->verb == command["do"].text) forms.push_back(spec->words.empty() ? spec->verb : spec->words);
    }
    return forms;
}

void carryOut(Play& play, const CommandSpec& spec, const GeneralId& seat, const Field& command) {
    const std::string reason = seat ? "" : trimmed(command.textOr("reason"));
    if (spec.needsReason() && reason.empty()) refuse("override.needs-reason");
    Message ruled;
    const auto act = [&] {
        const auto* seats = std::get_if<CommandSpec::SeatAct>(&spec.handler);
        seats ? (*seats)(play, seat, command) : std::get<CommandSpec::Act>(spec.handler)(play, command);
        if (seat && spec.topic == Topic::table) play.realDice.clear();  // None of his may decide anything on the map.
    };
    if (const auto* ruling = std::get_if<CommandSpec::Ruling>(&spec.handler)) {
        ruled = (*ruling)(play, command);
    } else if (spec.topic == Topic::battle || spec.topic == Topic::table) {
        modeOf(play.rules).atTable(play, {command.node()["battle"].text}, act);
    } else {
        act();
    }
    if (reason.empty() && ruled.key.empty()) return;
    const Message why = reason.empty() ? Message{} : msg("override.reason", verbatim(reason));
    play.emit(UmpireRuled{spec.verb, reason,
                          spec.needsReason()  ? msg("override.logged", ruled, verbatim(reason))
                          : ruled.key.empty() ? why
                                              : joined("space", {ruled, why})});
}

void carryOut(Play& play, const GeneralId& seat, const Node& command) {
    const CommandSpec& spec = specFor(command["do"].text, seat ? bySeat : byUmpire, play.rules);
    checkCommand(spec, Field(command));
    carryOut(play, spec, seat, Field(command));
}

GeneralId seatNamed(const World& world, const Field& name) {
    GeneralId seat{name.word()};
    if (world.knowledge.contains(seat)) return seat;
    std::vector<std::string> seats;
    for (const GeneralId& known : world.commanders) seats.push_back(known.text);
    refuse("host.no-seat", excerpt(seat.text), msg("host.seats-are", listOf(seats)));
}

GeneralId seatOrCommander(const Play& play, const GeneralId& seat, const Field& command) {
    if (seat) return seat;
    const PawnId pawn{command["pawn"].word()};
    if (!play.world().pawns.contains(pawn)) refuse("host.no-pawn", excerpt(pawn.text));
    return play.world().commanderOf(play.pawn(pawn));
}

}  // namespace estafette
