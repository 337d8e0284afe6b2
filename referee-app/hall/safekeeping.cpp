#include "referee-app/hall/safekeeping.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSettings>

#include "core/umpire/store/backups.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/umpire/command_dialog.h"

namespace estafette {

namespace {

constexpr const char* usualSecondFolder = "second-folder";

}  // namespace

void askBackups(Umpire& umpire, QWidget* parent) {
    const Store& store = umpire.campaign().store();
    auto* dialog = new CommandDialog(
        umpire, parent, QObject::tr("Backups"),
        QObject::tr("A backup is made as each turn ends, and the latest %1 are kept in:\n%2\n\nAny of them opens on a "
                    "spare laptop, with the same seat cards. They hold every secret.")
            .arg(QString::number(backupsKept),
                 qs(pathText(backupFolder(store, std::filesystem::absolute(store.path()).parent_path())))));
    auto* folder = ui::named(new QLineEdit(qs(pathText(umpire.campaign().secondFolder()))), "second-folder");
    folder->setPlaceholderText(QObject::tr("None; a memory stick is best"));
    QPushButton* choose = ui::button(QObject::tr("Choose…"), "choose-folder", [dialog, folder] {
        const QString chosen = QFileDialog::getExistingDirectory(dialog, QObject::tr("A second folder for backups"));
        if (!chosen.isEmpty()) folder->setText(QDir::toNativeSeparators(chosen));
    });
    dialog->form().addRow(QObject::tr("Also in"), ui::row({folder, choose}));
    dialog->setMinimumWidth(600);
    dialog->offerTo(QObject::tr("Back up now"), [&umpire, dialog, folder] {
        if (!umpire.give(Node::table({{"do", "backup"}, {"folder", folder->text().trimmed().toStdString()}}), dialog))
            return false;
        QSettings().setValue(usualSecondFolder, qs(pathText(umpire.campaign().secondFolder())));
        return true;
    });
}

QWidget* secondFolderPrompt(Umpire& umpire) {
    Campaign& campaign = umpire.campaign();
    const auto isWanting = [&campaign] {
        return campaign.secondFolder().empty() && campaign.store().setting("one-copy").empty();
    };
    if (const QFileInfo usual(QSettings().value(usualSecondFolder).toString()); isWanting() && usual.isDir())
        campaign.setSecondFolder(toPath(usual.filePath()));
    QLabel* words = ui::banner();
    ui::say(words,
            QObject::tr("Every copy of this campaign is on this computer. Keep its backups on a memory stick too?"));
    QBoxLayout* row = ui::row({words});
    QWidget* strip = ui::named(ui::boxed(row), "one-copy");
    row->addWidget(ui::button(QObject::tr("Choose a second folder…"), "ask-second-folder",
                              [&umpire, strip] { askBackups(umpire, strip->window()); }));
    row->addWidget(ui::button(QObject::tr("Not for this campaign"), "keep-one-copy", [&campaign, strip] {
        campaign.store().setSettings({{"one-copy", "yes"}});
        strip->hide();
    }));
    QObject::connect(&campaign, &Campaign::backedUp, strip, [strip, isWanting] {
        if (!isWanting()) strip->hide();
    });
    if (!isWanting()) strip->hide();
    return strip;
}

void showSeal(Umpire& umpire, QWidget* parent) {
    const Node answer = umpire.ask(Node::table({{"do", "seal"}}));
    auto* dialog = new CommandDialog(
        umpire, parent, QObject::tr("The seal on the dice"),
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
    for (const Node& earlier : answer["earlier"].items) {
        add(QObject::tr("An earlier seal"), "earlier-seal", earlier["seal"].text);
        if (!earlier["proof"].text.empty()) add(QObject::tr("Its proof"), "earlier-proof", earlier["proof"].text);
    }
    if (!answer["earlier"].items.empty())
        dialog->form().addRow(
            ui::hint(QObject::tr("The seed was changed when the campaign was branched, or went on after its end, since "
                                 "the old one would have foretold the dice.")));
    dialog->setMinimumWidth(700);
    dialog->offerToClose();
}

}  // namespace estafette
