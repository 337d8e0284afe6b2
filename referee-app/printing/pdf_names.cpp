#include "referee-app/printing/pdf_names.h"

#include <QDir>

#include "core/common/base/whole_file.h"
#include "player-app/kit/sheets/pdf_file.h"
#include "player-app/kit/widgets/qt_text.h"

namespace estafette {

QString pdfBeside(const Path& campaign, const QString& folder, const QString& name) {
    const QFileInfo file(qs(pathText(campaign)));
    const QDir within(file.absoluteDir().filePath(folder.arg(file.completeBaseName())));
    QDir().mkpath(within.path());
    keepPrivate(toPath(within.path()));
    // A reader may still have the last one open, and locked.
    QString path = within.filePath(asFileName(name) + ".pdf");
    for (int copy = 2; QFile::exists(path); ++copy)
        path = within.filePath(asFileName(name) + " (" + qs(copy) + ").pdf");
    return path;
}

}  // namespace estafette
