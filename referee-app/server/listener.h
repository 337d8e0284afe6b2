#pragma once

#include <QHostAddress>
#include <functional>
#include <map>
#include "player-app/connection/web_socket.h"
#include "referee-app/server/certificate.h"

namespace estafette {

/// An HTTP request, as far as the server heeds it.
struct WebRequest {
    bool get = false;
    std::string path;   ///< Without its query, and not decoded.
    std::string query;  ///< From its question mark.
    std::string host;
};

struct WebReply {
    int status = 200;
    std::string type;
    QByteArray body;
    std::map<std::string, std::string> headers{{"Cache-Control", "no-store"}};
};
/// May be called later, or never.
using Respond = std::function<void(const WebReply&)>;

/// Sorts the callers at one port: WebSockets over TLS, and a browser's plain WebSockets and requests for files.
class Listener : public QObject {
    Q_OBJECT

public:
    explicit Listener(const Certificate& certificate);
    ~Listener() override;

    /// Refuses a port that is taken.
    void listen(const QHostAddress& address, int port);
    [[nodiscard]] int serverPort() const { return port_; }
    /// What players on this network should type, the likeliest first.
    [[nodiscard]] QStringList addresses() const;
    /// The same, with the port always named.
    [[nodiscard]] QStringList fullAddresses() const;

    struct Porch;

signals:
    /// The receiver takes the socket.
    void arrived(estafette::WebSocket* socket, bool encrypted);
    void asked(const estafette::WebRequest& request, const estafette::Respond& respond);

private:
    std::shared_ptr<Porch> porch_;
    QHostAddress address_;
    int port_ = 0;
};

}  // namespace estafette
