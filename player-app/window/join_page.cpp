#include "player-app/window/join_page.h"

#include <QBoxLayout>
#include <QFormLayout>

#include "player-app/kit/help/manual.h"
#include "player-app/kit/widgets/interpreter.h"
#include "player-app/kit/widgets/qt_text.h"

namespace estafette {

JoinPage::JoinPage()
    : stages_(new QStackedWidget), address_(ui::named(new QLineEdit, "address")),
      code_(ui::named(new QLineEdit, "code")), trouble_(ui::named(ui::warning(), "join-trouble")),
      seats_(ui::named(new ui::List({}, {}), "remembered-seats")), words_(ui::named(ui::title({}, 30), "check-words")),
      number_(ui::named(ui::title({}, 60), "knock-number")) {
    words_->setWordWrap(true);
    const auto cancel = [this](const QString& text) {
        return ui::button(text, "cancel", [this] { emit cancelled(); });
    };
    stages_->addWidget(form());
    stages_->addWidget(ui::boxed(ui::column({ui::paragraph(tr("Calling the umpire's machine…")),
                                             ui::boxed(ui::row({cancel(tr("Cancel")), nullptr})), nullptr})));
    stages_->addWidget(ui::boxed(ui::column(
        {ui::paragraph(tr("Does your seat card, or the umpire's screen, show these words? They prove that it is "
                          "his machine you have reached.")),
         words_,
         ui::boxed(ui::row({ui::mainButton(tr("&Yes, the same words"), "same-words", [this] { emit trusted(); }),
                            cancel(tr("&No")), nullptr})),
         nullptr})));
    stages_->addWidget(ui::boxed(ui::column(
        {ui::paragraph(tr("This card has been used before, so the umpire must let you in. Tell him this number.")),
         number_, ui::boxed(ui::row({cancel(tr("Cancel")), nullptr})), nullptr})));
    QWidget* card = ui::boxed(ui::column(
        {nullptr,
         ui::boxed(ui::row({ui::title("Estafette", 52), nullptr, Interpreter::chooser(), help::Manual::button()})),
         stages_, nullptr}));
    card->setFixedWidth(520);
    setLayout(ui::row({nullptr, card, nullptr}));
    showForm({});
}

QWidget* JoinPage::form() {
    address_->setPlaceholderText(tr("such as 192.168.1.20"));
    code_->setPlaceholderText(tr("such as ABCD-2345"));
    auto* fields = new QFormLayout;
    fields->addRow(tr("&Address"), address_);
    fields->addRow(tr("Seat &code"), code_);
    QPushButton* go = ui::mainButton(tr("&Join"), "join", [this] {
        join({.address = address_->text().trimmed(), .code = code_->text().trimmed()});
    });
    connect(address_, &QLineEdit::returnPressed, code_, qOverload<>(&QWidget::setFocus));
    connect(code_, &QLineEdit::returnPressed, go, &QPushButton::click);
    connect(seats_, &QTreeWidget::itemActivated, this, &JoinPage::rejoin);
    connect(seats_, &QTreeWidget::currentItemChanged, this,
            [this] { address_->setText(remembered_.at(seats_->currentKey().toUInt()).address); });
    seats_->setFixedHeight(90);
    again_ = ui::boxed(ui::column(
        {ui::paragraph(tr("Or go back to a seat that you have held; it needs no code. If the umpire's address has "
                          "changed, correct it above.")),
         seats_,
         ui::boxed(ui::row({ui::button(tr("&Go back to this seat"), "rejoin", [this] { rejoin(); }), nullptr}))}));
    back_ = ui::button(tr("&Back"), "back-to-desk", [this] { emit cancelled(); });
    return ui::boxed(ui::column(
        {ui::paragraph(tr("Type the address and the seat code from your seat card, or as the umpire reads them out.")),
         ui::boxed(fields), ui::boxed(ui::row({go, back_, nullptr})), trouble_, again_, nullptr}));
}

void JoinPage::showForm(const QString& trouble, bool seated) {
    back_->setVisible(seated);
    if (trouble.isEmpty()) code_->clear();
    remembered_ = rememberedTickets();
    const QSignalBlocker quiet(seats_);
    seats_->refill([this] {
        for (int i = 0; std::cmp_less(i, remembered_.size()); ++i) seats_->add(qs(i), {remembered_[i].caption});
    });
    seats_->choose(qs(0));
    again_->setVisible(!remembered_.empty());
    if (address_->text().isEmpty() && !remembered_.empty()) address_->setText(remembered_.front().address);
    ui::say(trouble_, trouble);
    stages_->setCurrentIndex(0);
    (address_->text().isEmpty() ? address_ : code_)->setFocus();
}

void JoinPage::showEvent(QShowEvent* /*event*/) {
    (address_->text().isEmpty() ? address_ : code_)->setFocus();
}

void JoinPage::showWaiting() {
    stages_->setCurrentIndex(1);
}

void JoinPage::showCheckWords(const QString& words) {
    words_->setText(words);
    stages_->setCurrentIndex(2);
    for (QPushButton* button : stages_->currentWidget()->findChildren<QPushButton*>()) button->setAutoDefault(true);
}

void JoinPage::showKnock(int number) {
    number_->setText(qs(number));
    stages_->setCurrentIndex(3);
}

void JoinPage::rejoin() {
    Ticket ticket = remembered_.at(seats_->currentKey().toUInt());
    if (!address_->text().trimmed().isEmpty()) ticket.address = address_->text().trimmed();
    join(ticket);
}

void JoinPage::join(Ticket ticket) {
    // The link behind a card's QR code ends in the seat code and the campaign's key.
    const Ticket link = Ticket::fromLink(ticket.address);
    if (ticket.code.isEmpty() && ticket.token.isEmpty()) ticket.code = link.code;
    ticket.address = link.address;
    ticket.key = link.key;
    if (!ticket.url().isValid()) {
        ui::say(trouble_, tr("Type the umpire's address, such as 192.168.1.20 or 192.168.1.20:18701."));
    } else if (ticket.code.isEmpty() && ticket.token.isEmpty()) {
        ui::say(trouble_, tr("Type your seat code: eight letters and figures."));
    } else {
        emit joining(ticket);
    }
}

}  // namespace estafette
