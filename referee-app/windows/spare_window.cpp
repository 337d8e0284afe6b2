#include "referee-app/windows/spare_window.h"

#include <QFormLayout>
#include <QTime>

#include <QFile>
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"

namespace estafette {

SpareWindow::SpareWindow(QString file)
    : file_(std::move(file)), stages_(new QStackedWidget), address_(ui::named(new QLineEdit, "host-address")),
      code_(ui::named(new QLineEdit, "spare-code")), trouble_(ui::named(ui::warning(), "follow-trouble")),
      words_(ui::named(ui::title({}, 30), "check-words")), state_(ui::named(ui::title({}, 24), "follow-state")),
      note_(ui::hint()), takeOver_(ui::mainButton(tr("&Take over"), "take-over", [this] { takeOver(); })) {
    setWindowTitle(tr("Spare machine – Estafette"));
    for (QLabel* label : {words_, state_}) label->setWordWrap(true);
    stages_->addWidget(form());
    stages_->addWidget(ui::boxed(ui::column(
        {ui::paragraph(
             tr("Does the umpire's screen show these words? They prove that it is his machine you have reached.")),
         words_,
         ui::boxed(ui::row({ui::mainButton(tr("&Yes, the same words"), "same-words",
                                           [this] {
                                               showState(false, tr("Calling the umpire's machine…"));
                                               follower_->trust();
                                           }),
                            ui::button(tr("&No"), "cancel", [this] { showForm({}); }), nullptr})),
         nullptr})));
    stages_->addWidget(ui::boxed(ui::column(
        {state_,
         ui::paragraph(tr("Leave this window open, and the machine plugged in. If the umpire's machine dies, take "
                          "over: the campaign opens here as it stood, and the players come across by themselves.")),
         note_, nullptr,
         ui::boxed(ui::row(
             {takeOver_, nullptr, ui::button(tr("&Stop following"), "stop-following", [this] { emit left(); })}))})));
    setLayout(ui::column({ui::title(tr("The spare machine"), 34), stages_}));
    layout()->setContentsMargins(24, 12, 24, 20);
    resize(620, 400);
    if (!QFile::exists(file_)) return;
    address_->setText(qs(Store(toPath(file_), Store::Access::read).setting("addresses")).section(' ', 0, 0));
    follow({.address = address_->text()});
}

QWidget* SpareWindow::form() {
    address_->setPlaceholderText(tr("such as 192.168.1.20:18700"));
    auto* fields = new QFormLayout;
    fields->addRow(tr("&Address, or the link"), address_);
    fields->addRow(tr("&Code"), code_);
    QPushButton* go = ui::mainButton(tr("&Follow"), "follow", [this] {
        Ticket ticket = Ticket::fromLink(address_->text());
        if (ticket.code.isEmpty()) ticket.code = code_->text().trimmed();
        if (!ticket.url().isValid() || (ticket.code.isEmpty() && !QFile::exists(file_)))
            return showForm(tr("Type the address and the code that the umpire's machine shows."));
        follow(ticket);
    });
    connect(address_, &QLineEdit::returnPressed, code_, qOverload<>(&QWidget::setFocus));
    connect(code_, &QLineEdit::returnPressed, go, &QPushButton::click);
    return ui::boxed(
        ui::column({ui::paragraph(tr("This machine keeps a live copy of a campaign that is open on another. There, "
                                     "choose Hall › A spare machine, and type here what it shows.")),
                    ui::boxed(fields), trouble_, nullptr,
                    ui::boxed(ui::row({go, nullptr, ui::button(tr("&Back"), "back", [this] { emit left(); })}))}));
}

void SpareWindow::follow(const Ticket& ticket) {
    try {
        follower_.reset();
        follower_ = std::make_unique<Follower>(ticket, toPath(file_));
    } catch (const Refusal& refusal) {
        return showForm(qs(refusal.reason()));
    }
    note_->setText(tr("The copy is kept in %1").arg(file_));
    showState(false, tr("Calling the umpire's machine…"));
    const Follower* follower = follower_.get();
    connect(follower, &Follower::checkWords, this, [this](const QString& words) {
        words_->setText(words);
        stages_->setCurrentIndex(1);
    });
    connect(follower, &Follower::copying, this,
            [this](int percent) { showState(true, tr("Copying the campaign: %1%").arg(percent)); });
    connect(follower, &Follower::caughtUp, this, [this] {
        lastHeard_ = QTime::currentTime().toString("HH:mm:ss");
        showState(true, tr("Following. The copy is up to date."));
    });
    connect(follower, &Follower::interrupted, this, [this] {
        showState(false, lastHeard_.isEmpty() ? tr("The umpire's machine does not answer.")
                                              : tr("The umpire's machine does not answer. It was last heard at %1 by "
                                                   "your watch, and the copy has everything up to then.")
                                                    .arg(lastHeard_));
    });
    connect(follower, &Follower::failed, this,
            [this](const QString& why) { follower_->copy() ? showState(false, why) : showForm(why); });
}

void SpareWindow::showState(bool inTouch, const QString& text) {
    inTouch_ = inTouch;
    state_->setText(text);
    state_->setStyleSheet("color: " + (inTouch ? theme::good : theme::warning).name());
    takeOver_->setEnabled(follower_->copy() != nullptr);
    stages_->setCurrentIndex(2);
}

void SpareWindow::showForm(const QString& trouble) {
    ui::say(trouble_, trouble);
    stages_->setCurrentIndex(0);
}

void SpareWindow::takeOver() {
    const auto go = [this] {
        follower_.reset();
        emit takesOver(file_);
    };
    if (!inTouch_) return go();
    ui::confirm(this, tr("The umpire's machine is still answering. If you take over, it stops, and play goes on here."),
                tr("Take over"), go);
}

}  // namespace estafette
