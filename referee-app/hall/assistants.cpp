#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QMenu>

#include "core/knowledge/posts.h"
#include "player-app/common/qt_text.h"
#include "player-app/common/widgets.h"
#include "referee-app/chair/command_dialog.h"
#include "referee-app/hall/seats.h"

namespace estafette {
namespace {

/// One assistant: how he is connected, and the battle that he runs.
QWidget* assistantRow(Chair& chair, const GeneralId& post, QWidget* dialog) {
    QLabel* state = ui::named(ui::label(), "assistant-state");
    state->setMinimumWidth(100);
    QComboBox* table = ui::choice("assistant-table");
    table->setMinimumWidth(240);
    auto* card = new QPushButton(QObject::tr("Card"));
    card->setMenu(new QMenu(card));
    QObject::connect(card->menu(), &QMenu::aboutToShow, dialog,
                     [&chair, post, card, dialog] { fillSeatMenu(*card->menu(), chair, post, dialog); });
    QObject::connect(table, &QComboBox::activated, dialog, [&chair, post, table, dialog] {
        const std::string battle = ui::chosen(table);
        chair.give(
            Node::table({{"do", "assistant"}, {"seat", post.text}, {"battle", battle.empty() ? Node() : battle}}),
            dialog);
    });
    const auto show = [&chair, post, state, table] {
        state->setText(stateOfSeat(chair.server(), post));
        ui::Choices battles{
            {chair.view().battles.empty() ? QObject::tr("No battle is open yet") : QObject::tr("No battle"), {}}};
        for (const BattleView& battle : chair.view().battles) battles.emplace_back(qs(battle.name), qs(battle.id.text));
        ui::offer(table, battles);
        ui::choose(table, qs(chair.server().seating().tableOf(post).text));
    };
    show();
    QObject::connect(&chair, &Chair::changed, table, show);
    return ui::boxed(ui::row({ui::label(qs(chair.server().hall().nameOf(post))), state, table, card}));
}

}  // namespace

void askAssistants(Chair& chair, QWidget* parent) {
    auto* dialog = new CommandDialog(
        chair, parent, QObject::tr("Assistant umpires"),
        QObject::tr(
            "An assistant runs one battle from the browser of his own phone, tablet or laptop. He sees both "
            "sides of that battle, and nothing of the map. His card serves all day: give him each battle here."));
    if (!chair.server().allowsBrowsers()) {
        QLabel* off = ui::warning();
        ui::say(off, QObject::tr("Browsers are turned off, so no assistant can join. The Hall menu turns them on."));
        dialog->form().addRow(off);
    }
    QBoxLayout* rows = ui::column({});
    for (const GeneralId& post : chair.server().seating().seats()) {
        if (isAssistant(post)) rows->addWidget(assistantRow(chair, post, dialog));
    }
    dialog->form().addRow(rows);
    dialog->form().addRow(
        ui::row({ui::button(QObject::tr("&Add an assistant"), "add-assistant",
                            [&chair, dialog, rows] {
                                if (!chair.give(Node::table({{"do", "assistant"}}), dialog)) return;
                                rows->addWidget(assistantRow(chair, chair.server().seating().seats().back(), dialog));
                            }),
                 nullptr}));
    dialog->setMinimumWidth(620);
    dialog->offerToClose();
}

}  // namespace estafette
