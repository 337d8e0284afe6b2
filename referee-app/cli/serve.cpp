#include <QCoreApplication>
#include <iostream>
#include <thread>

#include "referee-app/cli/subcommands.h"
#include "referee-app/server/hall_commands.h"
#include "referee-app/server/server.h"

namespace estafette::cli {
namespace {

void announce(Server& server) {
    for (const GeneralId& seat : server.seating().seats()) {
        const std::string code = server.seating().code(seat);
        std::cout << worded(
                         msg(code.empty() ? "cli.seat-taken" : "cli.seat-code", seat, server.hall().nameOf(seat), code))
                  << '\n';
    }
    if (server.allowsBrowsers())
        std::cout << worded(msg("cli.browsers", server.fullAddresses().front().toStdString())) << '\n';
    std::cout << worded(msg("cli.seal", server.hall().campaign.host().seal())) << '\n'
              << worded(msg("cli.check-words", server.checkWords())) << '\n'
              << worded(msg("cli.serving", server.addresses().join(", ").toStdString())) << '\n'
              << std::flush;
}

Node answerInHall(Server& server, std::string_view line) {
    try {
        return executeInHall(server, parseCommand(line));
    } catch (const Refusal& refusal) {
        return refusalAnswer(refusal.reason());
    }
}

}  // namespace

int serve(const Path& campaign, const Serving& how) {
    Campaign played(campaign);
    Server server(played);
    server.listen({how.address, how.port});
    if (how.browsers) server.allowBrowsers(*how.browsers);
    announce(server);
    if (played.secondFolder().empty()) std::cerr << worded(msg("cli.one-copy")) << '\n';
    QObject::connect(&played, &Campaign::carriedOn, &played,
                     [](const QString& why) { std::cerr << why.toStdString() << '\n'; });
    QObject::connect(&played, &Campaign::backedUp, &played, [&played] {
        if (!played.backupTrouble().empty()) std::cerr << played.backupTrouble() << '\n';
    });
    if (!how.commands) return QCoreApplication::exec();

    // No portable notifier watches standard input, so a thread waits on it and has each line run on this one.
    const std::jthread reader([&played, &server] {
        const int status = answerLines([&](std::string_view line) {
            Node answer;
            QMetaObject::invokeMethod(
                &played, [&] { answer = answerInHall(server, line); }, Qt::BlockingQueuedConnection);
            return answer;
        });
        QMetaObject::invokeMethod(&played, [status] { QCoreApplication::exit(status); }, Qt::QueuedConnection);
    });
    return QCoreApplication::exec();
}

}  // namespace estafette::cli
