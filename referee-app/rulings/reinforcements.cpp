#include <QFormLayout>
#include <QSpinBox>

#include "player-app/kit/widgets/qt_text.h"
#include "referee-app/rulings/fields.h"
#include "referee-app/rulings/rulings.h"

namespace estafette {
namespace {

/// Adds the rows that describe a new unit. Gives what reads them.
std::function<Node()> addNewUnitRows(CommandDialog& dialog, const Rules& rules) {
    auto* name = ui::named(new QLineEdit, "new-unit");
    QComboBox* type = ui::choice("new-type");
    for (const auto& [id, kind] : rules.types) type->addItem(phrase(kind.name), qs(id));
    ui::choose(type, "line");
    auto* count = ui::named(new QSpinBox, "new-count");
    count->setRange(1, 1000);
    auto* bp = ui::named(new QSpinBox, "new-bp");
    bp->setRange(0, mostBp);
    bp->setSpecialValueText(QObject::tr("As the charts give"));
    dialog.form().addRow(QObject::tr("&Unit's name"), name);
    dialog.form().addRow(QObject::tr("T&ype"), type);
    dialog.form().addRow(QObject::tr("Battalions, squadrons or batteries"), count);
    dialog.form().addRow(QObject::tr("&BP"), bp);
    return [=] {
        return Node::table({{"unit", name->text().toStdString()},
                            {"type", ui::chosen(type)},
                            {"count", count->value()},
                            {"bp", bp->value() > 0 ? Node(bp->value()) : Node()}});
    };
}

/// Keyed by a command's key and its value, with a space between.
ui::Choices fallenChoices(const View& view) {
    ui::Choices choices;
    std::set<PawnId> listed;
    for (const FallenView& one : view.fallen) {
        choices.emplace_back(QObject::tr("%1, of %2").arg(qs(one.unit), qs(one.pawnName)), "unit " + qs(one.unit));
        if (!view.findPawn(one.pawn) && listed.insert(one.pawn).second)
            choices.emplace_back(QObject::tr("The whole of %1").arg(qs(one.pawnName)), "pawn " + qs(one.pawn.text));
    }
    return choices;
}

}  // namespace

void askNewUnit(Umpire& umpire, const PawnId& pawn, QWidget* parent) {
    auto* dialog =
        new CommandDialog(umpire, parent, QObject::tr("Add a unit"),
                          QObject::tr("It joins the pawn at once, fed and with full ammunition. Its general is told."));
    const QComboBox* to = addPawnChoice(*dialog, umpire.view(), pawn);
    const auto unit = addNewUnitRows(*dialog, umpire.campaign().host().rules());
    dialog->setMinimumWidth(640);
    offerRuling(*dialog, QObject::tr("Add it"),
                [=] { return unit().set("do", "add_unit").set("pawn", ui::chosen(to)); });
}

void askNewPawn(Umpire& umpire, QWidget* parent) {
    auto* dialog = new CommandDialog(
        umpire, parent, QObject::tr("Add a pawn"),
        QObject::tr("It is on the map at once, with its first unit. Add a unit gives it more. Its general is told."));
    const QComboBox* general = addSeatChoice(*dialog, umpire.view(), QObject::tr("&General"), "new-pawn-general");
    auto* name = ui::named(new QLineEdit, "new-pawn");
    dialog->form().addRow(QObject::tr("&Pawn's name"), name);
    const auto unit = addNewUnitRows(*dialog, umpire.campaign().host().rules());
    const PlacePicker at = addPlacePicker(*dialog, umpire, QObject::tr("&At"));
    at.map->setMinimumHeight(260);
    offerRuling(*dialog, QObject::tr("Add it"), [=] {
        return Node::table({{"do", "add_pawn"},
                            {"general", ui::chosen(general)},
                            {"name", name->text().toStdString()},
                            {"at", at.place()},
                            {"units", Node::list({unit()})}});
    });
}

void askRestoration(Umpire& umpire, QWidget* parent) {
    const View& view = umpire.view();
    if (view.fallen.empty()) return ui::complain(parent, QObject::tr("No unit has been destroyed."));
    auto* dialog = new CommandDialog(
        umpire, parent, QObject::tr("Bring back a unit or a pawn"),
        QObject::tr("If it fell in a battle, that battle's losses are put right too. Its general is told."));
    QComboBox* fallen = ui::choice("fallen");
    ui::offer(fallen, fallenChoices(view));
    auto* bp = ui::named(new QSpinBox, "restored-bp");
    bp->setRange(0, mostBp);
    bp->setSpecialValueText(QObject::tr("As before it fell"));
    dialog->form().addRow(QObject::tr("Bring &back"), fallen);
    dialog->form().addRow(QObject::tr("&With BP"), bp);
    QComboBox* into = addPawnChoice(*dialog, view, {});
    into->insertItem(0, QObject::tr("Its own"), QString());
    into->setCurrentIndex(0);
    dialog->setMinimumWidth(640);
    const QLineEdit* reason = addReason(*dialog);
    dialog->offerToBook(QObject::tr("See what it does…"), [=] {
        const QString key = fallen->currentData().toString();
        return Node::table({{"do", "restore"},
                            {"reason", reason->text().toStdString()},
                            {key.section(' ', 0, 0).toStdString(), key.section(' ', 1).toStdString()},
                            {"bp", bp->value() > 0 ? Node(bp->value()) : Node()},
                            {"into", into->currentIndex() > 0 ? Node(ui::chosen(into)) : Node()}});
    });
}

}  // namespace estafette
