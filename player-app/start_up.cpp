#include "player-app/start_up.h"

#include <sys/stat.h>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QEvent>
#include "player-app/kit/help/manual.h"
#include "player-app/kit/help/term_tips.h"
#include "player-app/kit/widgets/fonts.h"
#include "player-app/kit/widgets/interpreter.h"
#include "player-app/kit/widgets/theme.h"

namespace estafette {

namespace {

/// A wheel that is turned to scroll a form must not change the figure that happens to be under the pointer.
class SteadyFields : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Wheel ||
            (!qobject_cast<QAbstractSpinBox*>(watched) && !qobject_cast<QComboBox*>(watched)))
            return false;
        event->ignore();  // It goes on to the form.
        return true;
    }
};

/// The second click of a double click would press whatever button the first has brought under the pointer.
class SingleClicks : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* button =
            event->type() == QEvent::MouseButtonDblClick ? qobject_cast<QAbstractButton*>(watched) : nullptr;
        return button != nullptr && !button->autoRepeat();
    }
};

}  // namespace

void startUp(QApplication& application, const QString& name) {
#ifndef _WIN32
    ::umask(S_IRWXG | S_IRWXO);  // Settings hold seats' tokens and drafts.
#endif
    application.installEventFilter(new SteadyFields(&application));
    application.installEventFilter(new SingleClicks(&application));
    loadOwnFonts();
    theme::apply(application, name);
    Interpreter::instance().speak(Interpreter::preferred());
    help::explainTerms(application);
    help::Manual::answerF1(application);
}

}  // namespace estafette
