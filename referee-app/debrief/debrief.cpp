#include "referee-app/debrief/debrief.h"

#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>

#include "core/common/base/whole_file.h"
#include "core/umpire/debrief/ledgers.h"
#include "player-app/kit/sheets/pdf_file.h"
#include "player-app/kit/widgets/qt_text.h"
#include "referee-app/debrief/replay_window.h"
#include "referee-app/report/publish.h"

namespace estafette {
namespace {

class ReportDialog : public QDialog {
public:
    ReportDialog(Umpire& umpire, QWidget* parent)
        : QDialog(parent), umpire_(umpire), edition_(ui::choice("report-edition")),
          format_(ui::choice("report-format")), file_(ui::named(new QLineEdit, "report-file")),
          secret_(ui::named(ui::warning(), "report-secret")) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(QObject::tr("The after-action report"));
        ui::Choices editions{{QObject::tr("The whole truth"), ""}};
        for (const Side& side : umpire.view().sides)
            editions.emplace_back(QObject::tr("Only what %1 knows").arg(qs(side.name)), qs(side.id.text));
        ui::offer(edition_, editions);
        ui::offer(format_, {{umpire.view().has(Capability::cup)
                                 ? QObject::tr("A web page")
                                 : QObject::tr("A web page with the replay, for any phone or computer"),
                             ".html"},
                            {QObject::tr("A PDF, to print"), ".pdf"},
                            {QObject::tr("Markdown with pictures, for a blog"), ".md"},
                            {QObject::tr("The losses, for a spreadsheet"), " losses.csv"},
                            {QObject::tr("The dispatches, for a spreadsheet"), " dispatches.csv"}});
        auto* form = new QFormLayout(this);
        form->addRow(QObject::tr("&Edition"), edition_);
        form->addRow(QObject::tr("&As"), format_);
        form->addRow(QObject::tr("File"),
                     ui::row({file_, ui::button(QObject::tr("Choose…"), "report-choose", [this] { choose(); })}));
        form->addRow(secret_);
        QPushButton* go = ui::mainButton(QObject::tr("&Write it"), "write-report", [this] { confirm(); });
        go->setDefault(true);
        form->addRow(ui::row(
            {ui::button(QObject::tr("&Notes and photographs…"), "report-notes", [this] { askAlbum(umpire_, this); }),
             nullptr, go, ui::button(QObject::tr("Cancel"), "cancel", [this] { reject(); })}));
        setMinimumWidth(640);
        file_->setText(qs(pathText(std::filesystem::absolute(umpire.campaign().store().path()))));
        for (QComboBox* box : {edition_, format_})
            connect(box, &QComboBox::currentIndexChanged, this, [this] { suggest(); });
        suggest();
    }

private:
    void suggest() {
        const SideId side{ui::chosen(edition_)};
        QString name = qs(pathText(umpire_.campaign().store().path().stem()));
        if (side) name = QObject::tr("%1 for %2").arg(name, qs(umpire_.campaign().host().world().almanac.nameOf(side)));
        file_->setText(QDir::toNativeSeparators(
            QFileInfo(file_->text()).dir().filePath(asFileName(name) + qs(ui::chosen(format_)))));
        ui::say(secret_, side || umpire_.view().over
                             ? QString()
                             : QObject::tr("The campaign is still in play, and this edition gives away every secret."));
    }

    void choose() {
        const QString chosen = QFileDialog::getSaveFileName(this, QObject::tr("Keep it as"), file_->text(), {}, nullptr,
                                                            QFileDialog::DontConfirmOverwrite);
        if (!chosen.isEmpty()) file_->setText(QDir::toNativeSeparators(chosen));
    }

    void confirm() {
        const QString ending = '.' + qs(ui::chosen(format_)).section('.', -1);
        if (!file_->text().endsWith(ending, Qt::CaseInsensitive)) file_->setText(file_->text() + ending);
        if (!QFileInfo::exists(file_->text())) return write();
        ui::confirm(this, QObject::tr("%1 is there already.").arg(file_->text()), QObject::tr("Replace it"),
                    [this] { write(); });
    }

    void write() {
        const QString path = file_->text();
        const QString format = qs(ui::chosen(format_));
        const auto host = umpire_.campaign().host().frozen();
        const std::string edition = ui::chosen(edition_);
        const bool written = patiently(this, QObject::tr("Writing the report…"), [&](const PrintProgress& progress) {
            const auto chronicle = debrief::chronicleOf(*host, edition, progress);
            if (!format.endsWith(".csv")) return report::publish(chronicle, *umpire_.ground(), path, progress);
            const auto csv = format.contains("losses") ? debrief::lossesCsv : debrief::dispatchesCsv;
            replaceFile(toPath(path), csv(chronicle, QLocale::system().decimalPoint() == "," ? ';' : ','));
        });
        if (!written) return;
        ui::showFile(parentWidget(), path);
        accept();
    }

    Umpire& umpire_;
    QComboBox* edition_;
    QComboBox* format_;
    QLineEdit* file_;
    QLabel* secret_;
};

}  // namespace

void openReplay(Umpire& umpire, QWidget* parent) {
    const auto host = umpire.campaign().host().frozen();
    debrief::Chronicle chronicle;
    if (patiently(parent, QObject::tr("Reading the campaign…"),
                  [&](const PrintProgress& progress) { chronicle = debrief::chronicleOf(*host, {}, progress); }))
        (new ReplayWindow(std::move(chronicle), umpire.ground(), parent))->show();
}

void askReport(Umpire& umpire, QWidget* parent) {
    (new ReportDialog(umpire, parent))->open();
}

}  // namespace estafette
