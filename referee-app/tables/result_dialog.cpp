#include <QHeaderView>
#include <QSpinBox>

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QFormLayout>
#include "core/seat/knowledge/targets.h"
#include "core/umpire/turn/club_night.h"
#include "player-app/kit/sheets/plan_widget.h"
#include "player-app/kit/sheets/troop_list.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"
#include "referee-app/tables/table_dialogs.h"
#include "referee-app/umpire/command_dialog.h"

namespace estafette {
namespace {

/// No side's id has a space.
constexpr const char* drawKey = "a draw";
constexpr const char* foughtKey = "fought on";
/// A longer list starts with its pawns folded.
constexpr std::size_t fewUnits = 16;

class ResultSheet : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ResultSheet)

public:
    ResultSheet(CommandDialog& dialog, const Table& table, std::optional<Time> ended)
        : QObject(&dialog), table_(table), measure_(ui::choice("measure")),
          units_(ui::named(new ui::List({tr("Unit"), tr("Has"), tr("Lost"), tr("Only tired"), tr("Shots left")}, {}),
                           "result-units")),
          holds_(ui::choice("holds")), ended_(ui::choice("result-hour")),
          pursuit_(new QCheckBox(tr("The loser is &pursued (untick if that was played on the table)"))) {
        if (const auto& own = table.umpire.campaign().host().rules().table) points_ = capitalised(phrase(own->points));
        ui::offer(measure_,
                  {{tr("BP"), "bp"},
                   {points_.isEmpty() ? tr("Stands: a battalion, a battery or two squadrons") : points_, "stands"}});
        if (const BattleView* whole = table.battle();
            table.sector() ? !table.sector()->assisted
                           : whole && std::ranges::none_of(whole->sectors, &SectorView::assisted))
            ui::choose(measure_, "stands");
        ui::Choices holders{{tr("Nobody yet: only book these losses"), {}},
                            {tr("Nobody yet, and this TO is fought"), foughtKey}};
        auto* foot = new QFormLayout;
        for (const Side& side : table.sides()) {
            holders.emplace_back(qs(side.name), qs(side.id.text));
            listSide(side, *foot);
        }
        holders.emplace_back(tr("Neither: it is over, and a draw"), drawKey);
        ui::offer(holds_, holders);
        pursuit_->setChecked(true);
        foot->addRow(tr("Who &holds the field?"), holds_);
        foot->addRow(tr("The fighting &ended at"), ended_);
        offerHours(ended);
        foot->setRowVisible(ended_, ended_->count() > 1);
        foot->addRow(pursuit_);
        if (!points_.isEmpty())
            foot->addRow(
                ui::hint(tr("The map counts in BP. A unit loses the same share of those as of its %1.").arg(points_)));
        for (QComboBox* box : {holds_, ended_})
            connect(box, &QComboBox::currentIndexChanged, this, &ResultSheet::showEnding);
        showEnding();
        units_->setColumnHidden(4,
                                std::ranges::all_of(lines_, [](const Entry& line) { return line.troop.boxes == 0; }));
        units_->setRootIsDecorated(true);
        units_->setIndentation(14);
        if (lines_.size() > fewUnits) units_->collapseAll();
        units_->setExpandsOnDoubleClick(false);
        connect(units_, &QTreeWidget::itemClicked, this,
                [](QTreeWidgetItem* item) { item->setExpanded(!item->isExpanded()); });
        units_->header()->setStretchLastSection(false);
        units_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        units_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        units_->setMinimumSize(600, 320);
        QBoxLayout* halves = ui::row({ui::boxed(
            ui::column({ui::boxed(ui::row({ui::label(tr("Losses are in")), measure_})), units_, ui::boxed(foot)}))});
        if (table.sector()) halves->addWidget(finalPositions(), 1);
        dialog.form().addRow(halves);
        connect(measure_, &QComboBox::currentIndexChanged, this, &ResultSheet::showMeasure);
        showMeasure();
    }

    [[nodiscard]] Node command() const {
        Node lost = Node::table();
        Node shots = Node::table();
        Node tired = Node::table();
        for (const Entry& line : lines_) {
            if (line.row->parent()->isHidden()) continue;
            const int count = line.lost->value();
            if (count > 0) lost.set(line.troop.name, count);
            if (line.tired->value() > 0 && !units_->isColumnHidden(3)) tired.set(line.troop.name, line.tired->value());
            if (line.shots->value() != line.troop.ammunition) shots.set(line.troop.name, line.shots->value());
        }
        Node positions = positions_;
        for (const Entry& line : lines_) {
            for (const std::string& key : line.row->parent()->isHidden() ? std::vector{line.pawn.text, line.troop.name}
                                                                         : std::vector<std::string>{})
                positions.erase(key);
        }
        Node totals = Node::table();
        for (const auto& [side, total] : totals_) {
            if (total.counted->value() >= 0) totals.set(side.text, total.counted->value());
        }
        Node made = table_.sectorCommand("losses")
                        .set(inStands() ? "stands" : "lost", lost)
                        .set(inStands() ? "total_stands" : "total_bp", totals)
                        .set("ammunition", shots)
                        .set("fatigue", tired)
                        .set("positions", positions);
        if (holds_->currentIndex() == 0) return made;
        if (const auto hour = earlierHour()) made.set("ended", isoText(*hour));
        return made.set("do", "result")
            .set("pursuit", pursuit_->isChecked())
            .set("draw", ui::chosen(holds_) == drawKey)
            .set("holds", hasWinner() ? Node(ui::chosen(holds_)) : Node());
    }

private:
    struct Entry {
        SideId side;
        PawnId pawn;
        TroopView troop;
        QTreeWidgetItem* row;
        QSpinBox* lost;
        QSpinBox* tired;
        QSpinBox* shots;
    };
    struct Total {
        QLabel* sum;
        QSpinBox* counted;
    };

    [[nodiscard]] bool hasWinner() const { return holds_->currentIndex() > 1 && ui::chosen(holds_) != drawKey; }
    /// When it ended, if it has, and the map has been played past that.
    [[nodiscard]] std::optional<Time> earlierHour() const {
        return holds_->currentIndex() > 1 && ended_->currentIndex() + 1 < ended_->count()
                   ? parseTime(ui::chosen(ended_))
                   : std::nullopt;
    }
    [[nodiscard]] bool inStands() const { return ui::chosen(measure_) == "stands"; }

    [[nodiscard]] const Battle* battle() const {
        return table_.umpire.campaign().host().world().findBattle(table_.battleId);
    }

    /// A table that has been played with the program knows its own hour.
    void offerHours(std::optional<Time> given) {
        if (!battle()) return;
        const Host& host = table_.umpire.campaign().host();
        const auto sector = table_.number > 0 ? std::optional(table_.number) : std::nullopt;
        const Time first = earliestEnd(host.world(), host.rules(), *battle(), sector);
        const Time now = host.world().almanac.now;
        for (Time time = first; time <= now; time = host.rules().clock.after(time, 1))
            ended_->addItem(qs(clockText(time)), qs(isoText(time)));
        const bool played = std::ranges::any_of(battle()->sectors, [&](const Sector& one) {
            return one.number == sector.value_or(one.number) && one.handedOut &&
                   (one.isMidTurn() || one.time > battle()->opened);
        });
        ui::choose(ended_, qs(isoText(given.value_or(played ? first : now))));
    }

    /// Those that came up after the fighting had ended were never in it. Losses that have been typed stay in sight.
    void showEnding() {
        pursuit_->setEnabled(hasWinner());
        const auto hour = earlierHour();
        for (const Entry& line : lines_) {
            const bool there = !hour || !battle() || std::ranges::any_of(battle()->troops, [&](const auto& entry) {
                return entry.second.troop.pawn == line.pawn && entry.second.since <= *hour;
            });
            const bool hurt = std::ranges::any_of(
                lines_, [&](const Entry& one) { return one.pawn == line.pawn && one.lost->value() > 0; });
            line.row->parent()->setHidden(!there && !hurt);
        }
        addUp();
    }

    QSpinBox* counter(QTreeWidgetItem* row, int column, int value, int most) {
        auto* box = new QSpinBox;
        box->setRange(0, most);
        box->setValue(value);
        box->setAccessibleName(row->text(0) + ": " + units_->headerItem()->text(column));
        units_->setItemWidget(row, column, box);
        return box;
    }

    /// For a pawn that the players may never have had on this table.
    [[nodiscard]] QString withItsExcuse(const PawnId& pawn, const QString& name) const {
        if (!battle() || !battle()->contingents.contains(pawn)) return name;
        const Contingent& part = battle()->contingents.at(pawn);
        const Sector* sector = battle()->findSector(battle()->sectorOf(pawn));
        if (part.wonAtCost) return tr("%1, from a table that it has won").arg(name);
        if (part.beatenAtCost) return tr("%1, from a table that it has left").arg(name);
        const bool unprinted = sector && !sector->promised.empty() && !sector->promiseOf(pawn);
        return unprinted ? tr("%1, not on the printed sheets").arg(name) : name;
    }

    void listSide(const Side& side, QFormLayout& foot) {
        for (const ContingentView& one : table_.contingents()) {
            if (one.side != side.id) continue;
            QTreeWidgetItem* parent = units_->addHeading(
                qs(one.pawn.text),
                one.troops.size() == 1
                    ? tr("%1 (no. %2)").arg(qs(one.name), numberOf(one.troops.front()))
                    : tr("%1 (nos. %2 to %3)")
                          .arg(qs(one.name), numberOf(one.troops.front()), numberOf(one.troops.back())));
            parent->setText(0, withItsExcuse(one.pawn, parent->text(0)));
            parent->setForeground(0, theme::sideColour(table_.umpire.view().sideIndex(side.id)));
            for (const TroopView& troop : one.troops) {
                QTreeWidgetItem* row = units_->add({}, {numberOf(troop) + "  " + qs(troop.shownName())}, parent);
                lines_.push_back({side.id, one.pawn, troop, row, counter(row, 2, 0, 0), counter(row, 3, 0, troop.bp),
                                  counter(row, 4, troop.ammunition, troop.boxes)});
                lines_.back().lost->setObjectName("lost " + qs(troop.name));
                lines_.back().tired->setToolTip(tr("How many of the BP lost come back at dawn"));
                connect(lines_.back().lost, &QSpinBox::valueChanged, this, &ResultSheet::addUp);
            }
        }
        const Total total = totals_[side.id] = {ui::label(), new QSpinBox};
        total.counted->setObjectName("total " + qs(side.id.text));
        total.counted->setRange(-1, 9999);
        total.counted->setSpecialValueText(tr("not counted"));
        total.counted->setValue(-1);
        foot.addRow(ui::label(qs(side.name)),
                    ui::row({total.sum, nullptr, ui::label(tr("Its own count:")), total.counted}));
    }

    QWidget* finalPositions() {
        auto* plan = ui::named(new PlanWidget(table_.ground), "final-positions");
        plan->setGrip(PlanWidget::Grip::troops);
        plan->setMinimumSize(560, 380);
        plan->showPlan({*table_.sector(), table_.umpire.view().sides, {}});
        connect(plan, &PlanWidget::pawnClicked, plan, [this, plan](const PawnId& pawn) {
            plan->showPlan({plan->plan().sheet, plan->plan().sides, pawn});
            units_->choose(qs(pawn.text));
            units_->expandItem(units_->currentItem());
        });
        connect(units_, &QTreeWidget::currentItemChanged, plan, [this, plan](const QTreeWidgetItem* item) {
            const auto line = std::ranges::find_if(
                lines_, [&](const Entry& one) { return one.row == item || one.row->parent() == item; });
            if (line != lines_.end()) plan->showPlan({plan->plan().sheet, plan->plan().sides, line->pawn});
        });
        connect(plan, &PlanWidget::troopsMoved, this,
                [this](const QString& key, Point to) { positions_.set(key.toStdString(), toNode(Target{{}, to})); });
        connect(plan, &PlanWidget::groundClicked, plan, [plan](Point at) { plan->setDown(at); });
        return ui::boxed(ui::column({plan, ui::hint(tr("Choose a pawn in the list, and click where it ended. You can "
                                                       "also drag it, or one unit with Shift."))}));
    }

    void showMeasure() {
        for (const Entry& line : lines_) {
            const int has = inStands() ? line.troop.otherStands : line.troop.bp;
            line.row->setText(1, qs(has));
            line.lost->setMaximum(has);
        }
        // The club's own rules say what comes back.
        units_->setColumnHidden(3, inStands() && !points_.isEmpty());
        addUp();
    }

    void addUp() {
        for (const auto& [side, total] : totals_) {
            int sum = 0;
            for (const Entry& line : lines_)
                sum += line.side == side && !line.row->parent()->isHidden() ? line.lost->value() : 0;
            total.sum->setText(inStands() && !points_.isEmpty()
                                   ? tr("%1 lost: %2").arg(points_, qs(sum))
                                   : (inStands() ? tr("Stands lost: %1") : tr("BP lost: %1")).arg(sum));
        }
    }

    Table table_;
    QString points_;  ///< What a unit loses under the club's own rules, if it has any.
    QComboBox* measure_;
    ui::List* units_;
    QComboBox* holds_;
    QComboBox* ended_;
    QCheckBox* pursuit_;
    std::vector<Entry> lines_;
    std::map<SideId, Total> totals_;
    Node positions_ = Node::table();
};

}  // namespace

void askResult(const Table& table, QWidget* parent, std::optional<Time> ended) {
    auto* dialog =
        new CommandDialog(table.umpire, parent->window(), QObject::tr("Result: %1").arg(table.name()),
                          QObject::tr("Open a pawn, and enter only what has changed and is not booked yet. If a side "
                                      "holds the field, the other falls "
                                      "back. If a side has counted its losses, the lines must agree with its count."));
    const auto* form = new ResultSheet(*dialog, table, ended);
    dialog->resize(dialog->width(), 620);
    dialog->offerToBook(QObject::tr("See what it does…"), [form] { return form->command(); });
}

}  // namespace estafette
