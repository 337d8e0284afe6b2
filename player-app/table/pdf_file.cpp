#include "player-app/table/pdf_file.h"

#include <QFileDialog>
#include <QProgressDialog>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStandardPaths>

#include "player-app/common/widgets.h"

namespace estafette {

bool writePdf(QWidget* parent, const QString& path, const PdfWriter& write) {
    QSaveFile file(path);
    try {
        if (file.open(QIODevice::WriteOnly)) write(file);
    } catch (const PrintingCancelled&) {
        return false;
    }
    if (!file.isOpen() || !file.commit()) {
        ui::complain(parent, QObject::tr("%1 could not be written: %2").arg(path, file.errorString()));
        return false;
    }
    ui::showFile(parent, path);
    return true;
}

void savePdf(QWidget* parent, const QString& name, const PdfWriter& write) {
    static QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto* dialog = new QFileDialog(parent, QObject::tr("Keep the PDF as"), folder, QObject::tr("PDF files (*.pdf)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("pdf");
    dialog->selectFile(asFileName(name) + ".pdf");
    const auto chosen = [parent, write](const QString& path) {
        if (writePdf(parent, path, write)) folder = QFileInfo(path).absolutePath();
    };
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen, Qt::QueuedConnection);
    dialog->open();
}

PrintProgress progressOver(QWidget* parent, const QString& doing) {
    const auto bar = std::make_shared<QProgressDialog>(doing, QObject::tr("Cancel"), 0, 1, parent);
    bar->setWindowModality(Qt::ApplicationModal);
    bar->setMinimumDuration(0);
    return [bar](int done, int all) {
        bar->setMaximum(all);
        bar->setValue(done);
        if (bar->wasCanceled()) throw PrintingCancelled();
    };
}

QString asFileName(QString name) {
    return name.replace(QRegularExpression(R"([\\/:*?"<>|])"), "-");
}

}  // namespace estafette
