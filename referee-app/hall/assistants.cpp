#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QMenu>

#include "core/seat/knowledge/posts.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/hall/seats.h"
#include "referee-app/umpire/command_dialog.h"

namespace estafette {
namespace {

/// One assistant: how he is connected, and the battle that he runs.
QWidget* assistantRow(Umpire& umpire, const GeneralId& post, QWidget* dialog) {
    QLabel* state = ui::named(ui::label(), "assistant-state");
    state->setMinimumWidth(100);
    QComboBox* table = ui::choice("assistant-table");
    table->setMinimumWidth(240);
    auto* card = new QPushButton(QObject::tr("Card"));
    card->setMenu(new QMenu(card));
    QObject::connect(card->menu(), &QMenu::aboutToShow, dialog,
                     [&umpire, post, card, dialog] { fillSeatMenu(*card->menu(), umpire, post, dialog); });
    QObject::connect(table, &QComboBox::activated, dialog, [&umpire, post, table, dialog] {
        const std::string battle = ui::chosen(table);
        umpire.give(
            Node::table({{"do", "assistant"}, {"seat", post.text}, {"battle", battle.empty() ? Node() : battle}}),
            dialog);
    });
    const auto show = [&umpire, post, state, table] {
        state->setText(stateOfSeat(umpire.server(), post));
        ui::Choices battles{
            {umpire.view().battles.empty() ? QObject::tr("No battle is open yet") : QObject::tr("No battle"), {}}};
        for (const BattleView& battle : umpire.view().battles)
            battles.emplace_back(qs(battle.name), qs(battle.id.text));
        ui::offer(table, battles);
        ui::choose(table, qs(umpire.server().seating().tableOf(post).text));
    };
    show();
    QObject::connect(&umpire, &Umpire::changed, table, show);
    return ui::boxed(ui::row({ui::label(qs(umpire.server().hall().nameOf(post))), state, table, card}));
}

}  // namespace

void askAssistants(Umpire& umpire, QWidget* parent) {
    auto* dialog = new CommandDialog(
        umpire, parent, QObject::tr("Assistant umpires"),
        QObject::tr(
            "An assistant runs one battle from the browser of his own phone, tablet or laptop. He sees both "
            "sides of that battle, and nothing of the map. His card serves all day: give him each battle here."));
    if (!umpire.server().allowsBrowsers()) {
        QLabel* off = ui::warning();
        ui::say(off, QObject::tr("Browsers are turned off, so no assistant can join. The Hall menu turns them on."));
        dialog->form().addRow(off);
    }
    QBoxLayout* rows = ui::column({});
    for (const GeneralId& post : umpire.server().seating().seats()) {
        if (isAssistant(post)) rows->addWidget(assistantRow(umpire, post, dialog));
    }
    dialog->form().addRow(rows);
    dialog->form().addRow(
        ui::row({ui::button(QObject::tr("&Add an assistant"), "add-assistant",
                            [&umpire, dialog, rows] {
                                if (!umpire.give(Node::table({{"do", "assistant"}}), dialog)) return;
                                rows->addWidget(assistantRow(umpire, umpire.server().seating().seats().back(), dialog));
                            }),
                 nullptr}));
    dialog->setMinimumWidth(620);
    dialog->offerToClose();
}

}  // namespace estafette
