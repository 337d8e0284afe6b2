#include <QCoreApplication>
#include <future>
#include <iostream>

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
        std::cout << worded(msg("cli.browsers", pageAt(server.allAddresses().front()).toStdString())) << '\n';
    std::cout << worded(msg("cli.seal", server.hall().campaign.host().seal())) << '\n'
              << worded(msg("cli.check-words", server.checkWords())) << '\n'
              << worded(msg("cli.serving", server.addresses().join(", ").toStdString())) << '\n'
              << std::flush;
}

/// Says each thing once, on standard error, as it comes about.
void keepInformed(Server& server) {
    QObject::connect(&server, &Server::cardUsed, &server, [&server](const GeneralId& seat, const QString& address) {
        const InLanguage umpires(deviceLanguage());
        std::cerr << worded(msg("hall.card-used", server.hall().nameOf(seat), address.toStdString())) << '\n';
    });
    auto tell = [&server, told = std::set<std::string>()]() mutable {
        std::set<std::string> news;
        for (const Guest* guest : server.knocking()) {
            const Node command =
                Node::table({{"do", "let_in"}, {"number", guest->knock().value_or(Guest::Knock{}).number}});
            news.insert(server.wordsFor(*guest) + ' ' + worded(msg("cli.let-in", jsonText(command))));
        }
        if (const std::string there = server.whereItHasGone(); !there.empty()) {
            news.insert(there);
        } else {
            for (const QString& at : server.hall().spares.inTouch())
                news.insert(worded(msg("spare.in-touch", at.toStdString())));
            for (const QString& at : server.sparesOutOfTouch())
                news.insert(worded(msg("spare.out-of-touch", at.toStdString())));
        }
        for (const std::string& line : news) {
            if (!told.contains(line)) std::cerr << line << '\n';
        }
        told = news;
    };
    auto* round = new QTimer(&server);
    QObject::connect(round, &QTimer::timeout, &server, tell);
    round->start(std::chrono::milliseconds(500));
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
    const QString publicAddress = publicAddressFrom(QString::fromStdString(how.publicUrl.value_or("")));
    Campaign played(campaign);
    Server server(played);
    const bool takesOver = played.store().setting(Store::heir) == "spare";
    server.listen({how.address, how.port});
    if (how.browsers) server.allowBrowsers(*how.browsers);
    if (how.publicUrl) server.setPublicAddress(publicAddress);
    if (how.takeOver && !server.hall().succession.successor().empty()) server.hall().succession.takeOver();
    if (takesOver) std::cerr << worded(msg("spare.took-over")) << '\n';
    announce(server);
    keepInformed(server);
    if (played.secondFolder().empty()) std::cerr << worded(msg("cli.one-copy")) << '\n';
    QObject::connect(&played, &Campaign::carriedOn, &played,
                     [](const QString& why) { std::cerr << why.toStdString() << '\n'; });
    QObject::connect(&played, &Campaign::backedUp, &played, [&played] {
        if (!played.backupTrouble().empty()) std::cerr << played.backupTrouble() << '\n';
    });
    if (!how.commands) return QCoreApplication::exec();

    // No portable notifier watches standard input, so a thread waits on it and has each line run on this one.
    const auto reader = std::async(std::launch::async, [&played, &server] {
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
