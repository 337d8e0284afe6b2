#include "referee-app/cup/cup_boards.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QSpinBox>

#include "player-app/desk/cup/cup_text.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/boards/boards.h"
#include "referee-app/cup/cup_room.h"
#include "referee-app/umpire/command_dialog.h"

namespace estafette {
namespace {

ui::Page* cupPage(Umpire& umpire, const char* name, const QString& whenEmpty,
                  const std::function<Paragraphs(const View&, const CupView&)>& text) {
    auto* page = ui::named(new ui::Page(whenEmpty), name);
    page->setSpacing(4);
    keepShown(umpire, page, [&umpire, page, text] {
        if (const View& view = umpire.view(); view.cup) page->write(text(view, *view.cup));
    });
    return page;
}

Paragraphs itemsText(const View& view, const std::vector<ItemView>& items) {
    Paragraphs text;
    addItems(text, view, {}, items);
    return text;
}

QWidget* stackingCheck(Umpire& umpire) {
    const auto figures = [](const char* name) {
        auto* edit = ui::named(new QLineEdit, name);
        edit->setValidator(new QRegularExpressionValidator(QRegularExpression(R"((\d{1,2}[ ,+]+){0,9}\d{0,2})"), edit));
        edit->setPlaceholderText(QObject::tr("The PF of each counter, such as: 6 5"));
        return edit;
    };
    QLineEdit* infantry = figures("stack-infantry");
    QLineEdit* artillery = figures("stack-artillery");
    auto* cavalry = new QSpinBox;
    auto* rally = new QSpinBox;
    auto* battery = new QCheckBox(QObject::tr("All of one grand battery"));
    QLabel* verdict = ui::named(ui::paragraph(), "stack-verdict");
    const auto check = [=, &umpire] {
        const auto listIn = [](const QLineEdit* edit) {
            Node list = Node::list();
            for (const QString& pf : edit->text().split(QRegularExpression("\\D+"), Qt::SkipEmptyParts))
                list.items.emplace_back(pf.toInt());
            return list;
        };
        const Node answer = umpire.ask(Node::table({{"do", "stack"},
                                                    {"infantry", listIn(infantry)},
                                                    {"artillery", listIn(artillery)},
                                                    {"cavalry", cavalry->value()},
                                                    {"rally", rally->value()},
                                                    {"one_battery", battery->isChecked()}}));
        verdict->setText(qs(answer["text"].text));
        verdict->setStyleSheet("font-weight: bold; color: " +
                               (answer["allowed"].isTrue() ? theme::good : theme::warning).name());
    };
    auto* box = new QGroupBox(QObject::tr("Check a stack"));
    for (const QLineEdit* edit : {infantry, artillery}) QObject::connect(edit, &QLineEdit::textChanged, box, check);
    for (const QSpinBox* spin : {cavalry, rally}) QObject::connect(spin, &QSpinBox::valueChanged, box, check);
    QObject::connect(battery, &QCheckBox::toggled, box, check);
    auto* form = new QFormLayout(box);
    form->setVerticalSpacing(3);
    form->addRow(QObject::tr("Infantry"), infantry);
    form->addRow(QObject::tr("Artillery"), ui::row({artillery, battery}));
    form->addRow(QObject::tr("Cavalry counters"),
                 ui::row({cavalry, ui::label(QObject::tr("PF gained by a rally")), rally}));
    form->addRow(verdict);
    return box;
}

ui::Choices choicesOf(const std::vector<ItemView>& items) {
    ui::Choices choices;
    for (const ItemView& item : items) {
        if (!item.id.empty()) choices.emplace_back(qs(item.name), qs(item.id));
    }
    return choices;
}

}  // namespace

QWidget* dueBoard(Umpire& umpire) {
    return cupPage(umpire, "due", QObject::tr("Nobody else is due."),
                   [](const View& view, const CupView& /*cup*/) { return tracksText(view); });
}

QWidget* rulesBoard(Umpire& umpire) {
    QBoxLayout* all = ui::column({cupPage(
        umpire, "cup-rules", {}, [](const View& view, const CupView& cup) { return itemsText(view, cup.notes); })});
    if (umpire.view().cup.value_or(CupView{}).stacking) all->addWidget(stackingCheck(umpire));
    return ui::boxed(all);
}

QWidget* secretsBoard(Umpire& umpire, const std::function<void(const Node&)>& give) {
    auto* chits =
        ui::named(new ui::List({QObject::tr("In the cup, in no order")}, QObject::tr("The cup is empty.")), "in-cup");
    keepShown(umpire, chits, [&umpire, chits] {
        chits->refill([&] {
            for (const ItemView& chit : umpire.view().cup.value_or(CupView{}).inCup)
                chits->add(qs(chit.id), {qs(chit.name)})
                    ->setForeground(0, chit.side ? theme::sideColour(umpire.view().sideIndex(chit.side)) : theme::ink);
        });
    });
    const auto with = [chits, give](const char* verb, const char* key) {
        return [=] {
            if (chits->currentItem()) give(Node::table({{"do", verb}, {key, chits->currentKey().toStdString()}}));
        };
    };
    return ui::boxed(
        ui::column({cupPage(umpire, "secrets", QObject::tr("Neither side has a secret just now."),
                            [](const View& view, const CupView& cup) { return itemsText(view, cup.secrets); }),
                    chits,
                    ui::boxed(ui::row(
                        {ui::button(QObject::tr("This one came out of a real cup"), "draw-this", with("draw", "chit")),
                         ui::button(QObject::tr("Take it out"), "remove-chit", with("amend_cup", "remove"))}))}));
}

QWidget* goalsBoard(Umpire& umpire) {
    PromptList* prompts = umpiresPrompts(umpire);
    QObject::connect(prompts, &PromptList::chose, prompts,
                     [&umpire, prompts](const Node& command) { umpire.give(command, prompts); });
    const auto text = [](const View& view, const CupView& cup) {
        Paragraphs all = itemsText(view, cup.secrets);
        for (const auto part : {standingText, tracksText}) std::ranges::move(part(view), std::back_inserter(all));
        addItems(all, view, QObject::tr("How it is won"), cup.notes);
        return all;
    };
    QBoxLayout* halves =
        ui::row({ui::scrolling(ui::boxed(ui::column({prompts, nullptr}))), cupPage(umpire, "card", {}, text)});
    halves->setStretch(0, 2);
    halves->setStretch(1, 3);
    QWidget* board = ui::boxed(halves);
    board->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);  // It must not take height from the map.
    return board;
}

void askAmendment(Umpire& umpire, QWidget* parent) {
    const View& view = umpire.view();
    const CupView cup = view.cup.value_or(CupView{});
    auto* dialog = new CommandDialog(umpire, parent, QObject::tr("Amend the game"),
                                     QObject::tr("For the effect of a chit, or a ruling of your own. It is logged."));
    const auto offer = [&](const QString& label, const ui::Choices& choices, QWidget* more,
                           const std::function<void(Node&, const std::string&)>& fill) {
        QComboBox* box = ui::choice("amended");
        ui::offer(box, choices);
        QBoxLayout* line = ui::row({box, more, ui::button(QObject::tr("Do it"), "amend", [&umpire, dialog, box, fill] {
                                        Node command = Node::table({{"do", "amend_cup"}});
                                        fill(command, ui::chosen(box));
                                        if (umpire.give(command, dialog)) dialog->accept();
                                    })});
        line->setStretch(0, 1);
        dialog->form().addRow(label, line);
        dialog->form().setRowVisible(line, !choices.empty());
    };
    auto* chits = new QSpinBox;
    chits->setRange(0, 9);
    offer(QObject::tr("Set the chits on"), choicesOf(cup.tracks), chits,
          [chits](Node& command, const std::string& id) { command.set("track", id).set("chits", chits->value()); });
    QComboBox* turn = ui::choice("turn");
    for (std::size_t place = cup.turn; place < cup.turns.size(); ++place)
        turn->addItem(qs(when(cup.turns[place].time)), qs(isoText(cup.turns[place].time)));
    offer(QObject::tr("Move the arrival of"), choicesOf(cup.due), turn,
          [turn](Node& command, const std::string& id) { command.set("group", id).set("due", ui::chosen(turn)); });
    ui::Choices formations;
    for (const RosterView& roster : cup.rosters)
        formations.emplace_back(
            QObject::tr("%1 (%2)").arg(qs(roster.name), qs(view.sides.at(view.sideIndex(roster.side)).name)),
            qs(roster.id));
    offer(QObject::tr("Put in a chit for"), formations, ui::label(),
          [](Node& command, const std::string& id) { command.set("add", id); });
    dialog->setMinimumWidth(680);
    dialog->offerToClose();
}

}  // namespace estafette
