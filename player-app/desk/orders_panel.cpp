#include "player-app/desk/orders_panel.h"

#include <QBoxLayout>
#include <QSplitter>

#include "core/seat/knowledge/targets.h"
#include "player-app/desk/stance_buttons.h"
#include "player-app/desk/writing_dialog.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"

namespace estafette {

OrdersPanel::OrdersPanel(Connection& connection, MapWidget& map)
    : connection_(connection), map_(map),
      pawns_(ui::named(
          new ui::List({tr("Pawn"), tr("Doing")}, tr("You have no troops in hand. Command through the Letters tab.")),
          "pawns")),
      about_(ui::named(ui::paragraph(), "about-pawn")),
      engaged_(stanceButtons(stances_, "", [this](Stance stance) { takeStance(stance); })),
      editor_(new OrderEditor(connection)) {
    QBoxLayout* below = ui::column({about_, engaged_, editor_});
    below->setStretch(2, 1);
    below->setAlignment(about_, Qt::AlignTop);
    auto* split = new QSplitter(Qt::Vertical);
    QPushButton* write =
        ui::button(tr("&Write orders…"), "write-orders", [this] { askWrittenOrders(connection_, this); });
    write->setToolTip(tr("Type them in your own words, with any conditions"));
    QBoxLayout* above = ui::column({pawns_, ui::boxed(ui::row({nullptr, write}))});
    above->setSpacing(2);
    split->addWidget(ui::boxed(above));
    split->addWidget(ui::boxed(below));
    split->setChildrenCollapsible(false);
    split->setSizes({165, 450});
    setLayout(ui::column({split}));
    layout()->setContentsMargins(6, 6, 6, 6);
    setFocusProxy(pawns_);

    pawns_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(pawns_, &QTreeWidget::itemSelectionChanged, this, [this] {
        std::set<PawnId> chosen;
        for (const QTreeWidgetItem* item : pawns_->selectedItems())
            chosen.insert({ui::List::keyOf(item).toStdString()});
        if (!chosen.contains(pawn_) && !chosen.empty()) choose(*chosen.begin());
        companions_ = chosen;
        showCompanions();
    });
    connect(editor_, &OrderEditor::previewed, &map, &MapWidget::showDraft);
    connect(editor_, &OrderEditor::draftsChanged, this, &OrdersPanel::listPawns, Qt::QueuedConnection);
    connect(&connection, &Connection::viewChanged, this, [this] {
        if (pawn_ && !connection_.view().findPawn(pawn_)) choose({});
        listPawns();
        showPawn();
    });
    listPawns();
    showPawn();
}

void OrdersPanel::takeStance(Stance stance) {
    connection_.give(stanceCommand(pawn_, stance), this, [this] { showPawn(); });
}

void OrdersPanel::choose(const PawnId& pawn) {
    pawn_ = pawn;
    companions_.clear();
    const QSignalBlocker quiet(pawns_);
    pawns_->choose(qs(pawn.text));
    map_.select(pawn);
    if (const PawnView* chosen = connection_.view().findPawn(pawn)) map_.reveal({chosen->x, chosen->y});
    editor_->open(pawn);
    showCompanions();
    showPawn();
}

void OrdersPanel::chooseToo(const PawnId& pawn) {
    if (!pawn_) return choose(pawn);
    if (companions_.erase(pawn) == 0) companions_.insert(pawn);
    showCompanions();
}

void OrdersPanel::showCompanions() {
    std::erase_if(companions_, [this](const PawnId& id) { return id == pawn_ || !connection_.view().findPawn(id); });
    const QSignalBlocker quiet(pawns_);
    for (int i = 0; i < pawns_->topLevelItemCount(); ++i) {
        const PawnId id{ui::List::keyOf(pawns_->topLevelItem(i)).toStdString()};
        pawns_->topLevelItem(i)->setSelected(id == pawn_ || companions_.contains(id));
    }
    editor_->setCompanions({companions_.begin(), companions_.end()});
}

void OrdersPanel::aim(const Target& target, bool onTheWay) {
    if (pawn_ && editor_->isEnabled()) editor_->aim(target, onTheWay);
}

QStringList OrdersPanel::pawnsWithUnsentOrders() const {
    QStringList names;
    for (const PawnView& pawn : connection_.view().pawns) {
        if (isUnsent(pawn.id)) names.append(qs(pawn.name));
    }
    return names;
}

bool OrdersPanel::isUnsent(const PawnId& pawn) const {
    return editor_->hasDraft(pawn) && connection_.stateOfOrder(pawn) != Connection::OrderState::waiting;
}

bool OrdersPanel::hasOrdersWaiting() const {
    return std::ranges::any_of(connection_.view().pawns, [this](const PawnView& pawn) {
        return connection_.stateOfOrder(pawn.id) == Connection::OrderState::waiting;
    });
}

void OrdersPanel::discardUnsentOrders() {
    for (const PawnView& pawn : connection_.view().pawns) {
        if (isUnsent(pawn.id)) editor_->discard(pawn.id);
    }
}

void OrdersPanel::listPawns() {
    pawns_->refill([this] {
        for (const PawnView& pawn : connection_.view().pawns) {
            using enum Connection::OrderState;
            const Connection::OrderState state = connection_.stateOfOrder(pawn.id);
            const QString doing = pawn.awaited.empty() || pawn.engaged ? qs(pawn.doing) : tr("A courier is on his way");
            const std::map<Connection::OrderState, QString> words{{none, doing},
                                                                  {unsent, tr("Order not sent yet")},
                                                                  {waiting, tr("Order waiting to go")},
                                                                  {refused, tr("Order refused")},
                                                                  {sent, tr("Order sent. %1").arg(doing)}};
            QTreeWidgetItem* item = pawns_->add(qs(pawn.id.text), {qs(pawn.name), words.at(state)});
            if ((state != none && state != sent) || pawn.engaged) item->setForeground(1, theme::warning);
        }
    });
    pawns_->setColumnWidth(0, 190);
    showCompanions();
    emit statesChanged();
}

void OrdersPanel::showPawn() {
    const View& view = connection_.view();
    const PawnView* pawn = view.findPawn(pawn_);
    editor_->setVisible(pawn && !view.over);
    engaged_->setVisible(pawn && pawn->engaged && !view.over);
    if (!pawn) {
        about_->setText(view.pawns.empty()
                            ? QString()
                            : tr("To give an order, click one of your pawns, here or on the map, and "
                                 "then click where it should go. Ctrl-click others to give them the same order."));
        return;
    }
    QStringList lines{tr("%1, at %2: %3. %4, %5.")
                          .arg(qs(pawn->name), qs(pawn->where), qs(pawn->strength), capitalised(qs(pawn->condition)),
                               qs(pawn->supply))};
    if (pawn->engaged) lines.append(qs(pawn->doing));
    if (!pawn->order.empty()) lines.append(tr("Its order: %1.").arg(qs(pawn->order)));
    if (!pawn->awaited.empty()) lines.append(qs(pawn->awaited) + '.');
    about_->setText(lines.join('\n'));
    for (const auto& [stance, button] : stances_) button->setChecked(stance == pawn->stance);
}

}  // namespace estafette
