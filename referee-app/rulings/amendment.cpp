#include <QFormLayout>
#include <QHeaderView>
#include <QSpinBox>

#include <QCoreApplication>
#include <QLineEdit>
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/rulings/rulings.h"
#include "referee-app/umpire/command_dialog.h"

namespace estafette {
namespace {

class AmendmentForm : public QObject {
    Q_DECLARE_TR_FUNCTIONS(AmendmentForm)

public:
    AmendmentForm(CommandDialog& dialog, Umpire& umpire, const BattleId& first) : QObject(&dialog), umpire_(umpire) {
        ui::Choices battles;
        for (const BattleReport& one : umpire.view().fought)
            battles.emplace(battles.begin(), qs(one.name) + ", " + qs(when(one.opened)), qs(one.id.text));
        for (const BattleView& one : umpire.view().battles)
            battles.emplace_back(tr("%1, still open").arg(qs(one.name)), qs(one.id.text));
        ui::offer(battle_, battles);
        ui::choose(battle_, qs(first.text));
        units_->setIndentation(6);
        units_->setMinimumSize(620, 320);
        units_->header()->setStretchLastSection(false);
        units_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        units_->header()->setSectionResizeMode(0, QHeaderView::Stretch);

        dialog.form().addRow(tr("&Battle"), battle_);
        dialog.form().addRow(units_);
        dialog.form().addRow(tr("Who &held the field?"), holds_);
        reason_->setPlaceholderText(qs(msg("field.reason-blank")));
        dialog.form().addRow(qs(msg("field.reason")), reason_);
        connect(battle_, &QComboBox::currentIndexChanged, this, &AmendmentForm::showBattle);
        showBattle();
    }

    /// Only what was touched.
    [[nodiscard]] Node command() const {
        Node bp = Node::table();
        for (const Row& row : rows_) {
            if (row.box->value() != row.booked) bp.set(row.unit, row.box->value());
        }
        Node made = Node::table({{"do", "amend_result"},
                                 {"battle", ui::chosen(battle_)},
                                 {"bp", bp},
                                 {"reason", reason_->text().toStdString()}});
        if (ui::chosen(holds_) == held_.text) return made;
        return ui::chosen(holds_).empty() ? made.set("draw", true) : made.set("holds", ui::chosen(holds_));
    }

private:
    struct Row {
        std::string unit;
        int booked = 0;
        QSpinBox* box = nullptr;
    };

    void showBattle() {
        const World& world = umpire_.campaign().host().world();
        const Battle* battle = world.findBattle({ui::chosen(battle_)});
        rows_.clear();
        units_->clear();
        if (!battle) return;
        ui::Choices holders{{tr("Nobody: it was a draw"), {}}};
        for (const Side& side : umpire_.view().sides) {
            if (listSide(*battle, side)) holders.emplace_back(qs(side.name), qs(side.id.text));
        }
        held_ = battle->holds;
        ui::offer(holds_, holders);
        ui::choose(holds_, qs(held_.text));
        holds_->setEnabled(!world.battles.contains(battle->id));
    }

    /// Whether it had any troops there.
    bool listSide(const Battle& battle, const Side& side) {
        QTreeWidgetItem* heading = nullptr;
        for (const auto& [name, one] : battle.troops) {
            if (one.troop.side != side.id) continue;
            if (!heading) heading = units_->addHeading({}, qs(side.name));
            QTreeWidgetItem* row = units_->add({}, {qs(name), qs(one.troop.startBp), qs(one.troop.bp)}, heading);
            auto* box = new QSpinBox;
            box->setObjectName("amended " + qs(name));
            box->setAccessibleName(qs(name));
            box->setRange(0, one.troop.fullBp);
            box->setValue(one.troop.bp);
            units_->setItemWidget(row, 3, box);
            rows_.push_back({name, one.troop.bp, box});
        }
        return heading != nullptr;
    }

    Umpire& umpire_;
    QComboBox* battle_ = ui::choice("amended-battle");
    ui::List* units_ = new ui::List({AmendmentForm::tr("Unit"), AmendmentForm::tr("BP before"),
                                     AmendmentForm::tr("Booked"), AmendmentForm::tr("Should be")},
                                    {});
    QComboBox* holds_ = ui::choice("amended-holder");
    QLineEdit* reason_ = ui::named(new QLineEdit, "ruling-reason");
    SideId held_;
    std::vector<Row> rows_;
};

}  // namespace

void askAmendedResult(Umpire& umpire, const BattleId& battle, QWidget* parent) {
    if (umpire.view().fought.empty() && umpire.view().battles.empty())
        return ui::complain(parent, QObject::tr("No battle has been fought."));
    auto* dialog =
        new CommandDialog(umpire, parent, QObject::tr("Amend a battle's result"),
                          QObject::tr("Give the BP that each unit should have had at the end. Nothing else is undone: "
                                      "marches and other battles since then stand, and no pawn is moved."));
    const auto* form = new AmendmentForm(*dialog, umpire, battle);
    dialog->offerToBook(QObject::tr("See what it does…"), [form] { return form->command(); });
}

}  // namespace estafette
