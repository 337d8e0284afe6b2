#include "player-app/desk/news_desk.h"

#include <QObject>

#include "player-app/kit/widgets/qt_text.h"

namespace estafette {
namespace {

QString letterNews(const View& view) {
    const DispatchView& letter = view.inbox.back();
    const QString pattern = letter.captured == true ? QObject::tr("%1  A letter of %2's has been captured.")
                            : letter.kind == DispatchKind::report ? QObject::tr("%1  A report has come from %2.")
                                                                  : QObject::tr("%1  A letter has come from %2.");
    return pattern.arg(qs(letter.received.value_or(view.time), view.time), qs(letter.fromName));
}

}  // namespace

QString NewsDesk::headlines(const View& view) {
    if (view.time < time_) {
        takenBack_ =
            QObject::tr("The umpire has turned the clock back to %1. Check your orders.").arg(qs(when(view.time)));
    } else if (view.outbox.size() < outbox_.size()) {
        takenBack_ = QObject::tr("The umpire has taken this back: %1")
                         .arg(qs(outbox_[view.outbox.size()].text).simplified().left(200));
    } else if (view.time > time_ || view.outbox.size() > outbox_.size()) {
        takenBack_.clear();
    }
    time_ = view.time;
    outbox_ = view.outbox;
    if (view.verdict && !view.has(Capability::marches)) return qs(view.verdict->text);
    if (view.verdict)
        return QObject::tr("The campaign is over. %1 The Briefing tab says why.").arg(qs(view.verdict->text));

    QStringList news{takenBack_};
    if (!view.sheets.empty() && view.sheets.front().sentBack)
        news.append(QObject::tr("The umpire has sent your order sheet back. His note is in Letters."));
    QStringList undecided;
    for (const PawnView& pawn : view.pawns) {
        if (pawn.engaged && pawn.stance == Stance::none) undecided.append(qs(pawn.name));
    }
    if (!undecided.isEmpty())
        news.append(
            QObject::tr("Engaged: %1. Click each, and choose attack, hold or withdraw.").arg(undecided.join(", ")));
    for (const BattleView& battle : view.battles) {
        if (undecided.isEmpty() && !battle.chiefs.empty())
            news.append(QObject::tr("%1: %2 commands your side.").arg(qs(battle.name), qs(battle.chiefs.front())));
    }
    const Time recent = view.clock.after(view.time, -view.clock.ticksPerTurn);
    if (!view.inbox.empty() && view.inbox.back().received > recent) news.append(letterNews(view));
    if (!view.journal.empty() && view.journal.back().time > recent)
        news.append(qs(view.journal.back().time, view.time) + "  " + qs(view.journal.back().text).section('\n', 0, 1));
    news.append(qs(view.meanwhile));
    news.removeAll(QString());
    return news.join('\n');
}

}  // namespace estafette
