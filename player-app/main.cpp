#include <QApplication>
#include <QCommandLineParser>

#include "player-app/kit/widgets/interpreter.h"
#include "player-app/start_up.h"
#include "player-app/window/player_window.h"

int main(int count, char** words) {
    QApplication application(count, words);
    estafette::startUp(application, "Player");
    QCommandLineParser parser;
    parser.setApplicationDescription(
        QObject::tr("A general's desk. It asks for the address and seat code that the umpire reads out."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);
    std::optional<estafette::PlayerWindow> window;
    const auto open = [&window] {
        window.emplace().show();
        window->resume();
    };
    QObject::connect(&estafette::Interpreter::instance(), &estafette::Interpreter::chosen, &application, open,
                     Qt::QueuedConnection);
    open();
    return QApplication::exec();
}
