#include "referee-app/solo/solo_window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QScopedValueRollback>

#include "player-app/desk/desk.h"
#include "player-app/kit/help/manual.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

void SoloWindow::prepare(const Path& file, const GeneralId& seat) {
    Host host(file, Store::Access::write);
    host.store()->setSettings({{"solo", seat.text}});
    automateAllBut(host, seat);
}

SoloWindow::SoloWindow(const Path& file)
    : campaign_(file), seat_(playerOf(campaign_.store())),
      connection_(new LocalConnection(campaign_, std::make_shared<const Ground>(campaign_.host().map()), seat_, {})),
      untilNews_(ui::button(tr("Play until news"), "until-news", [this] { play(true); })),
      banner_(ui::named(ui::banner(), "solo-advice")),
      liftFog_(ui::button(tr("Lift the fog…"), "lift-fog", [this] { askToLiftTheFog(); })) {
    setWindowTitle(tr("%1, alone – Estafette").arg(qs(connection_->view().title)));
    help::Manual::covers("player", this);
    auto* desk = new Desk(*connection_);
    connection_->setParent(desk);  // As its youngest child, it is deleted after every panel that uses it.
    untilNews_->setToolTip(tr("Stop as soon as a letter comes or the enemy is seen"));
    QBoxLayout* strip = ui::row({banner_, untilNews_, liftFog_, help::Manual::button(),
                                 ui::button(tr("Close"), "close-solo", [this] { emit wantsAnother(); })});
    strip->setStretch(0, 1);
    QWidget* top = ui::boxed(strip);
    strip->setContentsMargins(8, 4, 8, 0);
    QBoxLayout* all = ui::column({top, desk});
    all->setStretch(1, 1);
    all->setSpacing(0);
    setCentralWidget(ui::boxed(all));
    ui::fitToScreen(this);
    connect(&campaign_, &Campaign::carriedOn, this, [this](const QString& what) { ui::complain(this, what); });
    connect(connection_, &Connection::viewChanged, this, &SoloWindow::showView, Qt::QueuedConnection);
    showView();
}

/// The desk goes before the campaign that it shows.
SoloWindow::~SoloWindow() {
    delete takeCentralWidget();
}

void SoloWindow::showView() {
    const View& view = connection_->view();
    untilNews_->setVisible(!view.over);
    ui::say(
        banner_,
        view.over
            ? tr("It is over. Lift the fog to see what really happened, with the replay and the report.")
            : tr("The program plays every other general, and fights the battles. Ready, or Play until news, goes on."));
    if (view.over) liftFog_->setText(tr("Lift the fog"));
    // A seat that he has handed to the staff is always ready, and waits for the button.
    if (view.sheets.front().ready && !view.sheets.front().automated && !view.over) play(false);
}

void SoloWindow::play(bool untilNews) {
    if (playing_) return;
    const QScopedValueRollback once(playing_, true);
    const World& world = campaign_.host().world();
    Node command =
        Node::table({{"do", "advance"}, {"settle", true}, {"until_contact", true}, {"until_news", untilNews}});
    if (!connection_->view().has(Capability::marches) && !world.battles.empty()) {
        command = Node::table({{"do", "settle"},
                               {"battle", world.battles.begin()->first.text},
                               {"tt", untilNews ? 1 : campaign_.host().rules().clock.ticksPerTurn}});
    }
    QApplication::setOverrideCursor(Qt::WaitCursor);
    Node answer = campaign_.execute(Actor::theUmpire(), command);
    // A pause for other generals is not his to see.
    while (answer["ok"].isTrue() && campaign_.host().holdsBack(seat_))
        answer = campaign_.execute(Actor::theUmpire(), command);
    QApplication::restoreOverrideCursor();
    if (!answer["ok"].isTrue()) ui::complain(this, qs(refusalIn(answer)));
    static_cast<void>(campaign_.execute(Actor::holderOf(seat_),
                                        Node::table({{"do", "ready"}, {"as", seat_.text}, {"ready", false}})));
    if (!campaign_.backupTrouble().empty()) ui::complain(this, qs(campaign_.backupTrouble()));
}

void SoloWindow::askToLiftTheFog() {
    if (connection_->view().over) return liftTheFog();
    ui::confirm(this, tr("See the true map and everybody's letters, as the umpire? This cannot be taken back."),
                tr("Show me"), [this] { liftTheFog(); });
}

void SoloWindow::liftTheFog() {
    try {
        campaign_.store().setSettings({{"solo", ""}});
        emit wantsTheTruth();
    } catch (const Refusal& refusal) {
        ui::complain(this, qs(refusal.reason()));
    }
}

}  // namespace estafette
