#include "referee-app/cli/painting.h"

#include <QLoggingCategory>

#include "core/umpire/scenario/scenario.h"
#include "player-app/kit/widgets/fonts.h"
#include "player-app/kit/widgets/interpreter.h"
#include "player-app/kit/widgets/qt_text.h"

namespace estafette::cli {

Painting::Painting(char* programName) : name_(programName) {
#ifdef Q_OS_LINUX
    qputenv("QT_QPA_PLATFORM", "offscreen");  // Elsewhere there is always a display, and only it has fonts.
#endif
    QLoggingCategory::setFilterRules("default.warning=false");
    qt_.emplace(count_, &name_);
    loadOwnFonts();
    if (deviceLanguage() != Language::en) {
        Interpreter::instance().speak(deviceLanguage());
        Library::forProgramIn(toPath(QCoreApplication::applicationDirPath())).learnPhrases();
    }
}

}  // namespace estafette::cli
