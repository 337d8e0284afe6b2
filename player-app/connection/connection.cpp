#include "player-app/connection/connection.h"

#include "core/common/commands/answer.h"
#include "core/common/formats/codec.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

namespace {

/// Among the drafts: what became of the last order to that pawn.
std::string outcomeKey(const PawnId& pawn) {
    return "outcome/" + pawn.text;
}

}  // namespace

void Connection::ask(Node command, QObject* asker, Reply reply) {
    if (!isQuestion(command) && !command.find("turn") && ground_) command.set("turn", isoText(view_.time));
    const bool order = command["do"].text == "order";
    deliver(std::move(command), asker, std::move(reply));
    if (order) emit orderStatesChanged();
}

void Connection::give(Node command, QWidget* asker, const std::function<void()>& then) {
    ask(std::move(command), asker, [asker, then](const Node& answer) {
        if (then) then();
        if (!answer["ok"].isTrue()) ui::complain(asker, qs(refusalIn(answer)));
    });
}

void Connection::setView(View view) {
    view_ = std::move(view);
    emit viewChanged();
    if (view_.has(Capability::troops)) askForForms(Node::table({{"do", "commands"}}));
}

void Connection::setForms(const Node& answer) {
    forms_ = codec::decode<std::vector<Form>>(answer["commands"]);
    emit formsChanged();
}

void Connection::setDeadline(std::optional<int> seconds) {
    deadline_ = seconds ? QDeadlineTimer(std::chrono::seconds(*seconds)) : QDeadlineTimer(QDeadlineTimer::Forever);
}

std::optional<int> Connection::secondsLeft() const {
    if (deadline_.isForever()) return std::nullopt;
    return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(deadline_.remainingTimeAsDuration()).count());
}

void Connection::setStopwatches(Node readings) {
    stopwatches_ = std::move(readings);
    sinceStopwatches_.start();
}

std::optional<int> Connection::secondsInPhase(const BattleId& battle, const SectorView& sheet) const {
    for (const Node& one : stopwatches_.items) {
        if (one["battle"].text == battle.text && one["sector"].number == sheet.number && one["step"].text == sheet.step)
            return static_cast<int>(one["phase"].number) + static_cast<int>(sinceStopwatches_.elapsed() / 1000);
    }
    return std::nullopt;
}

void Connection::keepDraft(const std::string& key, const Node& draft) {
    if (drafts_[key] == draft) return;
    drafts_.set(key, draft);
    draftsChanged();
}

void Connection::noteAnswer(const Node& command, const Node& answer) {
    const std::string& verb = command["do"].text;
    const bool accepted = answer["ok"].isTrue();
    if (accepted && (verb == "send" || verb == "direct")) keepDraft(letterKey, {});
    if (verb != "order") return;
    std::vector<PawnId> pawns{{command["pawn"].text}};
    for (const Node& other : accepted ? command["with"].items : std::vector<Node>{}) pawns.push_back({other.text});
    for (const PawnId& pawn : pawns) {
        if (accepted) keepDraft(orderKey(pawn), {});
        keepDraft(outcomeKey(pawn), Node::table({{"refusal", refusalIn(answer)},
                                                 {"draft", jsonText(drafts_[orderKey(pawn)])},
                                                 {"heard", isoText(view_.time)},
                                                 {"written", static_cast<double>(view_.outbox.size())}}));
        if (accepted) emit orderAccepted(pawn);
    }
    emit orderStatesChanged();
}

Connection::OrderState Connection::stateOfOrder(const PawnId& pawn) const {
    if (isOrderWaiting(pawn)) return OrderState::waiting;
    const Node& draft = drafts_[orderKey(pawn)];
    const Node& last = drafts_[outcomeKey(pawn)];
    const bool unsent = draft.find("do") != nullptr;
    const bool lately = last["heard"].text == isoText(view_.time);
    const bool refused = !last["refusal"].text.empty();
    if (refused && (unsent || lately) && last["draft"].text == jsonText(draft)) return OrderState::refused;
    if (unsent) return OrderState::unsent;
    const bool takenBack = static_cast<double>(view_.outbox.size()) < last["written"].number;
    return lately && !refused && !takenBack ? OrderState::sent : OrderState::none;
}

std::string Connection::refusalOfOrder(const PawnId& pawn) const {
    return stateOfOrder(pawn) == OrderState::refused ? drafts_[outcomeKey(pawn)]["refusal"].text : std::string();
}

bool Connection::isQuestion(const Node& command) {
    const std::string& verb = command["do"].text;
    return verb.empty() || verb == "preview" || verb == "plan" || verb == "read" || verb == "commands";
}

}  // namespace estafette
