#pragma once

// Boost.Beast is slow to compile, so only web_socket.cpp and the server's listener.cpp include this.

#include <atomic>
#include <deque>
#include <mutex>
#include <utility>
// After <utility>, which Asio needs and does not include.
#include <boost/beast/core.hpp>
#include <boost/beast/ssl.hpp>
#include <boost/beast/websocket.hpp>
#include <boost/beast/websocket/ssl.hpp>

#include "player-app/connection/web_socket.h"

namespace estafette {

namespace asio = boost::asio;
namespace beast = boost::beast;
using TlsStream = beast::ssl_stream<beast::tcp_stream>;

/// All of the network runs on this one thread, so a busy window never holds it up.
[[nodiscard]] asio::io_context& network();

/// The way from the network's thread to an object that may be deleted at any time.
template <class Owner>
class Postbox {
public:
    void address(Owner* owner) {
        const std::scoped_lock alone(lock_);
        owner_ = owner;
    }
    template <class Deed>
    void post(Deed deed) {
        const std::scoped_lock alone(lock_);
        if (owner_)
            QMetaObject::invokeMethod(
                owner_, [owner = owner_, deed = std::move(deed)] { deed(*owner); }, Qt::QueuedConnection);
    }

private:
    std::mutex lock_;
    Owner* owner_ = nullptr;
};

/// The network's side of a WebSocket. Its functions are for that thread.
class Channel : public std::enable_shared_from_this<Channel> {
public:
    virtual ~Channel() = default;
    virtual void read() = 0;
    /// Nothing closes it.
    virtual void write(std::optional<std::string> text) = 0;
    virtual void abort() = 0;

    Postbox<WebSocket> owner;
    std::atomic<std::size_t> unsent = 0;
};

template <class Stream>
class ChannelOver : public Channel {
public:
    /// A laptop that is shut sends no goodbye, so it is pinged, and dropped after so much `patience`.
    ChannelOver(Stream&& stream, std::chrono::seconds patience, std::size_t longest) : socket(std::move(stream)) {
        beast::get_lowest_layer(socket).expires_never();
        socket.set_option(beast::websocket::stream_base::timeout{std::chrono::seconds(10), patience, true});
        socket.read_message_max(longest);
    }

    void read() override {
        socket.async_read(buffer_, [this, self = shared_from_this()](beast::error_code error, std::size_t size) {
            if (error) return fail(error);
            // A flood waits in the network, and not in our memory.
            const std::size_t cost = size + mostUntaken / 1000;
            const bool full = (untaken_ += cost) > mostUntaken;
            owner.post([this, self, cost, full, text = beast::buffers_to_string(buffer_.data())](WebSocket& to) {
                untaken_ -= cost;
                if (full) asio::post(network(), [self] { self->read(); });
                emit to.received(text);
            });
            buffer_.clear();
            if (!full) read();
        });
    }

    void write(std::optional<std::string> text) override {
        outbox_.push_back(std::move(text));
        if (outbox_.size() == 1) writeNext();
    }

    void abort() override { beast::get_lowest_layer(socket).close(); }

    void fail(beast::error_code error) {
        abort();
        if (!std::exchange(failed_, true))
            owner.post([why = QString::fromStdString(error.message())](WebSocket& to) { emit to.closed(why); });
    }

    beast::websocket::stream<Stream, false> socket;

private:
    static constexpr std::size_t mostUntaken = 4'000'000;

    void writeNext() {
        if (!outbox_.front())
            return socket.async_close({}, [this, self = shared_from_this()](beast::error_code error) { fail(error); });
        socket.async_write(asio::buffer(*outbox_.front()),
                           [this, self = shared_from_this()](beast::error_code error, std::size_t) {
                               if (error) return fail(error);
                               unsent -= outbox_.front()->size();
                               outbox_.pop_front();
                               if (!outbox_.empty()) writeNext();
                           });
    }

    beast::flat_buffer buffer_;
    std::deque<std::optional<std::string>> outbox_;
    std::atomic<std::size_t> untaken_ = 0;
    bool failed_ = false;
};

}  // namespace estafette
