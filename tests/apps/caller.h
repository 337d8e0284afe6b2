#pragma once

#include <QNetworkProxy>
#include <QTcpSocket>

#include "tests/apps/bare_socket.h"
#include "tests/apps/hosted.h"

namespace estafette::test {

/// A club's script, speaking the protocol by itself.
class Caller : public BareSocket {
public:
    static constexpr const char* encrypted = "wss://";
    static constexpr const char* plain = "ws://";

    Caller(const QString& address, const char* scheme, const QString& page = {})
        : BareSocket(QUrl(scheme + address), page) {}
    explicit Caller(const Hosted& hall, const char* scheme = encrypted, const QString& page = {})
        : Caller(hall.address(), scheme, page) {}

    /// Gives the next answer, passing over pushed views.
    Node ask(const std::string& json) {
        std::size_t next = heard.size();
        sendTextMessage(qs(doubleQuoted(json)));
        await("an answer", [&] {
            while (next < heard.size() && !parseJson(heard[next]).find("ok")) ++next;
            return next < heard.size();
        });
        return parseJson(heard[next]);
    }

    Node hello(const Hosted& hall, const std::string& seat) {
        return ask("{'hello':1,'code':'" + hall.server.seating().code({seat}) + "'}");
    }

    void awaitEnd() {
        await("the end", [this] { return state() == QAbstractSocket::UnconnectedState; });
    }

    [[nodiscard]] bool hasHeard(const std::string& part) const {
        return std::ranges::any_of(heard, [&](const std::string& one) { return one.find(part) != std::string::npos; });
    }
};

/// All that the server says to those bytes before it hangs up.
inline std::string fetched(const Hosted& hall, const QByteArray& request) {
    QTcpSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(QHostAddress::LocalHost, hall.server.port());
    socket.write(request);
    await("the reply", [&] {
        // The socket is asked outright, in case no event tells of a line that was reset in mid-write.
        if (socket.state() == QAbstractSocket::ConnectedState) socket.waitForReadyRead(1);
        return socket.state() == QAbstractSocket::UnconnectedState;
    });
    return socket.readAll().toStdString();
}

}  // namespace estafette::test
