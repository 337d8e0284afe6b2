#include "referee-app/server/listener.h"

#include <QNetworkInterface>
#include <QSslSocket>
#include <QTimer>
#include <QWebSocket>

#include "core/common/base/limits.h"
#include "core/common/commands/protocol.h"
#include "core/common/text/message.h"

namespace estafette {
namespace {

constexpr std::chrono::seconds porchTime{20};
constexpr char tlsHandshake = 0x16;

}  // namespace

Listener::Listener(const QSslConfiguration& tls)
    : tls_(tls), upgrader_("Estafette", QWebSocketServer::NonSecureMode),
      plainUpgrader_("Estafette", QWebSocketServer::NonSecureMode) {
    for (QWebSocketServer* upgrader : {&upgrader_, &plainUpgrader_}) {
        upgrader->setHandshakeTimeout(std::chrono::seconds(1));  // The whole request is there when it is handed one.
        connect(upgrader, &QWebSocketServer::newConnection, this, &Listener::handOver);
    }
}

void Listener::incomingConnection(qintptr descriptor) {
    // Callers that say nothing must not keep the door: the one that has waited longest makes room.
    porch_.removeAll(nullptr);
    if (std::cmp_greater_equal(porch_.size(), limits::connections)) delete porch_.takeFirst();

    auto* socket = new QSslSocket(this);
    if (!socket->setSocketDescriptor(descriptor)) {
        delete socket;
        return;
    }
    porch_.append(socket);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket->setReadBufferSize(4 * WebRequest::mostBytes);
    socket->setSslConfiguration(tls_);
    connect(socket, &QAbstractSocket::disconnected, socket, &QObject::deleteLater);
    connect(socket, &QIODevice::readyRead, this, [this, socket] { sort(socket); });
    QTimer::singleShot(porchTime, socket, [this, socket] {
        if (porch_.contains(socket)) socket->deleteLater();
    });
}

void Listener::sort(QSslSocket* socket) {
    const QByteArray head = socket->peek(WebRequest::mostBytes + 1);
    if (socket->mode() == QSslSocket::UnencryptedMode && head.startsWith(tlsHandshake))
        return socket->startServerEncryption();
    try {
        const auto request = readWebRequest({head.constData(), static_cast<std::size_t>(head.size())});
        if (!request) return;
        disconnect(socket, &QIODevice::readyRead, this, nullptr);
        request->wantsWebSocket ? upgrade(socket, *request) : emit asked(socket, *request);
    } catch (const Refusal&) {
        socket->deleteLater();
    }
}

void Listener::upgrade(QSslSocket* socket, const WebRequest& request) {
    // Only a web page sends an Origin, and only our own has any business here.
    if (request.origin && (socket->isEncrypted() || request.origin != "http://" + request.host))
        return socket->deleteLater();
    porch_.removeAll(socket);
    socket->setReadBufferSize(4 * limits::commandBytes);
    (socket->isEncrypted() ? upgrader_ : plainUpgrader_).handleConnection(socket);
}

void Listener::handOver() {
    for (QWebSocketServer* upgrader : {&upgrader_, &plainUpgrader_}) {
        while (QWebSocket* socket = upgrader->nextPendingConnection()) {
            // With room to spare, so that a command a little too long is told the limit rather than cut off.
            socket->setMaxAllowedIncomingFrameSize(2 * limits::commandBytes);
            socket->setMaxAllowedIncomingMessageSize(2 * limits::commandBytes);
            emit arrived(socket, upgrader == &upgrader_);
        }
    }
}

QStringList Listener::fullAddresses() const {
    QList<QHostAddress> hosts{serverAddress()};
    if (serverAddress().isEqual(QHostAddress::AnyIPv4, QHostAddress::ConvertUnspecifiedAddress)) {
        hosts = QNetworkInterface::allAddresses();
        hosts.removeIf([](const QHostAddress& host) {
            return host.isLoopback() || host.protocol() != QAbstractSocket::IPv4Protocol;
        });
        // Home and hall networks are nearly always 192.168; the rest are often tunnels and virtual machines.
        std::ranges::stable_partition(hosts,
                                      [](const QHostAddress& host) { return host.toString().startsWith("192.168."); });
        if (hosts.isEmpty()) hosts.append(QHostAddress::LocalHost);
    }
    QStringList typed;
    for (const QHostAddress& host : hosts) {
        const QString name =
            host.protocol() == QAbstractSocket::IPv6Protocol ? '[' + host.toString() + ']' : host.toString();
        typed.append(name + ':' + QString::number(serverPort()));
    }
    return typed;
}

QStringList Listener::addresses() const {
    QStringList typed = fullAddresses();
    for (QString& address : typed)
        address = serverPort() == protocol::defaultPort ? address.section(':', 0, -2) : address;
    return typed;
}

}  // namespace estafette
