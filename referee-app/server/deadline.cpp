#include "referee-app/server/deadline.h"

namespace estafette {

Deadline::Deadline(Campaign& campaign) : campaign_(campaign) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Deadline::runOut);
    connect(&campaign, &Campaign::changed, this, [this] {
        if (setAt_ != campaign_.host().world().almanac.now) cancel();
    });
}

void Deadline::set(std::chrono::seconds time, bool play) {
    setAt_ = campaign_.host().world().almanac.now;
    play_ = play;
    timer_.start(time);
    emit changed();
}

void Deadline::cancel() {
    timer_.stop();
    if (std::exchange(setAt_, {})) emit changed();
}

std::optional<int> Deadline::secondsLeft() const {
    if (!setAt_) return std::nullopt;
    const auto left = std::chrono::ceil<std::chrono::seconds>(timer_.remainingTimeAsDuration());
    return std::max(0, static_cast<int>(left.count()));
}

void Deadline::runOut() {
    if (!play_ || !setAt_) return;
    const Node play =
        Node::table({{"do", "advance"}, {"until_contact", true}, {"deadline", true}, {"turn", isoText(*setAt_)}});
    campaign_.submit(Actor::theUmpire(), play, this, [this](const Node& answer) {
        // If it has been lifted meanwhile, the umpire has played the turn himself.
        if (setAt_ && !answer["ok"].isTrue()) emit thwarted(QString::fromStdString(refusalIn(answer)));
    });
}

}  // namespace estafette
