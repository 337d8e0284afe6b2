#include <QCheckBox>
#include <QFormLayout>

#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/rulings/fields.h"
#include "referee-app/rulings/rulings.h"

namespace estafette {
namespace {

QLineEdit* addDescription(CommandDialog& dialog) {
    auto* words = ui::named(new QLineEdit, "description");
    words->setPlaceholderText(QObject::tr("such as: a long column, with guns"));
    dialog.form().addRow(QObject::tr("It &looks like"), words);
    return words;
}

}  // namespace

void askNewContact(Umpire& umpire, QWidget* parent) {
    auto* dialog = new CommandDialog(
        umpire, parent, QObject::tr("Add a contact"),
        QObject::tr(
            "A black disc goes on one general's map, as if his nearest pawn had seen it. Nothing need be there."));
    QComboBox* seat = addSeatChoice(*dialog, umpire.view(), QObject::tr("&For"), "ruled-seat");
    const PlacePicker at = addPlacePicker(*dialog, umpire, QObject::tr("&At"));
    QLineEdit* words = addDescription(*dialog);
    offerRuling(*dialog, QObject::tr("Show it to him"), [=] {
        return Node::table({{"do", "add_contact"},
                            {"seat", ui::chosen(seat)},
                            {"at", at.place()},
                            {"text", words->text().toStdString()}});
    });
}

void askDescription(Umpire& umpire, QWidget* parent) {
    const View& view = umpire.view();
    if (view.contacts.empty()) return ui::complain(parent, QObject::tr("No general has seen the enemy yet."));
    auto* dialog = new CommandDialog(
        umpire, parent, QObject::tr("Describe a contact"),
        QObject::tr("Tell one general what his troops make out. It stays with the black disc on his map."));
    QComboBox* which = ui::choice("contact");
    for (const ContactView& contact : view.contacts) {
        which->addItem(
            QObject::tr("%1: seen at %2, at %3")
                .arg(qs(view.findGeneral(contact.seat)->name), qs(contact.seen, view.time), qs(contact.where)));
    }
    dialog->form().addRow(QObject::tr("&Contact"), which);
    QLineEdit* words = addDescription(*dialog);
    auto* erase = new QCheckBox(QObject::tr("&Take it off his map instead"));
    dialog->form().addRow(erase);
    QObject::connect(erase, &QCheckBox::toggled, words, &QWidget::setDisabled);
    offerRuling(*dialog, QObject::tr("Do it"), [contacts = view.contacts, which, words, erase] {
        const ContactView& contact = contacts.at(which->currentIndex());
        Node command =
            Node::table({{"do", "erase_contact"}, {"seat", contact.seat.text}, {"contact", contact.id.text}});
        return erase->isChecked() ? command : command.set("do", "describe").set("text", words->text().toStdString());
    });
}

}  // namespace estafette
