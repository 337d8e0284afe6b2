#include "referee-app/tables/stopwatch.h"

#include <QApplication>

#include "player-app/kit/widgets/theme.h"

namespace estafette {

Stopwatch::Stopwatch() {
    setTextFormat(Qt::PlainText);
    ticker_.setInterval(250);
    connect(&ticker_, &QTimer::timeout, this, &Stopwatch::tick);
    hide();
}

void Stopwatch::start(const QString& pattern, int spent, int allowed) {
    spent_ = spent;
    pattern_ = pattern;
    allowed_ = allowed;
    since_.start();
    ticker_.start();
    setStyleSheet({});
    tick();
    show();
}

void Stopwatch::stop() {
    ticker_.stop();
    since_.invalidate();
    hide();
}

int Stopwatch::seconds() const {
    return since_.isValid() ? spent_ + static_cast<int>(since_.elapsed() / 1000) : 0;
}

void Stopwatch::tick() {
    constexpr int minute = 60;
    const int shown = allowed_ > 0 ? std::max(0, allowed_ - seconds()) : seconds();
    setText(pattern_.arg(QString::asprintf("%d:%02d", shown / minute, shown % minute)));
    if (!isUp()) return;
    ticker_.stop();
    setStyleSheet("color: " + theme::warning.name());
    QApplication::beep();
    emit timeUp();
}

}  // namespace estafette
