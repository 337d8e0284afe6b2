#include "player-app/kit/widgets/fonts.h"

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>

#include "player-app/kit/widgets/qt_text.h"

namespace estafette {

void loadOwnFonts() {
    const QDir folder(qs(pathText(dataFolder(toPath(QCoreApplication::applicationDirPath()), "fonts") / "fonts")));
    const QStringList files = folder.entryList({"*.ttf", "*.otf"}, QDir::Files);
    if (files.isEmpty()) return;
    for (const QString& file : files) QFontDatabase::addApplicationFont(folder.filePath(file));
    // The sheets and the windows are laid out for it.
    QFont usual = QGuiApplication::font();
    usual.setFamilies({"DejaVu Sans", "Symbola"});
    QGuiApplication::setFont(usual);
}

}  // namespace estafette
