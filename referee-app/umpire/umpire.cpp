#include "referee-app/umpire/umpire.h"

#include <QGuiApplication>

#include <QElapsedTimer>
#include "player-app/kit/widgets/aside.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/post/ledger.h"
#include "referee-app/server/hall_commands.h"

namespace estafette {

Umpire::Umpire(const Path& file, const Door& door)
    : campaign_(file), server_(campaign_), ground_(std::make_shared<const Ground>(campaign_.host().map())) {
    try {
        server_.listenWherePossible(door);
    } catch (const Refusal& refusal) {
        doorTrouble_ = qs(refusal.reason());
    }
    stale_.setSingleShot(true);

    // Whoever is waiting for an answer may be holding a part of the view.
    connect(&stale_, &QTimer::timeout, this, [this] { isWaitingAside() ? stale_.start() : refresh(); });
    const auto soon = [this] {
        if (!stale_.isActive()) stale_.start();
    };
    connect(&campaign_, &Campaign::changed, this, soon);
    connect(&server_, &Server::seatsChanged, this, soon);
    refresh();
}

void Umpire::refresh() {
    stale_.stop();
    QElapsedTimer taken;
    taken.start();
    revision_ = campaign_.host().revision();
    view_ = campaign_.host().umpiresView(Told::everything());  // He reads letters on the couriers' board.
    emit changed();
    // The players are served on this thread, and keep nine tenths of it.
    stale_.setInterval(static_cast<int>(std::clamp<qint64>(9 * taken.elapsed(), 30, 1000)));
}

bool Umpire::isReady(const GeneralId& seat) const {
    return std::ranges::any_of(view_.sheets,
                               [&](const OrderSheetView& sheet) { return sheet.seat == seat && sheet.ready; });
}

bool Umpire::isPlayed(const GeneralId& seat) const {
    return server_.seating().isTaken(seat) || server_.seating().isOnPaper(seat) ||
           post::isByPost(campaign_.store(), seat);
}

bool Umpire::isForSettling(const SectorView& sector) const {
    const auto isStaffs = [this](const ContingentView& one) { return isAutomated(one.seat) && one.lentTo.empty(); };
    return sector.method == quickMethod || (!sector.handedOut && std::ranges::all_of(sector.contingents, isStaffs));
}

Node Umpire::ask(const Node& command) {
    const int before = campaign_.host().revision();
    Node answer = campaign_.execute(Actor::theUmpire(), command);
    if (campaign_.host().revision() != before) refresh();
    return answer;
}

bool Umpire::give(const Node& command, QWidget* asker) {
    return heed(executeInHall(server_, command), asker);
}

void Umpire::playTurn(const Node& command, QWidget* asker) {
    QGuiApplication::setOverrideCursor(Qt::BusyCursor);
    const Node answer = campaign_.execute(Actor::theUmpire(), command);
    QGuiApplication::restoreOverrideCursor();
    heed(answer, asker);
}

bool Umpire::heed(const Node& answer, QWidget* asker) {
    refresh();
    if (!answer["ok"].isTrue()) ui::complain(asker, qs(refusalIn(answer)));
    return answer["ok"].isTrue();
}

}  // namespace estafette
