#pragma once

#include <QObject>
#include <QString>
#include <functional>

class QIODevice;
class QWidget;

namespace estafette {

/// Told how many parts of a long printout are done, and of how many.
using PrintProgress = std::function<void(int done, int all)>;
/// It runs on another thread while play goes on, so it must have its own copy of whatever play changes.
using PdfWriter = std::function<void(QIODevice&, const PrintProgress&)>;

/// Writes the file whole or not at all. Trouble is shown over `parent`.
bool keepPdf(QWidget* parent, const QString& path, const PdfWriter& write);
/// The same, and opens it to be printed.
bool writePdf(QWidget* parent, const QString& path, const PdfWriter& write);

/// The same, after asking where to keep it.
void savePdf(QWidget* parent, const QString& name, const PdfWriter& write);

/// Does long work on another thread, behind a progress bar. False if it was cancelled, or has been complained of.
bool patiently(QWidget* parent, const QString& doing, const std::function<void(const PrintProgress&)>& work);

/// Without the signs that some systems forbid.
[[nodiscard]] QString asFileName(QString name);

}  // namespace estafette
