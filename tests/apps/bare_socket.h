#pragma once

#include <openssl/ssl.h>
#include <QTcpSocket>
#include <QUrl>

#include <memory>
#include <string>
#include <vector>

namespace estafette::test {

/// The client's end of RFC 6455, on OpenSSL. It shares no code with the product's, so that each checks the other.
class BareSocket : public QTcpSocket {
public:
    /// Waits until it is accepted or refused. `page` is the origin that a browser would give.
    BareSocket(const QUrl& url, const QString& page);
    ~BareSocket() override { disconnect(this); }

    [[nodiscard]] bool isAccepted() const { return accepted_; }
    void sendTextMessage(const QString& text) { sendFrame(1, text.toUtf8()); }

    std::vector<std::string> heard;

private:
    void sendFrame(int kind, const QByteArray& bytes);
    bool takeFrame();
    void send(const QByteArray& bytes);
    void receive();

    std::unique_ptr<SSL, decltype(&SSL_free)> tls_{nullptr, SSL_free};
    QByteArray unsent_;
    bool accepted_ = false;
    QByteArray unread_;
    std::string message_;
};

}  // namespace estafette::test
