#include "player-app/connection/umpire_socket.h"

#include <QNetworkProxy>
#include <QSslConfiguration>

#include "core/common/base/limits.h"
#include "player-app/kit/widgets/qt_text.h"

namespace estafette {

UmpireSocket::UmpireSocket(const QUrl& url, const QByteArray& pinned) {
    // With no authority trusted, every certificate raises an error, and so every one is compared with the pin.
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setCaCertificates({});
    tls.setPeerVerifyMode(QSslSocket::VerifyPeer);
    socket_.setSslConfiguration(tls);
    socket_.setProxy(QNetworkProxy::NoProxy);
    socket_.setMaxAllowedIncomingMessageSize(256 * limits::megabyte);
    connect(&socket_, &QWebSocket::sslErrors, this, [this, pinned](const QList<QSslError>& errors) {
        const auto other = std::ranges::find_if(
            errors, [&](const QSslError& error) { return pinned.isEmpty() || error.certificate().toDer() != pinned; });
        if (other == errors.end()) {
            socket_.ignoreSslErrors();
        } else if (!std::exchange(ended_, true)) {
            emit metStranger(other->certificate().toDer());
        }
    });
    connect(&socket_, &QWebSocket::connected, this, [this, pinned] {
        socket_.sslConfiguration().peerCertificate().toDer() == pinned ? emit opened()
                                                                       : end(tr("It is not the umpire's machine"));
    });
    connect(&socket_, &QWebSocket::pong, this, [this] { silentBeats_ = 0; });
    connect(&socket_, &QWebSocket::textMessageReceived, this, [this](const QString& text) {
        silentBeats_ = 0;
        try {
            if (!ended_) emit received(parseJson(text.toStdString()));
        } catch (const std::exception& fault) {
            end(fault.what());
        }
    });
    connect(&socket_, &QWebSocket::stateChanged, this, [this](QAbstractSocket::SocketState state) {
        // Later, because the reason is set after the state.
        if (state == QAbstractSocket::UnconnectedState)
            QTimer::singleShot(0, this, [this] { end(socket_.errorString()); });
    });
    connect(&pulse_, &QTimer::timeout, this, [this] {
        constexpr int patience = 3;
        ++silentBeats_ > patience ? end(tr("No answer")) : socket_.ping();
    });
    pulse_.start(std::chrono::seconds(4));
    socket_.open(url);
}

UmpireSocket::~UmpireSocket() {
    socket_.disconnect(this);
}

void UmpireSocket::send(const Node& message) {
    socket_.sendTextMessage(qs(jsonText(message)));
}

void UmpireSocket::end(const QString& why) {
    if (!std::exchange(ended_, true)) emit closed(why);
}

}  // namespace estafette
