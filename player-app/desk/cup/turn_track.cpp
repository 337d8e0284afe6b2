#include "player-app/desk/cup/turn_track.h"

#include <QPainter>

#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"

namespace estafette {

TurnTrack::TurnTrack() {
    setObjectName("turn-track");
    setFixedHeight(40);
}

void TurnTrack::showView(const View& view) {
    if (!view.cup) return;
    turns_ = view.cup->turns;
    now_ = view.over ? static_cast<int>(turns_.size()) : view.cup->turn;
    setAccessibleName(qs(view.turn));
    update();
}

void TurnTrack::paintEvent(QPaintEvent* /*event*/) {
    constexpr int narrowest = 64;
    constexpr int behind = 3;
    const int all = static_cast<int>(turns_.size());
    const int shown = std::min(all, std::max(1, width() / narrowest));
    const int first = std::clamp(now_ - behind, 0, all - shown);
    QPainter painter(this);
    for (int place = 0; place < shown; ++place) {
        const int number = first + place;
        const CupTurnView& turn = turns_[number];
        const QRect box(QPoint(place * width() / shown, 0), QPoint((place + 1) * width() / shown - 3, height() - 2));
        const bool dark = turn.night && number > now_;
        painter.setPen(number == now_ ? theme::ink : QColor(0xcb, 0xc1, 0xaa));
        painter.setBrush(number == now_  ? theme::gold
                         : number < now_ ? QColor(0xe2, 0xda, 0xc6)
                         : dark          ? QColor(0x3a, 0x45, 0x60)
                                         : QColor(0xff, 0xfc, 0xf4));
        painter.drawRect(box);
        painter.setPen(dark ? QColor(Qt::white) : number < now_ ? theme::faintInk : theme::ink);
        painter.setFont(theme::sans(13, true));
        painter.drawText(box.adjusted(0, 3, 0, 0), Qt::AlignHCenter | Qt::AlignTop, qs(clockText(turn.time)));
        painter.setFont(theme::sans(10));
        painter.drawText(box.adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom,
                         turn.name.empty() ? qs(number + 1) : qs(turn.name));
    }
}

}  // namespace estafette
