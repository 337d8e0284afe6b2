#include "referee-app/server/listener.h"

#include <boost/asio/ip/v6_only.hpp>
#include <future>
#include "core/common/base/limits.h"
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
        parser_.body_limit(2 * limits::commandBytes);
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
    [[nodiscard]] WebRequest request() {
        const auto& head = parser_.get();
        const std::string target(head.target());
        const std::size_t query = std::min(target.find('?'), target.size());
        beast::error_code ignored;
        const tcp::endpoint peer = beast::get_lowest_layer(stream).socket().remote_endpoint(ignored);
        WebRequest read{std::string(head.method_string()),
                        target.substr(0, query),
                        target.substr(query),
                        head.body(),
                        head.count(http::field::origin) > 0,
                        encrypted,
                        QHostAddress(peer.data())};
        for (const auto& header : head) {
            if (beast::iequals(header.name_string(), "X-Forwarded-For"))
                read.forwardedFor = std::string(header.value());
            if (beast::iequals(header.name_string(), "X-Forwarded-Proto"))
                read.forwardedProto = std::string(header.value());
        }
        return read;
    }

    void upgrade() {
        const auto& head = parser_.get();
        const WebRequest asked = request();
        const bool sealed = asked.path == sealedPath;
        // A page of any address may try a sealed line, as when it follows the campaign to another machine.
        if (!sealed && asked.fromPage &&
            (encrypted || head[http::field::origin] != "http://" + std::string(head[http::field::host])))
            return;
        sendAway.reset();
        // With room to spare, so that a command a little too long is told the limit rather than cut off.
        const auto channel = std::make_shared<ChannelOver<Stream>>(std::move(stream), std::chrono::seconds(30),
                                                                   2 * limits::commandBytes);
        channel->socket.binary(sealed);
        channel->socket.async_accept(head, [channel, asked, porch = porch_](beast::error_code error) {
            if (!error)
                porch->owner.post([channel, asked](Listener& to) { emit to.arrived(new WebSocket(channel), asked); });
        });
    }

    void ask() {
        const Respond respond = [self = this->shared_from_this()](const WebReply& reply) {
            asio::post(network(), [self, reply] { self->write(reply); });
        };
        porch_->owner.post([asked = request(), respond](Listener& to) { emit to.asked(asked, respond); });
    }

    void write(const WebReply& reply) {
        response_.result(reply.status);
        response_.set(http::field::content_type, reply.type);
        response_.set("X-Content-Type-Options", "nosniff");
        for (const auto& [name, value] : reply.headers) response_.set(name, value);
        response_.keep_alive(false);
        response_.body() = reply.body.toStdString();
        response_.prepare_payload();
        beast::get_lowest_layer(stream).expires_after(std::chrono::seconds(30));
        http::async_write(stream, response_, [self = this->shared_from_this()](beast::error_code, std::size_t) {
            beast::get_lowest_layer(self->stream).close();
        });
    }

    SharedPorch porch_;
    http::request_parser<http::string_body> parser_;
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

Listener::Listener(const Identity& identity) : porch_(std::make_shared<Porch>()) {
    beast::error_code error;
    porch_->tls.use_certificate_chain(asio::buffer(identity.certificate), error);
    if (!error) porch_->tls.use_private_key(asio::buffer(identity.certificateKey), asio::ssl::context::pem, error);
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
#ifndef _WIN32  // There it would let a second host take the same port, and a restart does not need it.
    if (!error) door.set_option(tcp::acceptor::reuse_address(true), error);
#endif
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

std::vector<Network> Listener::networks() const {
    const bool everywhere = address_.isEqual(QHostAddress::AnyIPv4, QHostAddress::ConvertUnspecifiedAddress);
    return everywhere ? worthOffering(networksOfThisMachine()) : std::vector<Network>{{address_}};
}

}  // namespace estafette
