#pragma once

#include <QPointer>
#include <QSslConfiguration>
#include <QTcpServer>
#include <QWebSocketServer>

#include "core/common/formats/web_request.h"

class QSslSocket;

namespace estafette {

/// Sorts the callers at one port: WebSockets over TLS, and a browser's plain WebSockets and requests for files.
class Listener : public QTcpServer {
    Q_OBJECT

public:
    explicit Listener(const QSslConfiguration& tls);

    /// What players on this network should type, the likeliest first.
    [[nodiscard]] QStringList addresses() const;
    /// The same, with the port always named.
    [[nodiscard]] QStringList fullAddresses() const;

signals:
    /// The receiver takes the socket.
    void arrived(QWebSocket* socket, bool encrypted);
    /// The receiver answers and disconnects. The socket may be deleted before it does.
    void asked(QTcpSocket* socket, const estafette::WebRequest& request);

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    void sort(QSslSocket* socket);
    void upgrade(QSslSocket* socket, const WebRequest& request);
    void handOver();

    QSslConfiguration tls_;
    QList<QPointer<QSslSocket>> porch_;  ///< Those that are not WebSockets, or not yet; the oldest first.
    QWebSocketServer upgrader_;
    QWebSocketServer plainUpgrader_;
};

}  // namespace estafette
