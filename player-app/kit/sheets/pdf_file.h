#pragma once

#include <QObject>
#include <QString>
#include <functional>

class QIODevice;
class QWidget;

namespace estafette {

using PdfWriter = std::function<void(QIODevice&)>;
/// Told how many parts of a long printout are done, and of how many.
using PrintProgress = std::function<void(int done, int all)>;

/// Writes the file whole or not at all. Trouble is shown over `parent`.
bool keepPdf(QWidget* parent, const QString& path, const PdfWriter& write);
/// The same, and opens it to be printed.
bool writePdf(QWidget* parent, const QString& path, const PdfWriter& write);

/// The same, after asking where to keep it.
void savePdf(QWidget* parent, const QString& name, const PdfWriter& write);

struct PrintingCancelled : std::exception {};

/// A progress bar, whose Cancel throws PrintingCancelled: `writePdf` then gives up the file. Events are handled
/// whenever it is called.
[[nodiscard]] PrintProgress progressOver(QWidget* parent, const QString& doing = QObject::tr("Making the PDF…"));

/// Without the signs that some systems forbid.
[[nodiscard]] QString asFileName(QString name);

}  // namespace estafette
