#pragma once

#include <QHostAddress>
#include <functional>
#include <map>
#include "player-app/connection/message_line.h"
#include "referee-app/server/addresses.h"
#include "referee-app/server/identity.h"

namespace estafette {

/// An HTTP request, as far as the server heeds it.
struct WebRequest {
    std::string method = "GET";
    std::string path;   ///< Without its query, and not decoded.
    std::string query;  ///< From its question mark.
    std::string body;
    bool fromPage = false;  ///< It has an Origin, which only a web page sends.
    bool encrypted = false;
    QHostAddress peer;
    // What a proxy says of its own client. Anyone may send them.
    std::string forwardedFor;
    std::string forwardedProto;
};

struct WebReply {
    int status = 200;
    std::string type;
    QByteArray body;
    std::map<std::string, std::string> headers{{"Cache-Control", "no-store"}};
};
/// May be called later, or never.
using Respond = std::function<void(const WebReply&)>;

/// Where a sealed line is asked for.
constexpr std::string_view sealedPath = "/sealed";

/// Sorts the callers at one port into WebSockets and other requests, with or without TLS.
class Listener : public QObject {
    Q_OBJECT

public:
    explicit Listener(const Identity& identity);
    ~Listener() override;

    /// Refuses a port that is taken.
    void listen(const QHostAddress& address, int port);
    [[nodiscard]] int serverPort() const { return port_; }
    /// Those that it listens on, the likeliest first.
    [[nodiscard]] std::vector<Network> networks() const;

    struct Porch;

signals:
    /// The receiver takes the line.
    void arrived(estafette::MessageLine* line, const estafette::WebRequest& request);
    void asked(const estafette::WebRequest& request, const estafette::Respond& respond);

private:
    std::shared_ptr<Porch> porch_;
    QHostAddress address_;
    int port_ = 0;
};

}  // namespace estafette
