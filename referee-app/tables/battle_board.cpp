#include "referee-app/tables/battle_board.h"

#include <QGridLayout>

#include <QBoxLayout>
#include "core/umpire/battle/tactical_system.h"
#include "player-app/kit/sheets/troop_list.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"
#include "referee-app/rulings/rulings.h"
#include "referee-app/tables/table_dialogs.h"

namespace estafette {
namespace {

QStringList boardCells(const View& view, const SectorView& sector) {
    QStringList players;
    for (const ContingentView& one : sector.contingents) {
        players.append(qs(view.findGeneral(one.seat)->name));
        if (!one.lentTo.empty()) players.append(qs(one.lentTo));
    }
    players.removeDuplicates();
    const std::string table = sector.table.value_or(ClubTable{}).name;
    return {qs(sector.name), table.empty() ? capitalised(qs(describe(sector.method))) : qs(table),
            tableTime(view.clock, sector.time.value_or(view.time)),
            qs(sector.play && sector.play->objection.empty() && !sector.play->waiting.empty()
                   ? sector.state + ". " + sector.play->waiting
                   : sector.state),
            players.join(", ")};
}

}  // namespace

BattleBoard::BattleBoard(Umpire& umpire, std::shared_ptr<const Ground> ground)
    : umpire_(umpire), ground_(std::move(ground)),
      list_(ui::named(new ui::List({tr("Battle"), tr("Table"), tr("Its clock"), tr("State"), tr("Players")},
                                   tr("No battle is open. One opens here when two enemy pawns meet.")),
                      "battles")),
      shortages_(ui::named(ui::warning(), "shortages")),
      visit_(
          ui::button(tr("Go to its table"), "visit", [this] { emit visited(current().battleId, current().number); })),
      settle_(ui::button(tr("Settle quickly…"), "board-settle", [this] { askSettlement(current(), this); })),
      result_(ui::button(tr("Enter the result…"), "enter-result", [this] { askResult(current(), this); })),
      story_(ui::button(tr("Its story…"), "story", [this] { showAccount(umpire_, this, current().battleId); })) {
    QPushButton* amend = ui::button(tr("Amend its result…"), "amend-result",
                                    [this] { askAmendedResult(umpire_, current().battleId, window()); });
    setLayout(ui::column({shortages_, list_, ui::boxed(ui::row({visit_, settle_, result_, story_, amend, nullptr}))}));
    layout()->setContentsMargins(0, 0, 0, 2);
    layout()->setSpacing(2);
    connect(list_, &QTreeWidget::itemActivated, this, [this] { (visit_->isEnabled() ? visit_ : story_)->click(); });
    connect(list_, &QTreeWidget::currentItemChanged, this, &BattleBoard::enableButtons);
    connect(list_, &QTreeWidget::itemClicked, this, [this] {
        if (const SectorView* sector = current().sector(); sector && sector->frame) emit chosen(sector->frame->centre);
    });
    connect(&umpire, &Umpire::changed, this, &BattleBoard::fill);
    fill();
}

Table BattleBoard::current() const {
    const QString key = list_->currentKey();
    return {umpire_, ground_, {key.section(' ', 0, 0).toStdString()}, key.section(' ', 1).toInt()};
}

void BattleBoard::fill() {
    const View& view = umpire_.view();
    list_->refill([&] {
        for (const BattleView& battle : view.battles) {
            for (const SectorView& sector : battle.sectors) {
                QTreeWidgetItem* row =
                    list_->add(qs(battle.id.text) + ' ' + qs(sector.number.value_or(0)), boardCells(view, sector));
                if (battle.waiting == true && sector.time < sector.until) row->setForeground(3, theme::warning);
            }
        }
        for (const BattleReport& report : view.fought)
            list_->add(qs(report.id.text), {qs(report.name), tr("Over"), qs(when(report.opened)), qs(report.outcome)});
    });
    list_->fitColumns();
    list_->setColumnWidth(3, 360);
    if (!list_->currentItem()) list_->setCurrentItem(list_->topLevelItem(0));
    QStringList lines;
    for (const std::string& line : view.shortages) lines.append(qs(line));
    ui::say(shortages_, lines.join(' '));
    enableButtons();
}

void BattleBoard::enableButtons() {
    const SectorView* sector = current().sector();
    for (QPushButton* button : {visit_, result_}) button->setEnabled(sector != nullptr);
    settle_->setEnabled(sector && sector->time < sector->until);
    story_->setEnabled(list_->currentItem() != nullptr);
}

}  // namespace estafette
