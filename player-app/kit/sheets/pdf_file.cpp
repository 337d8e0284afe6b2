#include "player-app/kit/sheets/pdf_file.h"

#include <QBuffer>
#include <QFileDialog>
#include <QProgressDialog>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTimer>
#include <atomic>

#include "core/common/base/whole_file.h"
#include "player-app/kit/sheets/paper_size.h"
#include "player-app/kit/widgets/aside.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

bool keepPdf(QWidget* parent, const QString& path, const PdfWriter& write) {
    static_cast<void>(paperSize());  // It is settled on this thread.
    return patiently(parent, QObject::tr("Making the PDF…"), [&](const PrintProgress& progress) {
        QBuffer pdf;
        pdf.open(QIODevice::WriteOnly);
        write(pdf, progress);
        replaceFile(toPath(path), pdf.data().toStdString());
    });
}

bool writePdf(QWidget* parent, const QString& path, const PdfWriter& write) {
    QWidget* window = parent->window();  // Play may take the parent away meanwhile.
    if (!keepPdf(window, path, write)) return false;
    ui::showFile(window, path);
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

bool patiently(QWidget* parent, const QString& doing, const std::function<void(const PrintProgress&)>& work) {
    struct Cancelled : std::exception {};
    QWidget* window = parent->window();
    QProgressDialog bar(doing, QObject::tr("Cancel"), 0, 0, window);
    bar.setWindowModality(Qt::ApplicationModal);
    bar.setAutoReset(false);
    std::atomic<bool> cancelled = false;
    std::atomic<int> percent = -1;
    QObject::connect(&bar, &QProgressDialog::canceled, &bar, [&] {
        cancelled = true;
        QTimer::singleShot(0, &bar, &QWidget::show);  // It must stay in front until the work has stopped.
    });
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout, &bar, [&] {
        bar.setMaximum(percent < 0 ? 0 : 100);
        bar.setValue(percent);
    });
    tick.start(200);
    const PrintProgress progress = [&](int done, int all) {
        if (cancelled) throw Cancelled();
        percent = 100 * done / std::max(1, all);
    };
    try {
        runAside([&] { work(progress); }, &bar);
        return true;
    } catch (const Cancelled&) {
        return false;
    } catch (const Refusal& refusal) {
        ui::complain(window, qs(refusal.reason()));
        return false;
    }
}

QString asFileName(QString name) {
    return name.replace(QRegularExpression(R"([\\/:*?"<>|])"), "-");
}

}  // namespace estafette
