#include "referee-app/umpire/local_connection.h"

#include <QTimer>

namespace estafette {

LocalConnection::LocalConnection(Umpire& umpire, GeneralId seat, std::function<void(Node&)> amend)
    : LocalConnection(umpire.campaign(), umpire.ground(), std::move(seat), std::move(amend)) {
    const Hall& hall = umpire.server().hall();
    const auto showDeadline = [this, &hall] {
        setDeadline(amend_ ? hall.deadline.secondsLeft() : hall.secondsLeftFor(seat_));
    };
    showDeadline();
    connect(&hall.deadline, &Deadline::changed, this, showDeadline);
    connect(&campaign_, &Campaign::changed, this, showDeadline);
}

LocalConnection::LocalConnection(Campaign& campaign, std::shared_ptr<const Ground> ground, GeneralId seat,
                                 std::function<void(Node&)> amend)
    : campaign_(campaign), seat_(std::move(seat)), amend_(std::move(amend)) {
    setGround(std::move(ground));
    connect(&campaign_, &Campaign::changed, this, [this] { setWatched(watched_); });
    setWatched(true);
}

void LocalConnection::setWatched(bool watched) {
    watched_ = watched;
    if (watched) setView(amend_ ? campaign_.host().viewAs(seat_) : campaign_.host().viewFor(seat_));
}

void LocalConnection::deliver(Node command, QObject* asker, Reply reply) {
    command.set("as", seat_.text);
    if (amend_ && !isQuestion(command)) amend_(command);
    // Not at once: the change redraws the very widget that is asking.
    QTimer::singleShot(
        0, asker, [this, asker = QPointer(asker), command = std::move(command), reply = std::move(reply)] {
            const QPointer alive(this);
            const Node answer = campaign_.execute(amend_ ? Actor::theUmpire() : Actor::holderOf(seat_), command);
            if (alive) noteAnswer(command, answer);
            if (asker) reply(answer);
        });
}

void LocalConnection::askForForms(Node question) {
    setForms(campaign_.askAtOnce(amend_ ? Actor::theUmpire() : Actor::holderOf(seat_), question.set("as", seat_.text)));
}

}  // namespace estafette
