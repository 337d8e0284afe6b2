#include "player-app/start_up.h"

#include "player-app/common/interpreter.h"
#include "player-app/common/theme.h"
#include "player-app/help/manual.h"
#include "player-app/help/term_tips.h"

namespace estafette {

void startUp(QApplication& application, const QString& name) {
    theme::apply(application, name);
    Interpreter::instance().speak(Interpreter::preferred());
    help::explainTerms(application);
    help::Manual::answerF1(application);
}

}  // namespace estafette
