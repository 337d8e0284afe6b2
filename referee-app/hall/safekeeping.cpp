#include "referee-app/hall/safekeeping.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>

#include "core/store/backups.h"
#include "player-app/common/qt_text.h"
#include "player-app/common/widgets.h"
#include "referee-app/chair/command_dialog.h"

namespace estafette {

void askBackups(Chair& chair, QWidget* parent) {
    const Store& store = chair.campaign().store();
    auto* dialog = new CommandDialog(
        chair, parent, QObject::tr("Backups"),
        QObject::tr("A backup is made as each turn ends, and the latest %1 are kept in:\n%2\n\nAny of them opens on a "
                    "spare laptop, with the same seat cards. They hold every secret.")
            .arg(QString::number(backupsKept),
                 qs(pathText(backupFolder(store, std::filesystem::absolute(store.path()).parent_path())))));
    auto* folder = ui::named(new QLineEdit(qs(pathText(chair.campaign().secondFolder()))), "second-folder");
    folder->setPlaceholderText(QObject::tr("None; a memory stick is best"));
    QPushButton* choose = ui::button(QObject::tr("Choose…"), "choose-folder", [dialog, folder] {
        const QString chosen = QFileDialog::getExistingDirectory(dialog, QObject::tr("A second folder for backups"));
        if (!chosen.isEmpty()) folder->setText(QDir::toNativeSeparators(chosen));
    });
    dialog->form().addRow(QObject::tr("Also in"), ui::row({folder, choose}));
    dialog->setMinimumWidth(600);
    dialog->offer(QObject::tr("Back up now"), [folder] {
        return Node::table({{"do", "backup"}, {"folder", folder->text().trimmed().toStdString()}});
    });
}

void showSeal(Chair& chair, QWidget* parent) {
    const Node answer = chair.ask(Node::table({{"do", "seal"}}));
    auto* dialog = new CommandDialog(
        chair, parent, QObject::tr("The seal on the dice"),
        QObject::tr("Every die that Estafette rolls follows from one secret seed. This seal was made from it when the "
                    "campaign began, and is on every seat card and screen. It gives nothing away."));
    const auto add = [&](const QString& name, const char* id, const std::string& text) {
        auto* field = ui::named(new QLineEdit(qs(text)), id);
        field->setReadOnly(true);
        dialog->form().addRow(name, field);
    };
    add(QObject::tr("Seal"), "seal", answer["seal"].text);
    if (answer.find("seed")) add(QObject::tr("Proof"), "proof", answer["salt"].text + ':' + answer["seed"].text);
    dialog->form().addRow(ui::hint(
        answer.find("seed")
            ? QObject::tr("Give the players the proof. Its SHA-256, which any checksum tool works out, is the seal.")
            : QObject::tr("When the campaign is over, the proof that the seed never changed appears here.")));
    dialog->setMinimumWidth(700);
    dialog->offerToClose();
}

}  // namespace estafette
