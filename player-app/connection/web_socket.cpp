#include "player-app/connection/web_socket.h"

#include <thread>
#include "core/common/base/limits.h"
#include "player-app/connection/channel.h"

namespace estafette {
namespace {

/// Each stage starts the next.
class Call : public ChannelOver<TlsStream> {
public:
    Call(const QUrl& url, QByteArray pinned)
        : ChannelOver(TlsStream(network(), tls()), std::chrono::seconds(16), 256 * limits::megabyte), url_(url),
          pinned_(std::move(pinned)) {}

    void start() {
        resolver_.async_resolve(
            url_.host().toStdString(), std::to_string(url_.port()), then([this](const auto& addresses) {
                line().expires_after(std::chrono::seconds(12));
                line().async_connect(addresses, then([this](const auto&) {
                                         beast::error_code ignored;
                                         line().socket().set_option(asio::ip::tcp::no_delay(true), ignored);
                                         socket.next_layer().async_handshake(asio::ssl::stream_base::client,
                                                                             then([this] { checkThePin(); }));
                                     }));
            }));
    }

private:
    /// It trusts no authority: only the pin.
    static asio::ssl::context& tls() {
        static asio::ssl::context context(asio::ssl::context::tls_client);
        return context;
    }

    beast::tcp_stream& line() { return beast::get_lowest_layer(socket); }

    template <class Next>
    struct Then {
        std::shared_ptr<Call> call;
        Next next;
        void operator()(beast::error_code error, const auto&... results) const {
            error ? call->fail(error) : next(results...);
        }
    };
    template <class Next>
    Then<Next> then(Next next) {
        return {std::static_pointer_cast<Call>(shared_from_this()), next};
    }

    void checkThePin() {
        unsigned char* der = nullptr;
        const int size = i2d_X509(SSL_get0_peer_certificate(socket.next_layer().native_handle()), &der);
        const QByteArray shown(reinterpret_cast<const char*>(der), std::max(0, size));
        OPENSSL_free(der);
        if (shown.isEmpty() || shown != pinned_)
            return owner.post([shown](WebSocket& to) { emit to.metStranger(shown); });
        line().expires_never();
        socket.async_handshake(url_.authority().toStdString(), "/", then([this] {
                                   owner.post([](WebSocket& to) { emit to.opened(); });
                                   read();
                               }));
    }

    QUrl url_;
    QByteArray pinned_;
    asio::ip::tcp::resolver resolver_{network()};
};

}  // namespace

asio::io_context& network() {
    static const struct Runner {
        std::unique_ptr<asio::io_context> context = std::make_unique<asio::io_context>(1);
        std::thread thread{[this, busy = asio::make_work_guard(*context)] { context->run(); }};
        ~Runner() {
            context->stop();
            thread.join();
        }
    } runner;
    return *runner.context;
}

WebSocket::WebSocket(std::shared_ptr<Channel> channel) : channel_(std::move(channel)) {
    channel_->owner.address(this);
    asio::post(network(), [open = channel_] { open->read(); });
}

WebSocket::WebSocket(const QUrl& url, const QByteArray& pinned) : channel_(std::make_shared<Call>(url, pinned)) {
    channel_->owner.address(this);
    asio::post(network(), [call = std::static_pointer_cast<Call>(channel_)] { call->start(); });
}

WebSocket::~WebSocket() {
    channel_->owner.address(nullptr);
    asio::post(network(), [channel = std::move(channel_)] { channel->abort(); });
}

void WebSocket::send(std::string text) {
    channel_->unsent += text.size();
    asio::post(network(), [channel = channel_, text = std::move(text)]() mutable { channel->write(std::move(text)); });
}

void WebSocket::close() {
    asio::post(network(), [channel = channel_] { channel->write({}); });
}

std::size_t WebSocket::unsent() const {
    return channel_->unsent;
}

const std::string& WebSocket::peerAddress() const {
    return channel_->peerAddress;
}

}  // namespace estafette
