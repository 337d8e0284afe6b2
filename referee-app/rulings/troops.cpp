#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/rulings/fields.h"
#include "referee-app/rulings/rulings.h"

namespace estafette {
namespace {

class UnitForm : public QObject {
    Q_DECLARE_TR_FUNCTIONS(UnitForm)

public:
    UnitForm(CommandDialog& dialog, Umpire& umpire, const PawnId& first)
        : QObject(&dialog), view_(umpire.view()), pawn_(addPawnChoice(dialog, view_, first)) {
        QFormLayout& form = dialog.form();
        form.addRow(tr("&Unit"), unit_);
        for (const auto& [id, type] : umpire.campaign().host().rules().types) type_->addItem(phrase(type.name), qs(id));
        form.addRow(tr("&Type"), type_);
        const auto add = [&](const QString& label, const char* key, int least, int most, int UnitView::* member) {
            auto* box = ui::named(new QSpinBox, key);
            box->setRange(least, most);
            form.addRow(label, box);
            figures_.push_back({key, box, member});
        };
        constexpr int many = 1000;
        add(tr("Battalions, squadrons or batteries"), "count", 1, many, &UnitView::count);
        add(tr("&BP (0 destroys it)"), "bp", 0, mostBp, &UnitView::lastingBp);
        add(tr("BP at full strength"), "full_bp", 1, mostBp, &UnitView::fullBp);
        add(tr("&Fatigue: BP off until dawn"), "fatigue", 0, many, &UnitView::fatigue);
        add(tr("&Ammunition"), "ammunition", 0, many, &UnitView::ammunition);
        add(tr("Days of rations"), "rations", 0, many, &UnitView::rations);
        form.addRow(hungry_);
        connect(pawn_, &QComboBox::currentIndexChanged, this, &UnitForm::listUnits);
        connect(unit_, &QComboBox::activated, this, &UnitForm::showUnit);
        listUnits();
    }

    /// Only what was touched, so that whatever befell the unit meanwhile stands.
    [[nodiscard]] Node command() const {
        Node made = Node::table({{"do", "edit_unit"}, {"unit", unit().name}, {"type", ui::chosen(type_)}});
        for (const Figure& figure : figures_) {
            if (figure.box->value() != unit().*figure.member) made.set(figure.key, figure.box->value());
        }
        return hungry_->isChecked() == unit().hungry ? made : made.set("hungry", hungry_->isChecked());
    }

private:
    struct Figure {
        const char* key;
        QSpinBox* box;
        int UnitView::* member;
    };

    [[nodiscard]] const UnitView& unit() const {
        return view_.pawns.at(pawn_->currentIndex()).units.at(unit_->currentIndex());
    }

    void listUnits() {
        unit_->clear();
        for (const UnitView& one : view_.pawns.at(pawn_->currentIndex()).units) unit_->addItem(qs(one.name));
        showUnit();
    }

    void showUnit() {
        ui::choose(type_, qs(unit().type));
        for (const Figure& figure : figures_) figure.box->setValue(unit().*figure.member);
        hungry_->setChecked(unit().hungry);
    }

    View view_;
    QComboBox* pawn_;
    QComboBox* unit_ = ui::choice("ruled-unit");
    QComboBox* type_ = ui::choice("ruled-type");
    QCheckBox* hungry_ = new QCheckBox(tr("Hungry"));
    std::vector<Figure> figures_;
};

}  // namespace

void askRelocation(Umpire& umpire, const PawnId& pawn, QWidget* parent) {
    auto* dialog = new CommandDialog(
        umpire, parent, QObject::tr("Move a pawn or a general"),
        QObject::tr(
            "It is there at once, whatever lies between. Its general is told, and so is anyone who can see it."));
    const View& view = umpire.view();
    QComboBox* who = addPawnChoice(*dialog, view, pawn);
    const int pawns = who->count();
    for (const GeneralView& general : view.generals)
        who->addItem(QObject::tr("General %1, alone").arg(qs(general.name)), qs(general.id.text));
    const PlacePicker to = addPlacePicker(*dialog, umpire, QObject::tr("&To"));
    auto* halt = new QCheckBox(QObject::tr("&Halt it there; otherwise it goes on with its order"));
    dialog->form().addRow(halt);
    const auto show = [=] { to.map->select({who->currentIndex() < pawns ? ui::chosen(who) : std::string()}); };
    show();
    QObject::connect(who, &QComboBox::currentIndexChanged, dialog, show);
    QObject::connect(to.map, &MapWidget::pawnClicked, who, [who](const PawnId& id) { ui::choose(who, qs(id.text)); });
    offerRuling(*dialog, QObject::tr("Move it"), [=] {
        return Node::table({{"do", "relocate"},
                            {who->currentIndex() < pawns ? "pawn" : "general", ui::chosen(who)},
                            {"to", to.place()},
                            {"halt", halt->isChecked()}});
    });
}

void askUnitChange(Umpire& umpire, const PawnId& pawn, QWidget* parent) {
    if (umpire.view().pawns.empty()) return ui::complain(parent, QObject::tr("There are no troops on the map."));
    auto* dialog = new CommandDialog(umpire, parent, QObject::tr("Change a unit"),
                                     QObject::tr("Its general is told what has changed, but not why."));
    const auto* form = new UnitForm(*dialog, umpire, pawn);
    dialog->setMinimumWidth(640);
    offerRuling(*dialog, QObject::tr("Change it"), [form] { return form->command(); });
}

}  // namespace estafette
