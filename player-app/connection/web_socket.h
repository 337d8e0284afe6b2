#pragma once

#include <QObject>
#include <QUrl>
#include <memory>
#include <string>

namespace estafette {

class Channel;

/// One end of a WebSocket. Its signals come on the thread that made it. Deleting it hangs up.
class WebSocket : public QObject {
    Q_OBJECT

public:
    /// One that a caller has opened.
    explicit WebSocket(std::shared_ptr<Channel> channel);
    /// Calls the umpire's machine over TLS, which must show the pinned certificate.
    WebSocket(const QUrl& url, const QByteArray& pinned);
    ~WebSocket() override;

    void send(std::string text);
    /// Once all has been sent.
    void close();
    /// Bytes that the other end has yet to take.
    [[nodiscard]] std::size_t unsent() const;
    [[nodiscard]] const std::string& peerAddress() const;

signals:
    void opened();
    void received(const std::string& text);
    /// It showed another certificate, and has been sent nothing. This ends it, as `closed` does.
    void metStranger(const QByteArray& certificate);
    void closed(const QString& why);

private:
    std::shared_ptr<Channel> channel_;
};

}  // namespace estafette
