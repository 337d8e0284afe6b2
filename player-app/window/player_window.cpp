#include "player-app/window/player_window.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QInputDialog>
#include <QPointer>
#include <QSettings>
#include <QStackedWidget>

#include "player-app/desk/desk.h"
#include "player-app/kit/help/manual.h"
#include "player-app/kit/widgets/interpreter.h"
#include "player-app/kit/widgets/qt_text.h"

namespace estafette {
namespace {

QString generalAt(const NetworkConnection& connection) {
    const GeneralView* self = connection.view().findGeneral(connection.view().seat);
    return self ? qs(self->name) : connection.ticket().seat;
}

}  // namespace

PlayerWindow::PlayerWindow()
    : joinPage_(new JoinPage), cover_(new Cover([this](const QString& key) { return tokenOf(key); })),
      pages_(new QStackedWidget), chooser_(ui::choice("seat-chooser")),
      shared_(ui::named(new QCheckBox(tr("Several people share this screen")), "shared-screen")),
      covering_(ui::button(tr("Cover the screen (F12)"), "cover", [this] { pages_->setCurrentWidget(cover_); })),
      pin_(ui::button(tr("PIN…"), "choose-pin", [this] { cover_->askNewPin(shown()->connection->ticket().seat); })),
      another_(ui::button(tr("Take another seat…"), "another-seat",
                          [this] {
                              joinPage_->showForm({}, true);
                              pages_->setCurrentWidget(joinPage_);
                          })),
      seal_(ui::named(ui::label(), "seal")), bar_(seatBar()), outage_(ui::named(ui::banner(), "outage")),
      outageStrip_(ui::boxed(
          ui::row({outage_, ui::button(tr("Change address…"), "change-address", [this] { changeAddress(); })}))) {
    help::Manual::covers("player", this);
    pages_->addWidget(joinPage_);
    pages_->addWidget(cover_);
    QBoxLayout* all = ui::column({outageStrip_, pages_, bar_});
    all->setStretch(1, 1);
    all->setSpacing(0);
    all->setContentsMargins(0, 0, 0, 0);
    setLayout(all);
    ui::fitToScreen(this);

    connect(joinPage_, &JoinPage::joining, this, [this](const Ticket& ticket) { join(ticket, true); });
    connect(joinPage_, &JoinPage::cancelled, this, &PlayerWindow::cancelJoining);
    connect(joinPage_, &JoinPage::trusted, this, [this] {
        joinPage_->showWaiting();
        for (const Seat& seat : seats_) {
            if (seat.connection->ticket().certificate.isEmpty()) seat.connection->trust();
        }
    });
    connect(cover_, &Cover::chosen, this, &PlayerWindow::showSeat);
    connect(pages_, &QStackedWidget::currentChanged, this, &PlayerWindow::showBar);
    showBar();
}

QWidget* PlayerWindow::seatBar() {
    covering_->setShortcut(Qt::Key_F12);
    chooser_->setMinimumWidth(220);
    chooser_->setAccessibleName(tr("Seat"));
    seal_->setFont(theme::sans(11));
    seal_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    shared_->setChecked(QSettings().value("shared").toBool());
    connect(chooser_, &QComboBox::activated, this, [this] {
        const QString key = qs(ui::chosen(chooser_));
        cover_->hasPin(key) ? cover_->challenge(key) : showSeat(key);
        showBar();
    });
    connect(shared_, &QCheckBox::toggled, this, [this](bool shared) {
        QSettings().setValue("shared", shared);
        showBar();
    });
    QBoxLayout* row = ui::row(
        {chooser_, covering_, pin_, another_, shared_, nullptr, seal_, Interpreter::chooser(), help::Manual::button()});
    QWidget* bar = ui::boxed(row);
    row->setContentsMargins(8, 0, 8, 4);
    return bar;
}

void PlayerWindow::resume() {
    const QStringList open = QSettings().value("open").toStringList();
    for (const Ticket& ticket : rememberedTickets()) {
        if (open.contains(ticket.token)) join(ticket, false);
    }
}

PlayerWindow::Seat* PlayerWindow::find(const NetworkConnection* connection) {
    const auto found = std::ranges::find(seats_, connection, &Seat::connection);
    return found == seats_.end() ? nullptr : &*found;
}

PlayerWindow::Seat* PlayerWindow::shown() {
    const auto found = std::ranges::find(seats_, pages_->currentWidget(), &Seat::desk);
    return found == seats_.end() ? nullptr : &*found;
}

QString PlayerWindow::tokenOf(const QString& key) const {
    for (const Seat& seat : seats_) {
        if (seat.desk && seat.connection->ticket().seat == key) return seat.connection->ticket().token;
    }
    return {};
}

void PlayerWindow::join(Ticket ticket, bool wanted) {
    for (const Seat& seat : seats_) {
        const Ticket& held = seat.connection->ticket();
        if (seat.desk && held.token == ticket.token) return showFirstPage();
        // The check words of that machine have been compared already.
        if (seat.desk && ticket.certificate.isEmpty() && held.url() == ticket.url())
            ticket.certificate = held.certificate;
    }
    joinPage_->showWaiting();
    auto* connection = new NetworkConnection(ticket);
    connection->setParent(this);
    if (!wanted) connection->persist();
    seats_.push_back({connection, nullptr, {}, wanted});
    connect(connection, &NetworkConnection::checkWords, joinPage_, &JoinPage::showCheckWords);
    connect(connection, &NetworkConnection::knocked, joinPage_, &JoinPage::showKnock);
    connect(connection, &NetworkConnection::seated, this, [this, connection] { sitDown(connection); });
    connect(connection, &NetworkConnection::resealed, this, &PlayerWindow::showBar);
    connect(connection, &NetworkConnection::granted, this, [this](const Ticket& more) { join(more, false); });
    connect(
        connection, &NetworkConnection::ended, this, [this, connection](const QString& why) { leave(connection, why); },
        Qt::QueuedConnection);
    connect(connection, &NetworkConnection::interrupted, this, [this, connection](const QString& why) {
        if (Seat* seat = find(connection)) seat->trouble = why;
        showBar();
    });
}

void PlayerWindow::sitDown(NetworkConnection* connection) {
    Seat& seat = *find(connection);
    auto* desk = new Desk(*connection);
    if (!connection->ticket().code.isEmpty()) desk->showCatchUp();
    connection->setParent(desk);  // As its youngest child, it is deleted after every panel that uses it.
    pages_->addWidget(seat.desk = desk);
    if (seat.wanted) {
        pages_->setCurrentWidget(cover_->hasPin(connection->ticket().seat) ? static_cast<QWidget*>(cover_) : desk);
    } else if (pages_->currentWidget() == joinPage_) {
        showFirstPage();
    }
    QStringList open;
    for (const Seat& one : seats_) open.append(one.connection->ticket().token);
    QSettings().setValue("open", open);
    showBar();
}

void PlayerWindow::leave(NetworkConnection* connection, const QString& why) {
    if (!find(connection)) return;
    const Seat seat = *find(connection);
    const bool inFront = seat.desk == pages_->currentWidget() || pages_->currentWidget() == joinPage_;
    const QString words = seat.desk && seats_.size() > 1 ? tr("%1: %2").arg(generalAt(*connection), why) : why;
    std::erase_if(seats_, [connection](const Seat& one) { return one.connection == connection; });
    // Never on to another seat's desk, which may be somebody else's.
    if (inFront) {
        joinPage_->showForm(words, std::ranges::any_of(seats_, &Seat::desk));
        pages_->setCurrentWidget(joinPage_);
    } else {
        ui::complain(this, words);
    }
    delete (seat.desk ? static_cast<QObject*>(seat.desk) : connection);
    showBar();
}

void PlayerWindow::cancelJoining() {
    for (const Seat& seat : std::vector(seats_)) {
        if (!seat.desk) leave(seat.connection, {});
    }
    showFirstPage();
}

void PlayerWindow::showFirstPage() {
    const auto first = std::ranges::find_if(seats_, &Seat::desk);
    if (first == seats_.end()) return;
    pages_->setCurrentWidget(shared_->isChecked() || cover_->hasPin(first->connection->ticket().seat) ? cover_
                                                                                                      : first->desk);
}

void PlayerWindow::showSeat(const QString& key) {
    for (const Seat& seat : seats_) {
        if (seat.desk && seat.connection->ticket().seat == key) pages_->setCurrentWidget(seat.desk);
    }
}

void PlayerWindow::showBar() {
    ui::Choices names;
    QString trouble;
    for (const Seat& seat : seats_) {
        if (seat.desk) names.emplace_back(generalAt(*seat.connection), seat.connection->ticket().seat);
        if (!seat.trouble.isEmpty()) trouble = seat.trouble;
    }
    cover_->offer(names);
    ui::offer(chooser_, names);
    ui::say(outage_, trouble);
    outageStrip_->setHidden(trouble.isEmpty());

    const Seat* seat = shown();
    const bool several = names.size() > 1;
    bar_->setHidden(pages_->currentWidget() == joinPage_);
    chooser_->setVisible(seat && several && !shared_->isChecked());
    shared_->setVisible(seat && (several || shared_->isChecked()));
    covering_->setVisible(seat != nullptr);
    pin_->setVisible(seat != nullptr);
    seal_->setVisible(seat != nullptr);
    if (!seat) return setWindowTitle(names.empty() ? tr("Join a campaign – Estafette") : "Estafette");
    ui::choose(chooser_, seat->connection->ticket().seat);
    seal_->setText(tr("Seal on the dice: %1…").arg(seat->connection->seal().left(16)));
    seal_->setToolTip(asHtml(tr("%1\nWhen the campaign is over, the umpire can show with this that the dice were never "
                                "changed.")
                                 .arg(seat->connection->seal())));
    setWindowTitle(tr("%1 – %2 – Estafette").arg(generalAt(*seat->connection), qs(seat->connection->view().title)));
}

void PlayerWindow::changeAddress() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Change address"));
    dialog->setLabelText(tr("If the umpire has moved to another machine, type its address. Your seat goes with you."));
    dialog->setTextValue(seats_.front().connection->ticket().address);
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& address) {
        if (!Ticket{address.trimmed()}.url().isValid()) return ui::complain(this, tr("That is not an address."));
        for (const Seat& seat : seats_) seat.connection->redial(address.trimmed());
    });
    dialog->open();
}

}  // namespace estafette
