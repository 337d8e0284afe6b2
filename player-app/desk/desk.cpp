#include "player-app/desk/desk.h"

#include <QBoxLayout>
#include <QMenu>
#include <QShortcut>
#include <QSplitter>
#include <QTabBar>

#include "core/seat/knowledge/brief.h"
#include "player-app/desk/cup/cup_desk.h"
#include "player-app/desk/plan_dialog.h"
#include "player-app/desk/roster_panel.h"
#include "player-app/kit/widgets/countdown.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/staff_lists.h"

namespace estafette {

Desk::Desk(Connection& connection)
    : connection_(connection), clock_(new ClockBar), general_(ui::title({}, 21)),
      ready_(ui::mainButton({}, "ready", [this] { declareReady(); })), news_(ui::named(ui::banner(), "news")),
      map_(new MapWidget(connection.ground())), plan_(ui::named(new PlanWidget(connection.ground()), "my-plan")),
      ground_(new QStackedWidget), tabs_(ui::named(new QTabWidget, "desk-tabs")),
      battle_(new BattlePanel(connection, *plan_)), orders_(new OrdersPanel(connection, *map_)),
      letters_(new LettersPanel(connection)), staff_(new StaffPanel(connection)),
      briefing_(ui::named(new ui::Page(tr("You have no written briefing. Ask the umpire.")), "briefing")),
      journal_(
          ui::named(new ui::Page(tr("What your troops see and do is noted here as turns are played.")), "journal")) {
    ready_->setCheckable(true);
    ready_->setToolTip(tr("Tell the umpire that your orders are written"));
    addTabs();
    auto* split = new QSplitter;
    ground_->addWidget(map_);
    ground_->addWidget(plan_);
    QBoxLayout* left = ui::column({ground_, news_});
    left->setStretch(0, 1);
    split->addWidget(ui::boxed(left));
    split->addWidget(tabs_);
    split->setChildrenCollapsible(false);
    split->setStretchFactor(0, 1);
    split->setSizes({900, 430});
    QBoxLayout* top = ui::row(
        {clock_, new Countdown([&connection] { return connection.secondsLeft(); }, 16), general_, staffHelp(), ready_});
    top->setStretch(0, 1);
    top->setSpacing(16);
    QBoxLayout* all = ui::column({ui::boxed(top), split});
    all->setStretch(1, 1);
    all->setContentsMargins(8, 4, 8, 8);
    setLayout(all);
    if (connection.view().has(Capability::cup)) {
        split->hide();
        all->addWidget(cupDesk(connection), 1);
    }

    connect(map_, &MapWidget::pawnClicked, this, [this](const PawnId& pawn, Qt::KeyboardModifiers keys) {
        if (!connection_.view().has(Capability::marches)) return;
        tabs_->setCurrentWidget(orders_);
        keys.testFlag(Qt::ControlModifier) ? orders_->chooseToo(pawn) : orders_->choose(pawn);
    });
    connect(map_, &MapWidget::groundClicked, this, [this](const Target& target, Qt::KeyboardModifiers keys) {
        staff_->aim(target);
        const bool onTheWay = keys.testFlag(Qt::ShiftModifier);
        if (!letters_->aim(target, onTheWay) && orders_->isVisible()) orders_->aim(target, onTheWay);
    });
    connect(&connection, &Connection::viewChanged, this, &Desk::showView);
    connect(orders_, &OrdersPanel::statesChanged, this, &Desk::showReadiness);
    connect(&connection, &Connection::refusedUnseen, this, &Desk::showRefusal);
    QTimer::singleShot(0, this, &Desk::showRefusal);
    connect(battle_, &BattlePanel::changed, this, &Desk::showBattle);
    connect(battle_, &BattlePanel::called, this, &Desk::goToBattle);
    connect(tabs_, &QTabWidget::currentChanged, this, &Desk::showBattle);
    showView();
    showBattle();
    if (battle_->hasSheet()) goToBattle();
}

QPushButton* Desk::staffHelp() {
    auto* button = ui::named(new QPushButton(tr("Ask the staff")), "staff-help");
    button->setMenu(new QMenu(button));
    button->menu()->addAction(tr("Draft a &plan…"), this, [this] {
        showStaffPlan(connection_, this, [this](const PawnId& pawn) {
            tabs_->setCurrentWidget(orders_);
            orders_->choose(pawn);
        });
    });
    button->menu()->addAction(tr("&Let the staff play my seat"), this, [this] { handToStaff(true); });
    button->menu()->actions().front()->setVisible(!connection_.view().has(Capability::cup));
    return button;
}

void Desk::handToStaff(bool automated) {
    connection_.give(Node::table({{"do", "automate"}, {"automated", automated}}), this);
}

void Desk::showCatchUp() {
    if (isUnderWay(connection_.view())) tabs_->setCurrentWidget(briefing_);
}

void Desk::showBattle() {
    if (!battle_->hasSheet() && tabs_->currentWidget() == battle_)
        tabs_->setCurrentWidget(connection_.view().verdict ? static_cast<QWidget*>(briefing_) : orders_);
    tabs_->setTabVisible(tabs_->indexOf(battle_), battle_->hasSheet());
    ground_->setCurrentIndex(tabs_->currentWidget() == battle_ && battle_->hasPlan() ? 1 : 0);
}

/// Not from under the hands of someone who is typing.
void Desk::goToBattle() {
    const QWidget* focus = focusWidget();
    const bool typing = focus && focus->isVisible() && focus->inherits("QPlainTextEdit");
    if (!typing) tabs_->setCurrentWidget(battle_);
}

void Desk::addTabs() {
    tabs_->addTab(orders_, tr("&Orders"));
    tabs_->addTab(letters_, {});
    tabs_->addTab(new RosterPanel(connection_), tr("Rost&er"));
    tabs_->addTab(staff_, tr("Sta&ff"));
    tabs_->addTab(briefing_, tr("&Briefing"));
    tabs_->addTab(journal_, tr("&Journal"));
    tabs_->addTab(battle_, tr("Battle"));
    if (const auto& cup = connection_.view().cup; cup && cup->onMap)
        tabs_->addTab(goalsPanel(connection_), tr("&Goals"));
    tabs_->tabBar()->setTabTextColor(tabs_->indexOf(battle_), theme::warning);
    tabs_->setUsesScrollButtons(false);
    tabs_->setTabVisible(tabs_->indexOf(orders_), connection_.view().has(Capability::marches));
    for (int i = 0; i < tabs_->count(); ++i) {
        new QShortcut(QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + i)), this, [this, i] {
            if (!tabs_->isTabVisible(i)) return;
            tabs_->setCurrentIndex(i);
            tabs_->currentWidget()->setFocus(Qt::ShortcutFocusReason);
        });
    }
    const auto countUnread = [this] {
        const int unread = letters_->unread();
        tabs_->setTabText(tabs_->indexOf(letters_), unread > 0 ? tr("&Letters (%1)").arg(unread) : tr("&Letters"));
    };
    connect(letters_, &LettersPanel::unreadChanged, this, countUnread);
    countUnread();
    if (connection_.view().outbox.empty() && !connection_.view().briefing.empty()) tabs_->setCurrentWidget(briefing_);
}

void Desk::showView() {
    const View& view = connection_.view();
    clock_->showView(view);
    map_->showView(view);
    if (const GeneralView* self = view.findGeneral(view.seat)) general_->setText(titleOf(*self));
    showReadiness();
    if (view.has(Capability::cup)) return;

    showBriefing();
    std::vector<ui::Page::Paragraph> journal;
    journal.reserve(view.journal.size());
    for (const EntryView& entry : view.journal) journal.push_back({qs(when(entry.time)), qs(entry.text)});
    journal_->write(journal, true);
    ui::say(news_, newsDesk_.headlines(view));
}

/// Neither he nor the umpire is to think him ready while an order of his has not gone.
void Desk::showReadiness() {
    const View& view = connection_.view();
    const bool automated = !view.sheets.empty() && view.sheets.front().automated;
    const bool declared = !view.sheets.empty() && view.sheets.front().ready;
    const bool unsent = !automated && !orders_->pawnsWithUnsentOrders().isEmpty();
    const bool retracting = declared && unsent && !view.over && connection_.isPlayers();
    if (retracting && retracted_ != view.time)
        connection_.ask(Node::table({{"do", "ready"}, {"ready", false}}), this, [](const Node&) {});
    retracted_ = retracting ? std::optional(view.time) : std::nullopt;
    const bool ready = declared && !unsent && !orders_->hasOrdersWaiting();
    ready_->setChecked(ready);
    ready_->setText(ready ? tr("&Ready: waiting for the umpire") : tr("I am &ready"));
    if (automated) ready_->setText(tr("The staff play: take the seat bac&k"));
    if (view.over) ready_->setText(tr("It is over"));
    ready_->setEnabled(!view.over);
    ready_->setHidden(view.has(Capability::cup) && !automated);
}

void Desk::showRefusal() {
    const QString why = qs(connection_.drafts()[Connection::refusalKey].text);
    if (why.isEmpty()) return;
    connection_.keepDraft(Connection::refusalKey, {});
    ui::complain(this, tr("A command that you gave earlier has been refused. %1").arg(why));
}

void Desk::showBriefing() {
    const View& view = connection_.view();
    std::vector<ui::Page::Paragraph> text;
    if (view.verdict) {
        text = scoreText(*view.verdict, view.has(Capability::marches));
        text.insert(text.begin(), {qs(view.verdict->text), {}});
    } else if (isUnderWay(view)) {
        for (const BriefItem& item : catchUpBrief(view)) text.push_back({qs(item.lead), '\n' + qs(item.text)});
        if (!view.briefing.empty()) text.push_back({tr("Your briefing at the start."), {}});
    }
    for (const QString& paragraph : qs(view.briefing).split("\n\n", Qt::SkipEmptyParts))
        text.push_back({{}, paragraph});
    QStringList terms{qs(view.terms)};
    QStringList places;
    for (const LandmarkView& landmark : view.landmarks) {
        (landmark.kind == LandmarkKind::objective || landmark.kind == LandmarkKind::exit ? terms : places)
            .append(qs(landmark.text));
    }
    if (view.has(Capability::marches)) text.push_back({tr("Victory."), terms.join('\n')});
    if (!view.variants.empty()) text.push_back({tr("Variants."), qs(view.variants)});
    if (!places.isEmpty()) text.push_back({tr("Fortresses and depots."), places.join('\n'), theme::faintInk});
    briefing_->write(text);
}

void Desk::declareReady() {
    const bool ready = ready_->isChecked();
    ready_->setChecked(!ready);  // The host's view says when it has changed.
    if (connection_.view().sheets.front().automated) return handToStaff(false);
    const auto declare = [this, ready, asked = connection_.view().time] {
        if (asked != connection_.view().time) return;  // The umpire has played on while the question was open.
        if (ready) orders_->discardUnsentOrders();
        connection_.give(Node::table({{"do", "ready"}, {"ready", ready}}), this);
    };
    const QStringList unsent = orders_->pawnsWithUnsentOrders();
    if (ready && !unsent.isEmpty()) {
        ui::confirm(this, tr("You have not sent your order to: %1.").arg(unsent.join(", ")),
                    tr("Discard it, and be ready"), declare);
    } else {
        declare();
    }
}

}  // namespace estafette
