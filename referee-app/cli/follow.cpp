#include <QCoreApplication>
#include <iostream>

#include "referee-app/cli/subcommands.h"
#include "referee-app/server/follower.h"

namespace estafette::cli {

int follow(const std::string& link, const Path& campaign) {
    const Ticket ticket = Ticket::fromLink(QString::fromStdString(link));
    Follower follower(ticket, campaign);
    std::optional<bool> inTouch;
    QObject::connect(&follower, &Follower::caughtUp, &follower, [&] {
        if (std::exchange(inTouch, true) == true) return;
        std::cout << worded(msg("spare.following", ticket.address.toStdString(), pathText(campaign))) << '\n'
                  << std::flush;
    });
    QObject::connect(&follower, &Follower::interrupted, &follower, [&](const QString& why) {
        if (std::exchange(inTouch, false) != false)
            std::cerr << worded(msg("spare.interrupted", why.toStdString())) << '\n';
    });
    QObject::connect(&follower, &Follower::setAside, &follower, [](const QString& path) {
        std::cerr << worded(msg("spare.set-aside", path.toStdString())) << '\n';
    });
    const auto fail = [](const QString& why) {
        std::cerr << why.toStdString() << '\n';
        QCoreApplication::exit(1);
    };
    QObject::connect(&follower, &Follower::failed, &follower, fail);
    QObject::connect(&follower, &Follower::checkWords, &follower,
                     [&] { fail(QString::fromStdString(worded(msg("spare.no-key")))); });
    return QCoreApplication::exec();
}

}  // namespace estafette::cli
