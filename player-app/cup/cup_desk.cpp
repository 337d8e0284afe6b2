#include "player-app/cup/cup_desk.h"

#include <QBoxLayout>
#include <QTabWidget>

#include "player-app/common/qt_text.h"
#include "player-app/common/widgets.h"
#include "player-app/cup/chit_panel.h"
#include "player-app/cup/cup_text.h"
#include "player-app/cup/prompt_list.h"
#include "player-app/cup/turn_track.h"

namespace estafette {
namespace {

template <class Widget>
Widget* following(Link& link, Widget* widget) {
    QObject::connect(&link, &Link::viewChanged, widget, [&link, widget] { widget->showView(link.view()); });
    widget->showView(link.view());
    return widget;
}

ui::Page* pageOf(Link& link, const char* name, const QString& whenEmpty, Paragraphs (*text)(const View&),
                 bool follow = false) {
    auto* page = ui::named(new ui::Page(whenEmpty), name);
    page->setSpacing(4);
    const auto write = [&link, page, text, follow] { page->write(text(link.view()), follow); };
    QObject::connect(&link, &Link::viewChanged, page, write);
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

QWidget* cupDesk(Link& link) {
    QBoxLayout* own =
        ui::column({ui::title(QObject::tr("Your choices"), 20),
                    ui::scrolling(ui::boxed(ui::column({new PromptList(link), nullptr}))),
                    pageOf(link, "cup-secrets", QObject::tr("What you choose in secret is kept here."), secretsText)});
    own->setStretch(1, 3);
    own->setStretch(2, 1);
    auto* tabs = ui::named(new QTabWidget, "cup-tabs");
    tabs->addTab(pageOf(link, "due", QObject::tr("Nobody else is due."), tracksText),
                 QObject::tr("&Tracks and arrivals"));
    tabs->addTab(pageOf(link, "standing", {}, standingText), QObject::tr("&Score"));
    tabs->addTab(pageOf(link, "cup-rules", {}, rulesText), QObject::tr("R&ules"));
    tabs->addTab(pageOf(link, "cup-journal", QObject::tr("Rolls, arrivals and your own choices are noted here."),
                        journalText, true),
                 QObject::tr("&Journal"));
    QBoxLayout* body = ui::row({ui::boxed(own), following(link, new ChitPanel), tabs});
    for (int part = 0; part < body->count(); ++part) body->setStretch(part, 1);
    body->setSpacing(12);
    return ui::boxed(ui::column({following(link, new TurnTrack), ui::boxed(body)}));
}

QWidget* goalsPanel(Link& link) {
    auto* prompts = new PromptList(link);
    QWidget* choices = ui::scrolling(ui::boxed(ui::column({prompts, nullptr})));
    const auto show = [&link, choices] { choices->setHidden(!link.view().cup || link.view().cup->prompts.empty()); };
    QBoxLayout* all = ui::column({choices, pageOf(link, "card", {}, cardText)});
    all->setStretch(0, 1);
    all->setStretch(1, 1);
    QWidget* panel = ui::boxed(all);
    QObject::connect(&link, &Link::viewChanged, choices, show);
    show();
    return panel;
}

}  // namespace estafette
