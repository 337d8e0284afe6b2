#include "player-app/kit/sheets/pdf_file.h"

#include <QBuffer>
#include <QFileDialog>
#include <QProgressDialog>
#include <QRegularExpression>
#include <QStandardPaths>

#include "core/common/base/whole_file.h"
#include "player-app/kit/sheets/paper_size.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

bool keepPdf(QWidget* parent, const QString& path, const PdfWriter& write) {
    try {
        QBuffer pdf;
        pdf.open(QIODevice::WriteOnly);
        write(pdf);
        replaceFile(toPath(path), pdf.data().toStdString());
        return true;
    } catch (const PrintingCancelled&) {
        return false;
    } catch (const Refusal& refusal) {
        ui::complain(parent, qs(refusal.reason()));
        return false;
    }
}

bool writePdf(QWidget* parent, const QString& path, const PdfWriter& write) {
    if (!keepPdf(parent, path, write)) return false;
    ui::showFile(parent, path);
    return true;
}

void savePdf(QWidget* parent, const QString& name, const PdfWriter& write) {
    static QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto* dialog = new QFileDialog(parent, QObject::tr("Keep the PDF as"), folder);
    const auto filterFor = [](QPageSize::PageSizeId paper) {
        return QObject::tr("PDF on %1 paper (*.pdf)").arg(QPageSize::key(paper));
    };
    for (const QPageSize::PageSizeId paper : paperSizes) {
        QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString& filter) {
            if (filter == filterFor(paper)) choosePaper(paper);
        });
    }
    dialog->setNameFilters({filterFor(paperSizes[0]), filterFor(paperSizes[1])});
    dialog->selectNameFilter(filterFor(paperSize()));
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
