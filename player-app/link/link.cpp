#include "player-app/link/link.h"

#include "player-app/common/qt_text.h"
#include "player-app/common/widgets.h"

namespace estafette {

void Link::give(Node command, QWidget* asker, const std::function<void()>& then) {
    ask(std::move(command), asker, [asker, then](const Node& answer) {
        if (then) then();
        if (!answer["ok"].isTrue()) ui::complain(asker, qs(refusalIn(answer)));
    });
}

void Link::setView(View view) {
    view_ = std::move(view);
    emit viewChanged();
}

void Link::setDeadline(std::optional<int> seconds) {
    deadline_ = seconds ? QDeadlineTimer(std::chrono::seconds(*seconds)) : QDeadlineTimer(QDeadlineTimer::Forever);
}

std::optional<int> Link::secondsLeft() const {
    if (deadline_.isForever()) return std::nullopt;
    return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(deadline_.remainingTimeAsDuration()).count());
}

void Link::keepDraft(const std::string& key, const Node& draft) {
    if (drafts_[key] == draft) return;
    drafts_.set(key, draft);
    draftsChanged();
}

void Link::dropDraftOf(const Node& command) {
    const std::string& verb = command["do"].text;
    if (verb == "order") {
        keepDraft(orderKey({command["pawn"].text}), {});
        emit orderAccepted({command["pawn"].text});
    }
    if (verb == "send" || verb == "direct") keepDraft(letterKey, {});
}

}  // namespace estafette
