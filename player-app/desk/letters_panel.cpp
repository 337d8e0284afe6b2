#include "player-app/desk/letters_panel.h"

#include <QBoxLayout>
#include <QTabWidget>

#include "player-app/kit/widgets/qt_text.h"

namespace estafette {

LettersPanel::LettersPanel(Connection& connection)
    : connection_(connection), boxes_(new QTabWidget),
      inbox_(ui::named(new ui::List({tr("Came"), tr("From"), tr("Says")},
                                    tr("No courier has come yet. Letters appear here as they arrive.")),
                       "inbox")),
      outbox_(ui::named(new ui::List({tr("Sent"), tr("To"), tr("Says")},
                                     tr("Copies of the orders and letters that you send are kept here.")),
                        "outbox")),
      page_(ui::named(new ui::Page(tr("Choose a letter to read it.")), "letter")),
      write_(ui::mainButton(tr("&Write…"), "write-letter", [this] { write({}); })),
      reply_(ui::button(tr("Reply"), "reply", [this] { write(chosen()->from); })), form_(new LetterForm(connection)) {
    boxes_->addTab(inbox_, tr("Inbox"));
    boxes_->addTab(outbox_, tr("Outbox"));
    addWidget(ui::boxed(ui::column({boxes_, page_, ui::boxed(ui::row({write_, reply_, nullptr}))})));
    addWidget(form_);
    if (form_->hasDraft()) setCurrentWidget(form_);
    setContentsMargins(6, 6, 6, 6);
    const View& view = connection.view();
    for (int i = 0; std::cmp_less(i, view.inbox.size()); ++i) {
        // What came more than a turn before this window opened has surely been read.
        if (view.inbox[i].received < view.clock.after(view.time, -view.clock.ticksPerTurn)) read_.insert(i);
    }
    for (ui::List* box : {inbox_, outbox_})
        connect(box, &QTreeWidget::currentItemChanged, this, &LettersPanel::showLetter);
    connect(boxes_, &QTabWidget::currentChanged, this, &LettersPanel::showLetter);
    connect(form_, &LetterForm::closed, this, [this] { setCurrentIndex(0); });
    connect(&connection, &Connection::viewChanged, this, &LettersPanel::listLetters);
    listLetters();
}

void LettersPanel::showEvent(QShowEvent* /*event*/) {
    if (unread() == 0) return;
    int oldest = 0;
    while (read_.contains(oldest)) ++oldest;
    boxes_->setCurrentWidget(inbox_);
    inbox_->choose(qs(oldest));
    showLetter();
}

void LettersPanel::write(const GeneralId& to) {
    setCurrentWidget(form_);
    form_->open(to);
}

void LettersPanel::listLetters() {
    const View& view = connection_.view();
    std::erase_if(read_, [&](int i) { return std::cmp_greater_equal(i, view.inbox.size()); });
    const auto fill = [&](ui::List* box, const std::vector<DispatchView>& letters) {
        box->refill([&] {
            for (int i = static_cast<int>(letters.size()) - 1; i >= 0; --i) {
                const DispatchView& letter = letters[i];
                const QString who = qs(letter.received ? letter.fromName : letter.toName);
                QTreeWidgetItem* item = box->add(qs(i), {qs(letter.received.value_or(letter.sent), view.time),
                                                         letter.captured == true ? tr("Captured: %1").arg(who) : who,
                                                         qs(letter.text).simplified().left(200)});
                ui::embolden(item, letter.received && !read_.contains(i));
            }
        });
        box->fitColumns();
    };
    fill(inbox_, view.inbox);
    fill(outbox_, view.outbox);
    const bool hasAddressees = std::ranges::count(view.generals, true, &GeneralView::seat) > 1;
    write_->setEnabled(hasAddressees && !view.over);
    write_->setToolTip(hasAddressees ? QString() : tr("Your side has no other general to write to."));
    showLetter();
}

const DispatchView* LettersPanel::chosen() const {
    const bool received = boxes_->currentWidget() == inbox_;
    const QString key = (received ? inbox_ : outbox_)->currentKey();
    const auto& letters = received ? connection_.view().inbox : connection_.view().outbox;
    return key.isEmpty() || key.toUInt() >= letters.size() ? nullptr : &letters[key.toUInt()];
}

void LettersPanel::showLetter() {
    const View& view = connection_.view();
    const DispatchView* letter = chosen();
    reply_->setEnabled(letter && letter->captured == false && view.findGeneral(letter->from) && !view.over);
    std::vector<ui::Page::Paragraph> text;
    if (letter) {
        if (letter->captured == true) text.push_back({tr("Taken from an enemy courier."), {}, theme::warning});
        const QString dates =
            letter->received
                ? tr("Written at %1, received at %2.")
                      .arg(qs(letter->sent, view.time), qs(*letter->received, view.time))
                : tr("Written at %1. You are not told whether it arrives.").arg(qs(letter->sent, view.time));
        text.push_back({tr("%1 to %2.").arg(qs(letter->fromName), qs(letter->toName)), dates, theme::faintInk});
        text.push_back({{}, qs(letter->text)});
        if (letter->received && isVisible()) {
            read_.insert(inbox_->currentKey().toInt());
            ui::embolden(inbox_->currentItem(), false);
        }
    }
    page_->write(text);
    emit unreadChanged();
}

}  // namespace estafette
