#include "referee-app/tables/tactical_room.h"

#include <QBoxLayout>

#include "player-app/kit/widgets/qt_text.h"

namespace estafette {

TacticalRoom::TacticalRoom(Umpire& umpire, std::shared_ptr<const Ground> ground)
    : umpire_(umpire), ground_(std::move(ground)), bar_(ui::named(new QTabBar, "sectors")),
      shortages_(ui::named(ui::warning(), "room-shortages")), urgent_(ui::named(ui::warning(), "room-urgent")),
      pages_(new QStackedWidget) {
    bar_->setExpanding(false);
    QBoxLayout* top = ui::row({ui::button(tr("Back to the &map"), "back-to-map", [this] { emit left(); }), bar_});
    top->setStretch(1, 1);
    QBoxLayout* all = ui::column({ui::boxed(top), pages_, shortages_, urgent_});
    all->setStretch(1, 1);
    all->setSpacing(2);
    all->setContentsMargins(8, 4, 8, 6);
    setLayout(all);
    connect(bar_, &QTabBar::currentChanged, this, &TacticalRoom::showCurrent);
    connect(&umpire, &Umpire::changed, this, [this] {
        if (isVisible() && revision_ != umpire_.revision()) refresh();
    });
}

void TacticalRoom::showUrgent(const QString& text) {
    ui::say(urgent_, text.isEmpty() ? text : tr("%1 Your list is beside the map.").arg(text));
}

void TacticalRoom::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void TacticalRoom::visit(const BattleId& battle, int sector) {
    refresh();
    bar_->setCurrentIndex(static_cast<int>(std::ranges::find(keys_, Key{battle, sector}) - keys_.begin()));
}

void TacticalRoom::refresh() {
    revision_ = umpire_.revision();
    const QSignalBlocker quiet(bar_);
    const Key current = keys_.empty() ? Key{} : keys_.at(bar_->currentIndex());
    keys_.clear();
    std::ptrdiff_t most = -1;
    for (const BattleView& battle : umpire_.view().battles) {
        for (const SectorView& sector : battle.sectors) {
            const int index = static_cast<int>(keys_.size());
            keys_.emplace_back(battle.id, sector.number.value_or(0));
            if (index == bar_->count()) bar_->addTab({});
            bar_->setTabText(index, asCaption(qs(sector.name + ", " + clockText(sector.time.value_or(Time{})))));
            bar_->setTabToolTip(index, asHtml(qs(sector.state)));
            const std::ptrdiff_t present = keys_.back() == current ? PTRDIFF_MAX : unitsOnTable(sector);
            if (present > most) bar_->setCurrentIndex(index);
            most = std::max(most, present);
        }
    }
    while (bar_->count() > std::ssize(keys_)) bar_->removeTab(bar_->count() - 1);
    std::erase_if(opened_, [this](const auto& entry) {
        const bool over = std::ranges::count(keys_, entry.first) == 0;
        if (over) entry.second->deleteLater();
        return over;
    });
    QStringList lines;
    for (const std::string& line : umpire_.view().shortages) lines.append(qs(line));
    ui::say(shortages_, lines.join(' '));
    showCurrent();
    if (keys_.empty()) emit left();
}

void TacticalRoom::showCurrent() {
    if (keys_.empty()) return;
    const Key key = keys_.at(bar_->currentIndex());
    if (!opened_.contains(key)) {
        pages_->addWidget(opened_[key] = new TablePage({umpire_, ground_, key.first, key.second}));
        connect(opened_.at(key), &TablePage::left, this, &TacticalRoom::left);
    }
    opened_.at(key)->refresh();
    pages_->setCurrentWidget(opened_.at(key));
}

}  // namespace estafette
