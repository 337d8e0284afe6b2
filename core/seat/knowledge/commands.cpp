#include "core/seat/knowledge/commands.h"

#include <algorithm>
#include <map>

#include "core/common/base/limits.h"
#include "core/common/text/text.h"

namespace estafette {
namespace {

SeatCommand readSplit(const Field& command, const Gazetteer& /*gazetteer*/) {
    allowCommandKeys(command, {"pawn", "units", "name"});
    return Regroup{{command["pawn"].word()}, command.wordsOf("units"), {}, command.wordOr("name")};
}

SeatCommand readMerge(const Field& command, const Gazetteer& /*gazetteer*/) {
    allowCommandKeys(command, {"pawn", "units", "into"});
    return Regroup{{command["pawn"].word()},
                   command.find("units") ? std::optional(command.wordsOf("units")) : std::nullopt,
                   {command["into"].word()},
                   {}};
}

SeatCommand readRide(const Field& command, const Gazetteer& gazetteer) {
    allowCommandKeys(command, {"general", "pawn", "to"});
    const auto to = command.find("to");
    if (to.has_value() == command.find("pawn").has_value()) refuse("ride.pawn-or-to");
    return Ride{{command.wordOr("general")}, {command.wordOr("pawn")}, to ? readTarget(*to, gazetteer.map) : Target{}};
}

SeatCommand readArrow(const Field& command, const Gazetteer& gazetteer) {
    allowCommandKeys(command, {"pawn", "to"});
    return DrawArrow{{command["pawn"].word()}, readTargets(command, "to", gazetteer.map)};
}

SeatCommand readTransfer(const Field& command, const Gazetteer& /*gazetteer*/) {
    allowCommandKeys(command, {"pawn", "to", "duplicate"});
    return TransferDivision{{command["pawn"].word()}, {command["to"].word()}, command.flagOr("duplicate")};
}

SeatCommand readTrains(const Field& command, const Gazetteer& gazetteer) {
    constexpr int mostTrains = 1000;
    allowCommandKeys(command, {"from", "to", "count"});
    return MoveTrains{readStation(command["from"], gazetteer.map).place,
                      readStation(command["to"], gazetteer.map).place, command["count"].whole(1, mostTrains)};
}

SeatCommand readReport(const Field& command, const Gazetteer& /*gazetteer*/) {
    allowCommandKeys(command, {"text", "requests", "copies", "sketch"});
    Amendments read{{}, readWords(command, "requests"), {}, command.flagOr("sketch", true)};
    if (command.find("text")) read.text = readWords(command);
    for (const std::string& seat : command.wordsOf("copies")) {
        if (std::ranges::count(read.copies, GeneralId{seat}) == 0) read.copies.push_back({seat});
        if (read.copies.size() > limits::connections) refuse("limit.items", "copies", limits::connections);
    }
    return AmendReport{read};
}

SeatCommand readStance(const Field& command, const Gazetteer& gazetteer) {
    allowCommandKeys(command, {"pawn", "stance", "to"});
    static_cast<void>(command["stance"].oneOf({"attack", "hold", "withdraw"}));
    TakeStance read{{command["pawn"].word()}, command["stance"].choice<Stance>(), {}};
    if (const auto to = command.find("to")) read.toward = readTarget(*to, gazetteer.map);
    if (read.toward && read.stance != Stance::withdraw) refuse("battle.to-needs-withdraw");
    return read;
}

SeatCommand readLetter(const Field& command, const Gazetteer& /*gazetteer*/) {
    allowCommandKeys(command, {"to", "text", "duplicate"});
    if (trimmed(command["text"].text()).empty()) refuse("letter.empty");
    return SendLetter{{command["to"].word()}, readWords(command), {}, command.flagOr("duplicate")};
}

SeatCommand readDirective(const Field& command, const Gazetteer& gazetteer) {
    allowCommandKeys(command, {"to", "task", "attitude", "goal", "roads", "text", "duplicate"});
    Directive directive{command["task"].choice<Task>(),
                        command["attitude"].choice<Attitude>(),
                        {},
                        readTargets(command, "roads", gazetteer.map)};
    if (const auto goal = command.find("goal")) directive.goal = readTarget(*goal, gazetteer.map);
    return SendLetter{{command["to"].word()}, readWords(command), directive, command.flagOr("duplicate")};
}

SeatCommand readAutomate(const Field& command, const Gazetteer& /*gazetteer*/) {
    allowCommandKeys(command, {"automated"});
    return HandToStaff{command.flagOr("automated", true)};
}

SeatCommand readChoice(const Field& command, const Gazetteer& gazetteer) {
    allowCommandKeys(command, {"choice", "pick", "time"});
    Choose choice{command["choice"].word(), {}};
    // One that was held up by a broken network must not count for a later turn.
    if (const auto time = command.find("time"); time && time->time() != gazetteer.now)
        refuse("cup.not-open", choice.choice);
    choice.picks = command["pick"].is(Node::Kind::list) ? command.wordsOf("pick") : std::vector{command["pick"].word()};
    return choice;
}

SeatCommand readReady(const Field& command, const Gazetteer& gazetteer) {
    allowCommandKeys(command, {"ready", "time"});
    // One that was held up by a broken network must not count for a later turn.
    if (const auto time = command.find("time"); time && time->time() != gazetteer.now) refuse("host.stale-ready");
    return DeclareReady{command.flagOr("ready", true)};
}

const std::map<std::string, SeatCommand (*)(const Field&, const Gazetteer&)>& readers() {
    static const std::map<std::string, SeatCommand (*)(const Field&, const Gazetteer&)> all{
        {"order",
         [](const Field& command, const Gazetteer& names) -> SeatCommand { return readOrder(command, names); }},
        {"stance", readStance},
        {"send", readLetter},
        {"direct", readDirective},
        {"ready", readReady},
        {"automate", readAutomate},
        {"choose", readChoice},
        {"split", readSplit},
        {"merge", readMerge},
        {"ride", readRide},
        {"arrow", readArrow},
        {"transfer", readTransfer},
        {"trains", readTrains},
        {"report", readReport}};
    return all;
}

}  // namespace

std::string readWords(const Field& command, const char* key) {
    std::string text = command.textOr(key);
    if (characterCount(text) > limits::dispatchCharacters) refuse("limit.characters", key, limits::dispatchCharacters);
    return text;
}

void allowCommandKeys(const Field& command, std::vector<std::string> keys) {
    keys.insert(keys.end(), {"do", "as", "id", "rolls", "reason"});
    command.allowOnly(keys);
}

std::vector<std::string> seatVerbs() {
    std::vector<std::string> verbs;
    for (const auto& reader : readers()) verbs.push_back(reader.first);
    return verbs;
}

SeatCommand readSeatCommand(const std::string& verb, const Field& command, const Gazetteer& gazetteer) {
    return readers().at(verb)(command, gazetteer);
}

GiveOrder readOrder(const Field& command, const Gazetteer& gazetteer) {
    allowCommandKeys(command, {"pawn", "steps", "on_contact", "duplicate"});
    GiveOrder order{.pawn = {command["pawn"].word()}, .duplicate = command.flagOr("duplicate")};
    const auto steps = command["steps"].items();
    if (steps.size() > limits::steps) refuse("limit.items", "steps", limits::steps);
    for (const Field& step : steps) {
        try {
            order.steps.push_back(readStep(step, gazetteer));
        } catch (const Refusal& refusal) {
            refuse("order.in-step", order.steps.size() + 1, refusal.reason());
        }
    }
    if (const auto stance = command.find("on_contact")) order.onContact = stance->choice<Stance>();
    return order;
}

}  // namespace estafette
