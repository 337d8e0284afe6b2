#include "referee-app/server/polls.h"

#include <QTimer>
#include <QtEndian>
#include <utility>

#include "core/common/base/digest.h"

namespace estafette {
namespace {

using namespace std::chrono_literals;

WebReply pollReply(int status, const QByteArray& body = {}) {
    return {status,
            "application/octet-stream",
            body,
            {{"Cache-Control", "no-store"}, {"Access-Control-Allow-Origin", "*"}}};
}

/// In a body, each message comes after two bytes that give its length.
class PolledLine : public MessageLine {
public:
    PolledLine() {
        hold_.setSingleShot(true);
        connect(&hold_, &QTimer::timeout, this, &PolledLine::flush);
        connect(&silence_, &QTimer::timeout, this, [this] { emit closed({}); });
        silence_.start(15s);
    }
    ~PolledLine() override {
        if (waiting_) waiting_(pollReply(410));
    }

    void send(std::string message) override {
        outbox_.append(static_cast<char>(message.size() / 256)).append(static_cast<char>(message.size() % 256));
        outbox_.append(QByteArray::fromStdString(message));
        hold_.start(0);
    }
    void close() override { closing_ = true; }
    [[nodiscard]] std::size_t unsent() const override { return outbox_.size(); }

    void collect(const Respond& respond) {
        silence_.start();
        if (waiting_) flush();
        waiting_ = respond;
        // Not for long: a browser makes only six requests at a time, and may hold more lines than that.
        hold_.start(outbox_.isEmpty() && !closing_ ? 2s : 0s);
    }

    void deliver(std::string_view body) {
        while (body.size() >= 2) {
            const std::string_view message = body.substr(2, qFromBigEndian<quint16>(body.data()));
            body.remove_prefix(2 + message.size());
            emit received(std::string(message));
        }
    }

private:
    void flush() {
        if (!waiting_) return;
        const bool over = closing_ && outbox_.isEmpty();
        std::exchange(waiting_, {})(pollReply(over ? 410 : 200, std::exchange(outbox_, {})));
        if (over) emit closed({});
    }

    QByteArray outbox_;
    Respond waiting_;
    QTimer hold_;
    QTimer silence_;
    bool closing_ = false;
};

}  // namespace

void Polls::answer(const WebRequest& request, const Respond& respond) {
    if (request.path == sealedPath && request.method == "POST") {
        std::erase_if(lines_, [](const auto& entry) { return entry.second.isNull(); });
        const std::string id = randomSecret();
        MessageLine* line = lines_[std::string(sealedPath) + '/' + id] = new PolledLine;
        respond(pollReply(200, QByteArray::fromStdString(id)));
        emit arrived(line, request);
        return;
    }
    const auto found = lines_.find(request.path);
    auto* line = found == lines_.end() ? nullptr : dynamic_cast<PolledLine*>(found->second.data());
    if (!line) return respond(pollReply(410));
    if (request.method != "POST") return line->collect(respond);
    respond(pollReply(200));
    line->deliver(request.body);
}

}  // namespace estafette
