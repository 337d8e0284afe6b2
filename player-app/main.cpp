#include <QApplication>
#include <QCommandLineParser>

#include "player-app/common/theme.h"
#include "player-app/connection/player_window.h"

int main(int count, char** words) {
    QApplication application(count, words);
    estafette::theme::apply(application, "Player");
    QCommandLineParser parser;
    parser.setApplicationDescription(
        QObject::tr("A general's desk. It asks for the address and seat code that the umpire reads out."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);
    estafette::PlayerWindow window;
    window.show();
    window.resume();
    return QApplication::exec();
}
