#include "referee-app/hall/agenda_panel.h"

#include <QBoxLayout>
#include <QFrame>

#include "core/seat/knowledge/posts.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/hall/seats.h"
#include "referee-app/tables/table_dialogs.h"
#include "referee-app/umpire/command_dialog.h"

namespace estafette {

AgendaPanel::AgendaPanel(Umpire& umpire)
    : umpire_(umpire), cards_(ui::column({})),
      list_(ui::named(ui::boxed(ui::column({ui::boxed(cards_), nullptr})), "needs")) {
    setLayout(ui::column({ui::scrolling(list_), ui::button(tr("Take this list on a phone…"), "my-phone",
                                                           [this] { askPhone(umpire_, window()); })}));
    layout()->setContentsMargins(2, 2, 6, 6);
    setFixedWidth(260);
    settling_.setSingleShot(true);
    connect(&settling_, &QTimer::timeout, list_, [this] {
        for (QPushButton* button : list_->findChildren<QPushButton*>()) button->setEnabled(true);
    });
    auto* ageing = new QTimer(this);
    connect(ageing, &QTimer::timeout, this, &AgendaPanel::refresh);
    ageing->start(std::chrono::seconds(10));
    connect(&umpire, &Umpire::changed, this, &AgendaPanel::refresh);
    refresh();
}

void AgendaPanel::refresh() {
    std::vector<Need> needs = agendaOf(umpire_.server());
    if (needs == needs_ && cards_->count() > 0) return;
    // A click that was meant for what stood there before must not land on this.
    if (!std::ranges::equal(needs, needs_, {}, &Need::remedies, &Need::remedies))
        settling_.start(std::chrono::milliseconds(600));
    needs_ = std::move(needs);
    while (const std::unique_ptr<QLayoutItem> old{cards_->takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater();
    }
    for (const Need& need : needs_) cards_->addWidget(card(need));
    if (needs_.empty())
        cards_->addWidget(
            ui::hint(tr("Nothing needs you just now. Objections, tables to lay out and idle players are listed here, "
                        "the most urgent first.")));
    const bool holdsUp = !needs_.empty() && needs_.front().battle && needs_.front().kind <= Urgency::stalled;
    emit urgent(holdsUp ? qs(needs_.front().text).section('\n', 0, 0) : QString());
}

QWidget* AgendaPanel::card(const Need& need) {
    auto* frame = ui::named(new QFrame, "need");
    const QColor edge = need.kind <= Urgency::trouble ? theme::warning : theme::faintInk;
    frame->setStyleSheet("#need { background: #fffcf4; border-left: 4px solid " + edge.name() + "; }");
    QLabel* words = ui::named(ui::paragraph(qs(need.text)), "need-text");
    words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    frame->setLayout(ui::column({words}));
    frame->layout()->setContentsMargins(10, 6, 6, 6);
    frame->layout()->setSpacing(3);
    for (const Remedy& remedy : need.remedies) {
        QPushButton* button =
            ui::once(ui::button(asCaption(qs(remedy.text)), "", [this, need, remedy] { apply(need, remedy); }));
        button->setObjectName("remedy-" + qs(nameOf(need.kind) + '-' +
                                             (remedy.screen.empty() ? remedy.command["do"].text : remedy.screen)));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setEnabled(!settling_.isActive());
        frame->layout()->addWidget(button);
    }
    return frame;
}

/// The window has a fuller screen than a phone for a settlement, and for the end of a battle.
void AgendaPanel::apply(const Need& need, const Remedy& remedy) {
    const Table table{umpire_, umpire_.ground(), need.battle, need.sector};
    const auto give = [this, command = remedy.command] { umpire_.give(command, window()); };
    if (remedy.screen == "table") {
        emit visited(need.battle, need.sector);
    } else if (remedy.screen == "cut") {
        askRecut(table, this);
    } else if (remedy.command["do"].text == "settle" && table.sector()) {
        askSettlement(table, this, need.kind == Urgency::timeUp);
    } else {
        remedy.sure.empty() ? give() : ui::confirm(window(), qs(remedy.sure), asCaption(qs(remedy.text)), give);
    }
}

void askPhone(Umpire& umpire, QWidget* parent) {
    if (!doorIsOpen(umpire, parent)) return;
    const Seating& seating = umpire.server().seating();
    auto* dialog = new CommandDialog(
        umpire, parent, QObject::tr("Your phone"),
        QObject::tr("Your phone can show this list as you walk between rooms, answer it, and run any table. It can see "
                    "every battle from both sides, so keep it as you keep this screen. Its card is never printed."));
    const bool granted = !seating.card(umpiresPhone()).empty();
    const QString state = !granted ? QObject::tr("No phone has it.")
                          : umpire.server().isConnected(umpiresPhone())
                              ? QObject::tr("A phone has it, and is connected.")
                          : seating.isTaken(umpiresPhone()) ? QObject::tr("A phone has it, and is out of touch.")
                                                            : QObject::tr("Its card has not been used yet.");
    QPushButton* withdraw = ui::button(QObject::tr("Withdraw it"), "withdraw-phone", [&umpire, dialog] {
        if (umpire.give(Node::table({{"do", "phone"}, {"allow", false}}), dialog)) dialog->reject();
    });
    withdraw->setEnabled(granted);
    dialog->form().addRow(ui::row({ui::named(ui::label(state), "phone-state"), nullptr, withdraw}));
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [&umpire, parent] { showSeatCard(umpire, umpiresPhone(), parent); });
    dialog->offer(QObject::tr("Show a new card to scan"), [] { return Node::table({{"do", "phone"}}); });
}

}  // namespace estafette
