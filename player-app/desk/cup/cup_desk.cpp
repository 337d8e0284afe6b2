#include "player-app/desk/cup/cup_desk.h"

#include <QBoxLayout>
#include <QTabWidget>

#include "player-app/desk/cup/chit_panel.h"
#include "player-app/desk/cup/cup_text.h"
#include "player-app/desk/cup/prompt_list.h"
#include "player-app/desk/cup/turn_track.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {
namespace {

template <class Widget>
Widget* following(Connection& connection, Widget* widget) {
    QObject::connect(&connection, &Connection::viewChanged, widget,
                     [&connection, widget] { widget->showView(connection.view()); });
    widget->showView(connection.view());
    return widget;
}

ui::Page* pageOf(Connection& connection, const char* name, const QString& whenEmpty, Paragraphs (*text)(const View&),
                 bool follow = false) {
    auto* page = ui::named(new ui::Page(whenEmpty), name);
    page->setSpacing(4);
    const auto write = [&connection, page, text, follow] { page->write(text(connection.view()), follow); };
    QObject::connect(&connection, &Connection::viewChanged, page, write);
    write();
    return page;
}

Paragraphs secretsText(const View& view) {
    Paragraphs text;
    if (view.cup) addItems(text, view, QObject::tr("Your secrets"), view.cup->secrets);
    return text;
}

Paragraphs rulesText(const View& view) {
    Paragraphs text;
    if (view.cup) addItems(text, view, {}, view.cup->notes);
    return text;
}

Paragraphs journalText(const View& view) {
    Paragraphs text;
    for (const EntryView& entry : view.journal) text.push_back({qs(when(entry.time)), qs(entry.text)});
    return text;
}

Paragraphs cardText(const View& view) {
    Paragraphs text = secretsText(view);
    std::ranges::move(tracksText(view), std::back_inserter(text));
    if (view.cup) addItems(text, view, QObject::tr("How it is won"), view.cup->notes);
    return text;
}

}  // namespace

QWidget* cupDesk(Connection& connection) {
    QBoxLayout* own = ui::column(
        {ui::title(QObject::tr("Your choices"), 20),
         ui::scrolling(ui::boxed(ui::column({new PromptList(connection), nullptr}))),
         pageOf(connection, "cup-secrets", QObject::tr("What you choose in secret is kept here."), secretsText)});
    own->setStretch(1, 3);
    own->setStretch(2, 1);
    auto* tabs = ui::named(new QTabWidget, "cup-tabs");
    tabs->addTab(pageOf(connection, "due", QObject::tr("Nobody else is due."), tracksText),
                 QObject::tr("&Tracks and arrivals"));
    tabs->addTab(pageOf(connection, "standing", {}, standingText), QObject::tr("&Score"));
    tabs->addTab(pageOf(connection, "cup-rules", {}, rulesText), QObject::tr("R&ules"));
    tabs->addTab(pageOf(connection, "cup-journal", QObject::tr("Rolls, arrivals and your own choices are noted here."),
                        journalText, true),
                 QObject::tr("&Journal"));
    QBoxLayout* body = ui::row({ui::boxed(own), following(connection, new ChitPanel), tabs});
    for (int part = 0; part < body->count(); ++part) body->setStretch(part, 1);
    body->setSpacing(12);
    return ui::boxed(ui::column({following(connection, new TurnTrack), ui::boxed(body)}));
}

QWidget* goalsPanel(Connection& connection) {
    auto* prompts = new PromptList(connection);
    QWidget* choices = ui::scrolling(ui::boxed(ui::column({prompts, nullptr})));
    const auto show = [&connection, choices] {
        choices->setHidden(!connection.view().cup || connection.view().cup->prompts.empty());
    };
    QBoxLayout* all = ui::column({choices, pageOf(connection, "card", {}, cardText)});
    all->setStretch(0, 1);
    all->setStretch(1, 1);
    QWidget* panel = ui::boxed(all);
    QObject::connect(&connection, &Connection::viewChanged, choices, show);
    show();
    return panel;
}

}  // namespace estafette
