#pragma once

#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>
#include <functional>

namespace estafette::test {

/// A bad network, on loopback, between clients and one server.
class Relay : public QTcpServer {
public:
    explicit Relay(const QString& server) {
        leadTo(server);
        setProxy(QNetworkProxy::NoProxy);
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            while (QTcpSocket* near = nextPendingConnection()) carry(near);
        });
    }
    ~Relay() override {
        for (QTcpSocket* socket : findChildren<QTcpSocket*>()) socket->disconnect();
    }

    [[nodiscard]] QString address() const { return "127.0.0.1:" + QString::number(serverPort()); }
    void leadTo(const QString& server) {
        host_ = QHostAddress(server.section(':', 0, 0));
        port_ = server.section(':', 1).toUShort();
    }

    /// Stops reading on every line that is open, and tells neither end.
    void freeze() {
        for (QTcpSocket* socket : findChildren<QTcpSocket*>()) {
            socket->disconnect();
            socket->setReadBufferSize(1);
        }
    }

    /// Asked of every piece that passes. If it says so, the piece is lost and its line is cut.
    std::function<bool(bool toServer)> cuts = [](bool) { return false; };
    int cutsMade = 0;

private:
    void carry(QTcpSocket* near) {
        auto* far = new QTcpSocket(near);
        far->setProxy(QNetworkProxy::NoProxy);
        far->connectToHost(host_, port_);
        for (const auto& ends : {std::pair(near, far), std::pair(far, near)}) {
            QTcpSocket* from = ends.first;
            QTcpSocket* to = ends.second;
            from->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            connect(from, &QIODevice::readyRead, near, [this, from, to, near] {
                if (cuts(from == near)) {
                    ++cutsMade;
                    from->abort();
                } else if (to->isOpen()) {
                    to->write(from->readAll());
                }
            });
            connect(from, &QAbstractSocket::stateChanged, near, [to, near](QAbstractSocket::SocketState state) {
                if (state != QAbstractSocket::UnconnectedState) return;
                to->flush();
                near->deleteLater();
            });
        }
    }

    QHostAddress host_;
    quint16 port_ = 0;
};

}  // namespace estafette::test
