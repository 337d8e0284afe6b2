#pragma once

#include <QUrl>
#include <memory>

#include "player-app/connection/message_line.h"

namespace estafette {

class Channel;

class WebSocket : public MessageLine {
public:
    /// One that a caller has opened.
    explicit WebSocket(std::shared_ptr<Channel> channel);
    /// Calls over TLS, but believes no certificate: it is only to carry a SealedLine, perhaps through a proxy.
    explicit WebSocket(const QUrl& url);
    ~WebSocket() override;

    void send(std::string message) override;
    void close() override;
    [[nodiscard]] std::size_t unsent() const override;

private:
    std::shared_ptr<Channel> channel_;
};

}  // namespace estafette
