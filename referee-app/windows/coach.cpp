#include "referee-app/windows/coach.h"

#include <QBoxLayout>

#include "player-app/common/qt_text.h"
#include "player-app/common/theme.h"
#include "player-app/common/widgets.h"

namespace estafette {

void Coach::prepare(const Path& file) {
    Host host(file, Store::Access::write);
    host.store()->setSettings({{"guided", "on"}});
    automateAllBut(host, host.world().commanders.front());
}

bool Coach::isWanted(Chair& chair) {
    return chair.campaign().store().setting("guided") == "on";
}

Coach::Coach(Chair& chair, std::function<GeneralId()> atDesk)
    : chair_(chair), atDesk_(std::move(atDesk)), seat_(chair.view().sheets.front().seat), lessons_(lessons()),
      count_(ui::title({}, 24)), words_(ui::named(ui::paragraph(), "coach")) {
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
    return std::ranges::any_of(chair_.view().pawns, [this](const PawnView& pawn) {
        return pawn.seat == seat_ && !(pawn.order.empty() && pawn.awaited.empty());
    });
}

std::vector<Coach::Lesson> Coach::lessons() const {
    const View& view = chair_.view();
    const QString general = qs(view.findGeneral(seat_)->name);
    const auto objective = std::ranges::find(view.landmarks, LandmarkKind::objective, &LandmarkView::kind);
    const QString goal = objective == view.landmarks.end() ? QString() : qs(objective->place);
    const auto played = [this] { return chair_.view().time > chair_.view().started; };
    return {
        {tr("You are the umpire, and this is the true map: no player sees it. The program plays the enemy today, and "
            "you will stand in for %1. He is chosen on the left: press See as.")
             .arg(general),
         "see-as", [this, played] { return atDesk_() == seat_ || hasOrdered() || played(); }},
        {tr("This is %1's desk, as his player would have it. The enemy has vanished, since nobody has seen him yet. "
            "Click one of your blocks, then click %2 (the gold star), read the route, and press Send order.")
             .arg(general, goal),
         "send-order", [this, played] { return hasOrdered() || played(); }},
        {tr("The order is given. Order the other blocks too if you like; then go back to the true map."),
         "back-to-umpire", [this, played] { return !atDesk_() || played(); }},
        {tr("Press the green button. It plays a TO of three hours: weather, couriers, marches and scouting, for "
            "everybody at once."),
         "next", played},
        {tr("Both sides have marched, and the log below gives each rule and die. How much of this does %1 know? Press "
            "See as again.")
             .arg(general),
         "see-as", [this] { return static_cast<bool>(atDesk_()); }},
        {tr("He has only what his troops saw: an enemy is a black disc, with the hour it was seen. From now on his "
            "orders go by courier, and may be late or caught. Go back to the true map."),
         "back-to-umpire", [this] { return !atDesk_(); }},
        {tr("That is a turn. The green button always says what comes next, to a battle and on to the report. With "
            "players, hand out the Seat cards and they give their own orders. F1 opens the manual."),
         {},
         [] { return false; }}};
}

void Coach::watch() {
    while (lessons_.at(lesson_).done()) ++lesson_;
    count_->setText(tr("%1 of %2").arg(lesson_ + 1).arg(lessons_.size()));
    words_->setText(lessons_[lesson_].words);
    ring(lessons_[lesson_].button);
}

void Coach::ring(const QString& button) {
    const QList<QPushButton*> named =
        button.isEmpty() ? QList<QPushButton*>() : window()->findChildren<QPushButton*>(button);
    const auto target =
        std::ranges::find_if(named, [](const QPushButton* one) { return one->isVisible() && one->isEnabled(); });
    if (target == named.end()) return delete ring_;
    if (!ring_) {
        ring_ = new QLabel(window());
        ring_->setAttribute(Qt::WA_TransparentForMouseEvents);
        ring_->setStyleSheet("border: 3px solid #e07b00; border-radius: 7px; background: transparent");
    }
    ring_->setGeometry(QRect((*target)->mapTo(window(), QPoint()), (*target)->size()).adjusted(-4, -4, 4, 4));
    ring_->show();
    ring_->raise();
}

void Coach::finish() {
    watch_.stop();
    delete ring_;
    hide();
    // If this cannot be written, the guide only comes back next time.
    Problems().attempt({}, [this] { chair_.campaign().store().setSettings({{"guided", "off"}}); });
}

}  // namespace estafette
