#include "referee-app/server/listener.h"

#include <QNetworkInterface>
#include <boost/asio/ip/v6_only.hpp>
#include <future>
#include "core/common/base/limits.h"
#include "core/common/commands/protocol.h"
#include "core/common/text/message.h"
#include "player-app/connection/channel.h"

namespace estafette {

namespace http = beast::http;
using asio::ip::tcp;

/// The network's side of the listener.
struct Listener::Porch {
    Postbox<Listener> owner;
    asio::ssl::context tls{asio::ssl::context::tls_server};
    tcp::acceptor door{network()};
    std::deque<std::weak_ptr<std::function<void()>>> waiting;  ///< What sends each caller away, the oldest first.
};

namespace {

using SharedPorch = std::shared_ptr<Listener::Porch>;

/// One that is not a WebSocket, or not yet.
template <class Stream>
class Caller : public std::enable_shared_from_this<Caller<Stream>> {
public:
    static constexpr bool encrypted = std::is_same_v<Stream, TlsStream>;

    Caller(SharedPorch porch, Stream&& given, beast::flat_buffer read)
        : stream(std::move(given)), buffer(std::move(read)), porch_(std::move(porch)) {
        parser_.header_limit(8192);
        // Callers that say nothing must not keep the door: the one that has waited longest makes room.
        auto& waiting = porch_->waiting;
        std::erase_if(waiting, [](const auto& one) { return one.expired(); });
        if (waiting.size() >= limits::connections) {
            (*waiting.front().lock())();
            waiting.pop_front();
        }
        waiting.push_back(sendAway);
    }

    void readRequest() {
        http::async_read(stream, buffer, parser_,
                         [this, self = this->shared_from_this()](beast::error_code error, std::size_t) {
                             if (!error) beast::websocket::is_upgrade(parser_.get()) ? upgrade() : ask();
                         });
    }

    Stream stream;
    beast::flat_buffer buffer;
    std::shared_ptr<std::function<void()>> sendAway =
        std::make_shared<std::function<void()>>([this] { beast::get_lowest_layer(stream).close(); });

private:
    void upgrade() {
        const auto& head = parser_.get();
        // Only a web page sends an Origin, and only our own has any business here.
        if (head.count(http::field::origin) > 0 &&
            (encrypted || head[http::field::origin] != "http://" + std::string(head[http::field::host])))
            return;
        beast::error_code ignored;
        const std::string peer =
            beast::get_lowest_layer(stream).socket().remote_endpoint(ignored).address().to_string();
        sendAway.reset();
        // With room to spare, so that a command a little too long is told the limit rather than cut off.
        const auto channel = std::make_shared<ChannelOver<Stream>>(std::move(stream), std::chrono::seconds(30),
                                                                   2 * limits::commandBytes);
        channel->peerAddress = peer;
        channel->socket.async_accept(head, [channel, porch = porch_](beast::error_code error) {
            if (!error)
                porch->owner.post([channel](Listener& to) { emit to.arrived(new WebSocket(channel), encrypted); });
        });
    }

    void ask() {
        const auto& head = parser_.get();
        const std::string target(head.target());
        const std::size_t query = std::min(target.find('?'), target.size());
        const WebRequest request{head.method() == http::verb::get, target.substr(0, query), target.substr(query),
                                 std::string(head[http::field::host])};
        const Respond respond = [self = this->shared_from_this()](const WebReply& reply) {
            asio::post(network(), [self, reply] { self->write(reply); });
        };
        porch_->owner.post([request, respond](Listener& to) { emit to.asked(request, respond); });
    }

    void write(const WebReply& reply) {
        response_.result(reply.status);
        response_.set(http::field::content_type, reply.type);
        response_.set("X-Content-Type-Options", "nosniff");
        for (const auto& [name, value] : reply.headers) response_.set(name, value);
        response_.keep_alive(false);
        response_.body() = reply.body.toStdString();
        response_.prepare_payload();
        http::async_write(stream, response_, [self = this->shared_from_this()](beast::error_code, std::size_t) {
            beast::get_lowest_layer(self->stream).close();
        });
    }

    SharedPorch porch_;
    http::request_parser<http::empty_body> parser_;
    http::response<http::string_body> response_;
};

void sortOut(const SharedPorch& porch, tcp::socket socket) {
    beast::error_code ignored;
    socket.set_option(tcp::no_delay(true), ignored);
    const auto plain =
        std::make_shared<Caller<beast::tcp_stream>>(porch, beast::tcp_stream(std::move(socket)), beast::flat_buffer());
    plain->stream.expires_after(std::chrono::seconds(20));
    beast::async_detect_ssl(plain->stream, plain->buffer, [porch, plain](beast::error_code error, bool isTls) {
        if (error) return;
        if (!isTls) return plain->readRequest();
        plain->sendAway.reset();
        const auto secure = std::make_shared<Caller<TlsStream>>(porch, TlsStream(std::move(plain->stream), porch->tls),
                                                                std::move(plain->buffer));
        secure->stream.async_handshake(asio::ssl::stream_base::server, secure->buffer.data(),
                                       [secure](beast::error_code trouble, std::size_t used) {
                                           secure->buffer.consume(used);
                                           if (!trouble) secure->readRequest();
                                       });
    });
}

void acceptCallers(const SharedPorch& porch) {
    porch->door.async_accept([porch](beast::error_code error, tcp::socket socket) {
        if (!error) sortOut(porch, std::move(socket));
        if (porch->door.is_open()) acceptCallers(porch);
    });
}

}  // namespace

Listener::Listener(const Certificate& certificate) : porch_(std::make_shared<Porch>()) {
    beast::error_code error;
    porch_->tls.use_certificate_chain(asio::buffer(certificate.pem), error);
    if (!error) porch_->tls.use_private_key(asio::buffer(certificate.key), asio::ssl::context::pem, error);
    if (error) refuse("join-game.no-certificate");
    SSL_CTX_set_min_proto_version(porch_->tls.native_handle(), TLS1_2_VERSION);
    porch_->owner.address(this);
}

/// The port is free again when this returns.
Listener::~Listener() {
    porch_->owner.address(nullptr);
    std::promise<void> shut;
    asio::post(network(), [&] {
        beast::error_code ignored;
        porch_->door.close(ignored);
        shut.set_value();
    });
    shut.get_future().wait();
}

void Listener::listen(const QHostAddress& address, int port) {
    tcp::acceptor& door = porch_->door;
    beast::error_code error;
    // Every network is both kinds, on a machine that has both.
    const bool everywhere = address == QHostAddress::Any;
    if (everywhere && !door.open(tcp::v6(), error)) door.set_option(asio::ip::v6_only(false), error);
    const tcp::endpoint where(
        asio::ip::make_address(everywhere && door.is_open() ? "::" : address.toString().toStdString(), error), port);
    if (!door.is_open()) door.open(where.protocol(), error);
    if (!error) door.set_option(tcp::acceptor::reuse_address(true), error);
    if (!error) door.bind(where, error);
    if (!error) door.listen(tcp::acceptor::max_listen_connections, error);
    if (error) {
        beast::error_code ignored;
        door.close(ignored);
        refuse("join-game.port-taken", address.toString().toStdString(), port, error.message());
    }
    address_ = address;
    port_ = door.local_endpoint().port();
    asio::post(network(), [porch = porch_] { acceptCallers(porch); });
}

QStringList Listener::fullAddresses() const {
    QList<QHostAddress> hosts{address_};
    if (address_.isEqual(QHostAddress::AnyIPv4, QHostAddress::ConvertUnspecifiedAddress)) {
        hosts = QNetworkInterface::allAddresses();
        hosts.removeIf([](const QHostAddress& host) {
            return host.isLoopback() || host.protocol() != QAbstractSocket::IPv4Protocol;
        });
        // Home and hall networks are nearly always 192.168; the rest are often tunnels and virtual machines.
        std::ranges::stable_partition(hosts,
                                      [](const QHostAddress& host) { return host.toString().startsWith("192.168."); });
        if (hosts.isEmpty()) hosts.append(QHostAddress::LocalHost);
    }
    QStringList typed;
    for (const QHostAddress& host : hosts) {
        const QString name =
            host.protocol() == QAbstractSocket::IPv6Protocol ? '[' + host.toString() + ']' : host.toString();
        typed.append(name + ':' + QString::number(serverPort()));
    }
    return typed;
}

QStringList Listener::addresses() const {
    QStringList typed = fullAddresses();
    for (QString& address : typed)
        address = serverPort() == protocol::defaultPort ? address.section(':', 0, -2) : address;
    return typed;
}

}  // namespace estafette
