#include "tests/apps/bare_socket.h"

#include <QNetworkProxy>
#include <QtEndian>

#include "tests/apps/driving.h"

namespace estafette::test {

BareSocket::BareSocket(const QUrl& url, const QString& page) {
    setProxy(QNetworkProxy::NoProxy);
    setPeerVerifyMode(VerifyNone);
    connect(this, &QIODevice::readyRead, this, [this] {
        unread_ += readAll();
        if (const qsizetype end = unread_.indexOf("\r\n\r\n"); !accepted_ && end >= 0) {
            // The key is the RFC's example, and this is its answer.
            accepted_ = unread_.startsWith("HTTP/1.1 101") && unread_.contains("s3pPLMBiTxaQ9kYGzzhZRbK+xOo=");
            unread_.remove(0, end + 4);
            if (!accepted_) abort();
        }
        while (accepted_ && takeFrame()) {
        }
    });
    url.scheme() == "wss" ? connectToHostEncrypted(url.host(), url.port()) : connectToHost(url.host(), url.port());
    write(("GET / HTTP/1.1\r\nHost: " + url.authority() + (page.isEmpty() ? "" : "\r\nOrigin: " + page) +
           "\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
           "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n")
              .toUtf8());
    await("the line", [this] { return accepted_ || state() == UnconnectedState; });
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
    write(frame + bytes);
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
