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
    return progress == "on" || progress == "fought";
}

Coach::Coach(Umpire& umpire, std::function<GeneralId()> atDesk)
    : umpire_(umpire), atDesk_(std::move(atDesk)), seat_(umpire.view().sheets.front().seat), lessons_(lessons()),
      hasFought_(umpire.campaign().store().setting("guided") == "fought"), count_(ui::title({}, 24)),
      words_(ui::named(ui::paragraph(), "coach")),
      playOut_(ui::button(tr("Play out the day"), "play-out", [this] { playOut(); })) {
    setAttribute(Qt::WA_StyledBackground);
    setStyleSheet("estafette--Coach { background: #dfe9d8; border-bottom: 2px solid #2f5d3a; }");
    words_->setFont(theme::sans(14));
    QBoxLayout* strip =
        ui::row({count_, words_, playOut_, ui::button(tr("Close the guide"), "close-guide", [this] { finish(); })});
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
        return pawn.seat == seat_ && pawn.arm == Arm::infantry && !(pawn.order.empty() && pawn.awaited.empty());
    });
}

std::vector<Coach::Lesson> Coach::lessons() const {
    const View& view = umpire_.view();
    const QString general = qs(view.findGeneral(seat_)->name);
    const auto objective = std::ranges::find(view.landmarks, LandmarkKind::objective, &LandmarkView::kind);
    const QString goal = objective == view.landmarks.end() ? QString() : qs(objective->place);
    const auto foot = std::ranges::find_if(
        view.pawns, [this](const PawnView& pawn) { return pawn.seat == seat_ && pawn.arm == Arm::infantry; });
    const QString division = foot == view.pawns.end() ? QString() : qs(foot->name);
    return {
        {tr("You are the umpire, and this is the true map: no player sees it. The program plays the enemy today, and "
            "you will stand in for %1. Choose him on the left, and press See as.")
             .arg(general),
         {"see-as"}},
        {tr("This is %1's desk, as his player would have it. The enemy has vanished, since nobody has seen him yet. "
            "Click %3 in the list, then click %2 (a gold star), read the route, and press Send order.")
             .arg(general, goal, division),
         {"send-order"}},
        {tr("The order is given. Send the other blocks after it if you like; then go back to the true map."),
         {"back-to-umpire"}},
        {tr("Press the green button. It plays a turn of three hours, called a TO: weather, couriers, marches and "
            "scouting, for everybody at once."),
         {"next"}},
        {tr("Contact! Both sides have marched, and play has stopped where two columns met. The log below gives each "
            "rule and die. How much of this does %1 know? Choose him, and press See as again.")
             .arg(general),
         {"see-as"}},
        {tr("He knows only what his troops have seen. They can attack, hold their ground or withdraw. He must "
            "fight for the village, so press Attack."),
         {"battle-attack", "attack"}},
        {tr("On his map an enemy is only a black disc, with the hour it was seen. From now on his orders go by "
            "courier, and may be late or caught. Go back to the true map."),
         {"back-to-umpire"}},
        {tr("The green button always says what comes next. Press it to play on."), {"next"}},
        {tr("The map now waits for the battle to be fought. Press the green button to go to its table."), {"next"}},
        {tr("This is the ground to build on your table, with the troops on it. Press Hand out the sheets. Each player "
            "would get a plan and a roster of his own."),
         {"hand-out"}},
        {tr("Open the Play tab. Your figures would move on the real table, while the program keeps the sequence and "
            "the dice. Press the green button through the phases of one half hour, called a TT."),
         {"next-phase"}},
        {tr("That was one turn at the table. With no figures to hand, let the program fight the rest of these three "
            "hours: press Settle quickly, read the odds, and then the story."),
         {"settle"}},
        {tr("The losses are booked on the map. Play on with the green button, or press Play out the day, and the "
            "program will command for %1 until nightfall.")
             .arg(general),
         {"play-out"}},
        {tr("The day is over, and the score is below. Press the green button to write the report, with all that each "
            "side never knew. That ends the lesson. With players, hand out the Seat cards; F1 opens the manual."),
         {"next"}}};
}

/// None if that table has nothing to teach just now.
std::optional<Coach::Stage> Coach::lessonAt(const BattleView& battle, const SectorView& sector) {
    if (sector.handedOut && lesson_ >= toPhases && sector.time >= sector.until) return toFinish;
    if (battle.waiting != true || umpire_.isForSettling(sector)) return std::nullopt;
    if (!onShow("back-to-map")) return toTable;
    if (!sector.handedOut) return toHandOut;
    if (!tableBegan_) tableBegan_ = sector.time;
    return sector.time > tableBegan_ ? toSettle : toPhases;
}

/// From the end of the first turn.
Coach::Stage Coach::lessonOfBattle() {
    const View& view = umpire_.view();
    const bool undecided = std::ranges::any_of(view.pawns, [this](const PawnView& pawn) {
        return pawn.seat == seat_ && pawn.engaged && pawn.stance == Stance::none;
    });
    if (view.over) return toReport;
    if (undecided && !hasFought_ && lesson_ < toTable) return atDesk_() ? toStance : toEngaged;
    if (hasFought_) return toFinish;
    if (atDesk_() && lesson_ < toTable) return toReturn;
    for (const BattleView& battle : view.battles) {
        for (const SectorView& sector : battle.sectors) {
            if (const auto stage = lessonAt(battle, sector)) return *stage;
        }
    }
    if (lesson_ == toPhases || lesson_ == toSettle) return toFinish;
    return atDesk_() ? toReturn : toPlayOn;
}

std::optional<std::size_t> Coach::lessonNow() {
    const bool inRoom = onShow("back-to-map") != nullptr;
    if (atDesk_() && atDesk_() != seat_) return std::nullopt;
    if (umpire_.view().time > umpire_.view().started) {
        const Stage stage = lessonOfBattle();
        const bool strayed = atDesk_() ? stage == toTable || stage == toReport : inRoom && stage < toHandOut;
        return strayed ? std::nullopt : std::optional<std::size_t>(stage);
    }
    if (atDesk_()) return hasOrdered() ? toMap : toOrder;
    if (inRoom) return std::nullopt;
    return hasOrdered() ? toPlay : toDesk;
}

void Coach::watch() {
    const auto now = lessonNow();
    lesson_ = now.value_or(lesson_);

    if (lesson_ == toFinish && !std::exchange(hasFought_, true)) remember("fought");
    playOut_->setVisible(now == toFinish);
    count_->setText(tr("%1 of %2").arg(lesson_ + 1).arg(lessons_.size()));
    words_->setText(now ? lessons_[lesson_].words
                        : tr("Look round as long as you like. The guide goes on from the true map, with %1.")
                              .arg(qs(umpire_.view().findGeneral(seat_)->name)));
    ring(now ? lessons_[lesson_].buttons : QStringList{"back-to-umpire", "back-to-map"});
}

void Coach::playOut() {
    umpire_.give(Node::table({{"do", "automate"}, {"seats", Node::list({seat_.text})}}), this);
    for (Time before; !umpire_.view().over && std::exchange(before, umpire_.view().time) != umpire_.view().time;)
        umpire_.playTurn(Node::table({{"do", "advance"}, {"settle", true}}), this);
    // A battle that is undecided at nightfall keeps its table on the screen.
    if (QPushButton* back = onShow("back-to-map")) back->click();
}

QPushButton* Coach::onShow(const QString& button) const {
    const QList<QPushButton*> named = window()->findChildren<QPushButton*>(button);
    const auto found =
        std::ranges::find_if(named, [](const QPushButton* one) { return one->isVisible() && one->isEnabled(); });
    return found == named.end() ? nullptr : *found;
}

void Coach::ring(const QStringList& buttons) {
    const QPushButton* target = nullptr;
    for (const QString& button : buttons) target = target ? target : onShow(button);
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
