#include "referee-app/windows/coach.h"

#include <QBoxLayout>

#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

void Coach::prepare(const Path& file) {
    Host host(file, Store::Access::write);
    host.store()->setSettings({{"guided", "on"}});
    automateAllBut(host, host.world().commanders.front());
}

bool Coach::isWanted(Umpire& umpire) {
    const std::string progress = umpire.campaign().store().setting("guided");
    return progress == "on" || progress == "looked";
}

Coach::Coach(Umpire& umpire, std::function<GeneralId()> atDesk)
    : umpire_(umpire), atDesk_(std::move(atDesk)), seat_(umpire.view().sheets.front().seat), lessons_(lessons()),
      hasLooked_(umpire.campaign().store().setting("guided") == "looked"), count_(ui::title({}, 24)),
      words_(ui::named(ui::paragraph(), "coach")) {
    setAttribute(Qt::WA_StyledBackground);
    setStyleSheet("estafette--Coach { background: #dfe9d8; border-bottom: 2px solid #2f5d3a; }");
    words_->setFont(theme::sans(14));
    QBoxLayout* strip =
        ui::row({count_, words_, ui::button(tr("Close the guide"), "close-guide", [this] { finish(); })});
    strip->setStretch(1, 1);
    strip->setSpacing(14);
    strip->setContentsMargins(12, 4, 8, 6);
    setLayout(strip);
    connect(&watch_, &QTimer::timeout, this, &Coach::watch);
    watch_.start(std::chrono::milliseconds(150));
    watch();
}

bool Coach::hasOrdered() const {
    return std::ranges::any_of(umpire_.view().pawns, [this](const PawnView& pawn) {
        return pawn.seat == seat_ && !(pawn.order.empty() && pawn.awaited.empty());
    });
}

std::vector<Coach::Lesson> Coach::lessons() const {
    const View& view = umpire_.view();
    const QString general = qs(view.findGeneral(seat_)->name);
    const auto objective = std::ranges::find(view.landmarks, LandmarkKind::objective, &LandmarkView::kind);
    const QString goal = objective == view.landmarks.end() ? QString() : qs(objective->place);
    return {
        {tr("You are the umpire, and this is the true map: no player sees it. The program plays the enemy today, and "
            "you will stand in for %1. Choose him on the left, and press See as.")
             .arg(general),
         "see-as"},
        {tr("This is %1's desk, as his player would have it. The enemy has vanished, since nobody has seen him yet. "
            "Click one of your blocks, then click %2 (a gold star), read the route, and press Send order.")
             .arg(general, goal),
         "send-order"},
        {tr("The order is given. Order the other blocks too if you like; then go back to the true map."),
         "back-to-umpire"},
        {tr("Press the green button. It plays a TO of three hours: weather, couriers, marches and scouting, for "
            "everybody at once."),
         "next"},
        {tr("Both sides have marched, and the log below gives each rule and die. How much of this does %1 know? Choose "
            "him, and press See as again.")
             .arg(general),
         "see-as"},
        {tr("He has only what his troops saw: an enemy is a black disc, with the hour it was seen. From now on his "
            "orders go by courier, and may be late or caught. Go back to the true map."),
         "back-to-umpire"},
        {tr("That is a turn. The green button always says what comes next, to a battle and on to the report. With "
            "players, hand out the Seat cards and they give their own orders. F1 opens the manual."),
         {}}};
}

std::optional<std::size_t> Coach::lessonNow() const {
    const bool played = umpire_.view().time > umpire_.view().started;
    const bool inRoom = onShow("back-to-map") != nullptr;
    if (played && (hasLooked_ || inRoom)) return guided;
    if (atDesk_() == seat_) return played ? looking : hasOrdered() ? toMap : toOrder;
    if (atDesk_() || inRoom) return std::nullopt;
    return !played ? (hasOrdered() ? toPlay : toDesk) : lesson_ == looking ? guided : toLook;
}

void Coach::watch() {
    const auto now = lessonNow();
    lesson_ = now.value_or(lesson_);
    if (lesson_ == guided && !std::exchange(hasLooked_, true)) remember("looked");
    count_->setText(tr("%1 of %2").arg(lesson_ + 1).arg(lessons_.size()));
    words_->setText(now ? lessons_[lesson_].words
                        : tr("Look round as long as you like. The guide goes on from the true map, with %1.")
                              .arg(qs(umpire_.view().findGeneral(seat_)->name)));
    ring(now ? lessons_[lesson_].button : atDesk_() ? "back-to-umpire" : "back-to-map");
}

QPushButton* Coach::onShow(const QString& button) const {
    const QList<QPushButton*> named =
        button.isEmpty() ? QList<QPushButton*>() : window()->findChildren<QPushButton*>(button);
    const auto found =
        std::ranges::find_if(named, [](const QPushButton* one) { return one->isVisible() && one->isEnabled(); });
    return found == named.end() ? nullptr : *found;
}

void Coach::ring(const QString& button) {
    const QPushButton* target = onShow(button);
    if (!target) return delete ring_;
    if (!ring_) {
        ring_ = new QLabel(window());
        ring_->setAttribute(Qt::WA_TransparentForMouseEvents);
        ring_->setStyleSheet("border: 3px solid #e07b00; border-radius: 7px; background: transparent");
    }
    ring_->setGeometry(QRect(target->mapTo(window(), QPoint()), target->size()).adjusted(-4, -4, 4, 4));
    ring_->show();
    ring_->raise();
}

void Coach::finish() {
    watch_.stop();
    delete ring_;
    hide();
    remember("off");
}

void Coach::remember(const std::string& progress) {
    // If this cannot be written, the guide only comes back next time.
    Problems().attempt({}, [&] { umpire_.campaign().store().setSettings({{"guided", progress}}); });
}

}  // namespace estafette
