#include "player-app/kit/widgets/countdown.h"

#include <QTimer>

#include "player-app/kit/widgets/theme.h"

namespace estafette {

Countdown::Countdown(std::function<std::optional<int>()> secondsLeft, int pixels)
    : secondsLeft_(std::move(secondsLeft)) {
    setObjectName("countdown");
    setTextFormat(Qt::PlainText);
    setFont(theme::sans(pixels, true));
    setToolTip(tr("At the deadline, pawns that have no new order keep their standing one"));
    hide();
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &Countdown::tick);
    timer->start(250);
}

void Countdown::tick() {
    constexpr int minute = 60;
    const auto left = secondsLeft_();
    setVisible(left.has_value());
    if (!left) return;
    setText(left == 0 ? tr("Time is up")
                      : tr("Orders due in %1:%2").arg(*left / minute).arg(*left % minute, 2, 10, QChar('0')));
    QPalette colours = palette();
    colours.setColor(QPalette::WindowText, left <= minute ? theme::warning : theme::ink);
    setPalette(colours);
}

}  // namespace estafette
