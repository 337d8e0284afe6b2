#include "tests/apps/bare_socket.h"

#include <QNetworkProxy>
#include <QtEndian>

#include "tests/apps/driving.h"

namespace estafette::test {

BareSocket::BareSocket(const QUrl& url, const QString& page) {
    setProxy(QNetworkProxy::NoProxy);
    if (url.scheme() == "wss") {
        SSL_CTX* context = SSL_CTX_new(TLS_client_method());
        tls_.reset(SSL_new(context));
        SSL_CTX_free(context);
        SSL_set_bio(tls_.get(), BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
        SSL_set_mode(tls_.get(), SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER);
        SSL_set_connect_state(tls_.get());
    }
    connect(this, &QIODevice::readyRead, this, [this] {
        receive();
        if (const qsizetype end = unread_.indexOf("\r\n\r\n"); !accepted_ && end >= 0) {
            // The key is the RFC's example, and this is its answer.
            accepted_ = unread_.startsWith("HTTP/1.1 101") && unread_.contains("s3pPLMBiTxaQ9kYGzzhZRbK+xOo=");
            unread_.remove(0, end + 4);
            if (!accepted_) abort();
        }
        while (accepted_ && takeFrame()) {
        }
    });
    connectToHost(url.host(), url.port());
    send(("GET / HTTP/1.1\r\nHost: " + url.authority() + (page.isEmpty() ? "" : "\r\nOrigin: " + page) +
          "\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
          "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n")
             .toUtf8());
    await("the line", [this] { return accepted_ || state() == UnconnectedState; });
}

void BareSocket::send(const QByteArray& bytes) {
    if (!tls_) {
        write(bytes);
        return;
    }
    unsent_ += bytes;
    if (!unsent_.isEmpty() && SSL_write(tls_.get(), unsent_.data(), static_cast<int>(unsent_.size())) > 0)
        unsent_.clear();
    QByteArray sealed(static_cast<qsizetype>(BIO_ctrl_pending(SSL_get_wbio(tls_.get()))), 0);
    BIO_read(SSL_get_wbio(tls_.get()), sealed.data(), static_cast<int>(sealed.size()));
    write(sealed);
}

void BareSocket::receive() {
    const QByteArray bytes = readAll();
    if (!tls_) {
        unread_ += bytes;
        return;
    }
    BIO_write(SSL_get_rbio(tls_.get()), bytes.data(), static_cast<int>(bytes.size()));
    std::array<char, 16384> piece{};
    for (int size = 0; (size = SSL_read(tls_.get(), piece.data(), piece.size())) > 0;)
        unread_.append(piece.data(), size);
    send({});
}

void BareSocket::sendFrame(int kind, const QByteArray& bytes) {
    QByteArray frame;
    QDataStream out(&frame, QIODevice::WriteOnly);
    const qsizetype size = bytes.size();
    out << static_cast<quint8>(0x80 | kind)
        << static_cast<quint8>(0x80 | (size < 126     ? size
                                       : size < 65536 ? 126
                                                      : 127));
    if (size >= 126) size < 65536 ? out << static_cast<quint16>(size) : out << static_cast<quint64>(size);
    out << quint32{0};  // A mask that changes nothing.
    send(frame + bytes);
}

bool BareSocket::takeFrame() {
    QDataStream in(unread_);
    quint8 first = 0;
    quint8 small = 0;
    in >> first >> small;
    quint16 middling = small;
    if (small == 126) in >> middling;
    quint64 size = middling;
    if (small == 127) in >> size;
    if (in.status() != QDataStream::Ok || std::cmp_less(in.device()->bytesAvailable(), size)) return false;
    const QByteArray bytes = in.device()->read(static_cast<qint64>(size));
    unread_.remove(0, in.device()->pos());

    const int kind = first & 0x0f;
    if (kind == 9) sendFrame(10, bytes);
    if (kind == 8) {
        sendFrame(8, bytes);
        disconnectFromHost();
    }
    if (kind >= 8) return true;
    message_ += bytes.toStdString();
    if ((first & 0x80) != 0) heard.push_back(std::exchange(message_, {}));
    return true;
}

}  // namespace estafette::test
