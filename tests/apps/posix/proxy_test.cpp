#include <QSettings>
#include <QSslSocket>

#include "player-app/window/player_window.h"
#include "tests/apps/caller.h"
#include "tests/apps/relay.h"

namespace estafette::test {
namespace {

/// Debian's Caddy on loopback, with a certificate of its own making, serving the campaign under a path.
struct BehindAProxy : testing::Test {
    void SetUp() override {
        QSettings().clear();
        game.close();
        port = Relay("").serverPort();
        url = "https://localhost:" + qs(port) + "/war/";
        server = std::make_unique<Served>(game.file(), 0, "127.0.0.1", QStringList{"--public-url", url.chopped(1)});
        const QString site =
            "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\nstorage file_system \"%1\"\n}\n"
            "https://localhost:%2 {\nbind 127.0.0.1\ntls internal\nhandle_path /war/* {\nreverse_proxy %3\n}\n}\n";
        const Path file =
            folder.write("Caddyfile", site.arg(qs(pathText(folder / "")), qs(port), server->address).toStdString());
        caddy.start("caddy", {"run", "--config", qs(pathText(file))});
        QByteArray log;
        await("Caddy", [&] { return (log += caddy.readAllStandardError()).contains("certificate obtained"); });
    }
    void TearDown() override {
        caddy.kill();
        caddy.waitForFinished();
    }

    /// All that is said to a script's hello from that address, which claims to be another.
    [[nodiscard]] std::string helloFrom(const char* address, const std::string& code) const {
        QSslSocket socket;
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.setPeerVerifyMode(QSslSocket::VerifyNone);
        socket.bind(QHostAddress(address));
        socket.connectToHostEncrypted("127.0.0.1", port, "localhost");
        socket.write(
            "GET /war/ HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: "
            "Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nX-Forwarded-For: 192.0.2." +
            QByteArray::number(++claimed) + "\r\n\r\n");
        QByteArray heard;
        await("the upgrade", [&] { return (heard += socket.readAll()).contains("\r\n\r\n"); });
        const QByteArray hello = QByteArray::fromStdString(doubleQuoted("{'hello':1,'code':'" + code + "'}"));
        socket.write("\x81" + QByteArray(1, static_cast<char>(0x80 | hello.size())) + QByteArray(4, 0) + hello);
        await("the answer", [&] { return (heard += socket.readAll()).contains('}'); });
        return heard.toStdString();
    }

    Game game{armyAndCorps(6), Game::Kept::onDisk};
    Scratch folder;
    int port = 0;
    mutable int claimed = 0;
    QString url;
    std::unique_ptr<Served> server;
    QProcess caddy;
};

TEST_F(BehindAProxy, TheLinksSeatThePlayerApp) {
    const QString link = qs(server->ask("{'do':'seats'}")["seats"].items.at(0)["link"].text);
    EXPECT_THAT(link.toStdString(), testing::StartsWith(url.toStdString() + '#'));
    PlayerWindow app;
    app.show();
    type(app, "address", link);
    click(app, "join");
    awaitText(app, "clock", "04:00");
    EXPECT_EQ(server->ask("{'do':'public_url','url':'http://localhost/'}")["key"].text, "hall.bad-public-url");
}

TEST_F(BehindAProxy, OneClientsGuessesSlowNobodyElse) {
    std::string answer;
    for (int guess = 0; guess < 8; ++guess) answer = helloFrom("127.0.0.5", "AAAA-AAAA");
    EXPECT_THAT(answer, HasSubstr("slow-down"));
    EXPECT_THAT(helloFrom("127.0.0.6", server->codes["blue"].toStdString()), HasSubstr("welcome"));
    server->awaitNotice("by a device at 127.0.0.6");
}

TEST_F(BehindAProxy, WithNoPublicAddressNoProxyIsBelieved) {
    server->ask("{'do':'public_url'}");
    EXPECT_THAT(helloFrom("127.0.0.6", server->codes["blue"].toStdString()), HasSubstr("plain-line"));
}

}  // namespace

}  // namespace estafette::test
