#include "player-app/connection/web_socket.h"

#include <QHostAddress>
#include <thread>
#include "core/common/base/limits.h"
#include "player-app/connection/channel.h"

namespace estafette {
namespace {

/// Each stage starts the next.
class Call : public ChannelOver<TlsStream> {
public:
    explicit Call(const QUrl& url)
        : ChannelOver(TlsStream(network(), tls()), std::chrono::seconds(16), limits::megabyte), url_(url) {
        socket.binary(true);
        // A proxy chooses its site by the name.
        if (std::string name = host(); QHostAddress(url.host()).isNull())
            SSL_ctrl(socket.next_layer().native_handle(), SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name,
                     name.data());
    }

    void start() {
        resolver_.async_resolve(host(), std::to_string(url_.port()), then([this](const auto& addresses) {
                                    line().expires_after(std::chrono::seconds(6));
                                    line().async_connect(
                                        addresses, then([this](const auto&) {
                                            beast::error_code ignored;
                                            line().socket().set_option(asio::ip::tcp::no_delay(true), ignored);
                                            socket.next_layer().async_handshake(asio::ssl::stream_base::client,
                                                                                then([this] { upgrade(); }));
                                        }));
                                }));
    }

private:
    static asio::ssl::context& tls() {
        static asio::ssl::context context(asio::ssl::context::tls_client);
        return context;
    }

    [[nodiscard]] std::string host() const { return url_.host(QUrl::FullyEncoded).toStdString(); }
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

    void upgrade() {
        line().expires_never();
        socket.async_handshake(url_.authority(QUrl::FullyEncoded).toStdString(),
                               url_.path(QUrl::FullyEncoded).toStdString(), then([this] {
                                   owner.post([](WebSocket& to) { emit to.opened(); });
                                   read();
                               }));
    }

    QUrl url_;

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

WebSocket::WebSocket(const QUrl& url) : channel_(std::make_shared<Call>(url)) {
    channel_->owner.address(this);
    asio::post(network(), [call = std::static_pointer_cast<Call>(channel_)] { call->start(); });
}

WebSocket::~WebSocket() {
    channel_->owner.address(nullptr);
    asio::post(network(), [channel = std::move(channel_)] { channel->abort(); });
}

void WebSocket::send(std::string message) {
    channel_->unsent += message.size();
    asio::post(network(),
               [channel = channel_, message = std::move(message)]() mutable { channel->write(std::move(message)); });
}

void WebSocket::close() {
    asio::post(network(), [channel = channel_] { channel->write({}); });
}

std::size_t WebSocket::unsent() const {
    return channel_->unsent;
}

}  // namespace estafette
