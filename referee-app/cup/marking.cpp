// The boards in which the umpire marks what has happened on the players' own.
#include <QBoxLayout>
#include <QMenu>

#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/staff_lists.h"
#include "referee-app/boards/boards.h"
#include "referee-app/cup/cup_boards.h"

namespace estafette {
namespace {

void listRosters(ui::List& list, const View& view) {
    std::set<QString> open;
    for (int i = 0; i < list.topLevelItemCount(); ++i) {
        if (list.topLevelItem(i)->isExpanded()) open.insert(ui::List::keyOf(list.topLevelItem(i)));
    }
    list.refill([&] {
        for (const RosterView& roster : view.cup.value_or(CupView{}).rosters) {
            const QString side = qs(view.sides.at(view.sideIndex(roster.side)).name);
            QTreeWidgetItem* head =
                list.add(qs(roster.id), {QObject::tr("%1 (%2)").arg(qs(roster.name), side), qs(roster.condition)});
            head->setForeground(0, theme::sideColour(view.sideIndex(roster.side)));
            for (const ItemView& unit : roster.units)
                list.add(qs(roster.id + '/' + unit.id), {qs(unit.name), qs(unit.text)}, head)
                    ->setForeground(1, theme::warning);
            head->setExpanded(open.contains(qs(roster.id)));
        }
    });
    list.setColumnWidth(0, 300);
}

/// One command for each formation of which anything is selected.
void markSelected(Umpire& umpire, ui::List* list, const char* key, const std::string& value) {
    std::map<std::string, Node> units;
    for (const QTreeWidgetItem* item : list->selectedItems()) {
        const QTreeWidgetItem* head = item->parent() ? item->parent() : item;
        const QString formation = ui::List::keyOf(head);
        Node& names = units.try_emplace(formation.toStdString(), Node::list()).first->second;
        if (!head->isSelected())
            names.items.emplace_back(ui::List::keyOf(item).mid(formation.size() + 1).toStdString());
    }
    if (units.empty()) ui::complain(list, QObject::tr("First select units, or a whole formation."));
    for (const auto& [formation, names] : units) {
        if (!umpire.give(Node::table({{"do", "mark"}, {"formation", formation}, {"units", names}, {key, value}}), list))
            return;
    }
}

}  // namespace

QWidget* rosterBoard(Umpire& umpire) {
    auto* list = ui::named(new ui::List({QObject::tr("Formation, or unit"), QObject::tr("State")}, {}), "rosters");
    list->setRootIsDecorated(true);
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    keepShown(umpire, list, [&umpire, list] { listRosters(*list, umpire.view()); });
    QBoxLayout* buttons = ui::row({ui::label(QObject::tr("Mark as"))});
    for (const auto& [caption, state] : {std::pair(QObject::tr("Battleworn"), "battleworn"),
                                         {QObject::tr("Broken"), "broken"},
                                         {QObject::tr("Fresh"), "fresh"}})
        buttons->addWidget(
            ui::button(caption, state, [&umpire, list, value = state] { markSelected(umpire, list, "state", value); }));
    std::vector<OptionView> routes = umpire.view().cup.value_or(CupView{}).routes;
    if (!routes.empty()) {
        auto* escaped = ui::named(new QPushButton(QObject::tr("Escaped")), "escaped");
        escaped->setMenu(new QMenu(escaped));
        routes.push_back({{}, QObject::tr("Back on the board").toStdString()});
        for (const OptionView& route : routes)
            escaped->menu()->addAction(asCaption(qs(route.text)), list,
                                       [&umpire, list, route] { markSelected(umpire, list, "escaped", route.key); });
        buttons->addWidget(escaped);
    }
    buttons->addStretch(1);
    return ui::boxed(ui::column({list, ui::boxed(buttons)}));
}

QWidget* placeBoard(Umpire& umpire) {
    auto* list = ui::named(new ui::List({QObject::tr("Place"), QObject::tr("Held by")}, {}), "places");
    keepShown(umpire, list, [&umpire, list] {
        list->refill([&] {
            for (const ItemView& place : umpire.view().cup.value_or(CupView{}).places)
                list->add(qs(place.id), {qs(place.name), qs(place.text)})
                    ->setForeground(
                        1, place.side ? theme::sideColour(umpire.view().sideIndex(place.side)) : theme::faintInk);
        });
        list->setColumnWidth(0, 260);
    });
    QBoxLayout* buttons = ui::row({ui::label(QObject::tr("Now held by"))});
    std::vector<Side> sides = umpire.view().sides;
    sides.push_back({{}, QObject::tr("Nobody").toStdString()});
    for (const Side& side : sides) {
        buttons->addWidget(
            ui::button(asCaption(qs(side.name)), ("hold-" + side.id.text).c_str(), [&umpire, list, side] {
                if (!list->currentItem()) return ui::complain(list, QObject::tr("First select a place."));
                umpire.give(
                    Node::table({{"do", "hold"}, {"place", list->currentKey().toStdString()}, {"side", side.id.text}}),
                    list);
            }));
    }
    buttons->addStretch(1);
    QWidget* places = ui::boxed(ui::column({list, ui::boxed(buttons)}));
    auto* score = ui::named(new ui::Page({}), "score");
    keepShown(umpire, score, [&umpire, score] {
        const View& view = umpire.view();
        const CupView cup = view.cup.value_or(CupView{});
        // The verdict of a game with goals would give away today's.
        std::vector<ui::Page::Paragraph> text;
        if (view.verdict) text = scoreText(*view.verdict, true);
        if (const auto& verdict = view.verdict || !cup.routes.empty() ? view.verdict : view.standing)
            text.insert(
                text.begin(),
                {view.verdict ? QObject::tr("The game is over.") : QObject::tr("If it ended now:"), qs(verdict->text)});
        for (const std::string& line : view.verdict ? std::vector<std::string>{} : cup.score)
            text.push_back({{}, qs(line)});
        score->write(text);
    });
    QBoxLayout* all = ui::column({places, score});
    all->setStretch(0, 3);
    all->setStretch(1, 1);
    QWidget* board = ui::boxed(all);
    places->setHidden(umpire.view().cup.value_or(CupView{}).places.empty());
    return board;
}

}  // namespace estafette
