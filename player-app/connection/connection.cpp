#include "player-app/connection/connection.h"

#include "core/common/formats/codec.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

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

void Connection::keepDraft(const std::string& key, const Node& draft) {
    if (drafts_[key] == draft) return;
    drafts_.set(key, draft);
    draftsChanged();
}

void Connection::dropDraftOf(const Node& command) {
    const std::string& verb = command["do"].text;
    if (verb == "order") {
        keepDraft(orderKey({command["pawn"].text}), {});
        emit orderAccepted({command["pawn"].text});
    }
    if (verb == "send" || verb == "direct") keepDraft(letterKey, {});
}

bool Connection::isQuestion(const Node& command) {
    const std::string& verb = command["do"].text;
    return verb.empty() || verb == "preview" || verb == "plan" || verb == "commands";
}

}  // namespace estafette
