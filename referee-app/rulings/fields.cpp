#include "referee-app/rulings/fields.h"

#include <QFormLayout>

#include "core/seat/knowledge/command_writer.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

QComboBox* addSeatChoice(CommandDialog& dialog, const View& view, const QString& label, const char* name) {
    QComboBox* box = ui::choice(name);
    for (const OrderSheetView& sheet : view.sheets)
        box->addItem(titleOf(*view.findGeneral(sheet.seat)), qs(sheet.seat.text));
    dialog.form().addRow(label, box);
    return box;
}

QComboBox* addPawnChoice(CommandDialog& dialog, const View& view, const PawnId& first) {
    QComboBox* box = ui::choice("ruled-pawn");
    for (const PawnView& pawn : view.pawns) {
        box->addItem(
            QObject::tr("%1 (%2), at %3").arg(qs(pawn.name), qs(view.findGeneral(pawn.seat)->name), qs(pawn.where)),
            qs(pawn.id.text));
    }
    ui::choose(box, qs(first.text));
    dialog.form().addRow(QObject::tr("&Pawn"), box);
    return box;
}

Node PlacePicker::place() const {
    const auto target = edit->target();
    return target ? toNode(*target) : Node();
}

PlacePicker addPlacePicker(CommandDialog& dialog, const Umpire& umpire, const QString& label) {
    const PlacePicker picker{ui::named(new PlaceEdit(*umpire.ground()->map, PlaceEdit::Holds::one,
                                                     QObject::tr("Click the map, or type a place")),
                                       "ruled-place"),
                             new MapWidget(umpire.ground())};
    picker.map->setMinimumSize(720, 340);
    picker.map->showView(umpire.view());
    QObject::connect(picker.map, &MapWidget::groundClicked, picker.edit,
                     [picker](const Target& target) { picker.edit->setTargets({target}); });
    dialog.form().addRow(label, picker.edit);
    dialog.form().addRow(picker.map);
    return picker;
}

QLineEdit* addReason(CommandDialog& dialog, bool needsReason) {
    auto* reason = ui::named(new QLineEdit, "reason");
    reason->setPlaceholderText(needsReason ? QObject::tr("For your log. No player is shown it")
                                           : QObject::tr("Optional, for your log. No player is shown it"));
    dialog.form().addRow(QObject::tr("&Reason"), reason);
    return reason;
}

void offerRuling(CommandDialog& dialog, const QString& action, const std::function<Node()>& command, bool needsReason) {
    const QLineEdit* reason = addReason(dialog, needsReason);
    dialog.offer(action, [command, reason] { return command().set("reason", reason->text().toStdString()); });
}

QString linesOf(const Node& list) {
    QString text;
    for (const Node& line : list.items) text += '\n' + qs(line.text).simplified().left(300);
    return text;
}

}  // namespace estafette
