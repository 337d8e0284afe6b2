#include "referee-app/windows/local_link.h"

#include <QTimer>

namespace estafette {

LocalLink::LocalLink(Chair& chair, GeneralId seat, std::function<void(Node&)> amend)
    : campaign_(chair.campaign()), seat_(std::move(seat)), amend_(std::move(amend)) {
    setSheet(chair.ground());
    const Deadline& deadline = chair.server().hall().deadline;
    setDeadline(deadline.secondsLeft());
    connect(&deadline, &Deadline::changed, this, [this, &deadline] { setDeadline(deadline.secondsLeft()); });
    connect(&campaign_, &Campaign::changed, this, [this] { setWatched(watched_); });
    setWatched(true);
}

void LocalLink::setWatched(bool watched) {
    watched_ = watched;
    if (watched) setView(campaign_.host().viewAs(seat_));
}

void LocalLink::ask(Node command, QObject* asker, Reply reply) {
    command.set("as", seat_.text);
    if (amend_ && command["do"].text != "preview") amend_(command);
    // Not at once: the change redraws the very widget that is asking.
    QTimer::singleShot(0, asker, [this, command = std::move(command), reply = std::move(reply)] {
        reply(campaign_.execute(amend_ ? Actor::theUmpire() : Actor::holderOf(seat_), command));
    });
}

}  // namespace estafette
