#include "referee-app/server/guest.h"

#include "core/common/base/built_in.h"
#include "core/common/base/limits.h"
#include "core/common/commands/protocol.h"
#include "core/common/text/text.h"
#include "core/seat/knowledge/posts.h"

namespace estafette {

Guest::Guest(Hall& hall, WebSocket* socket, bool encrypted, QObject* parent)
    : QObject(parent), hall_(hall), socket_(socket), encrypted_(encrypted) {
    socket->setParent(this);
    connect(socket, &WebSocket::received, this, &Guest::receive);
    connect(socket, &WebSocket::closed, this, &Guest::cutOff);
    connect(&hall.campaign, &Campaign::changed, this, &Guest::publish);
    connect(&hall.deadline, &Deadline::changed, this, &Guest::tellDeadline);
    connect(&turn_, &QTimer::timeout, this, &Guest::serveNext);
    QTimer::singleShot(std::chrono::seconds(30), this, [this] {
        if (!seat_) cutOff();  // It has never said hello.
    });
}

void Guest::leave() {
    dismissed_ = true;
    waiting_.clear();
    turn_.stop();
    if (std::exchange(seat_, {})) emit seatChanged();
}

void Guest::cutOff() {
    leave();

    deleteLater();
}

void Guest::dismiss(const Message& reason) {
    const InLanguage his(language_);
    // A file's trouble is the umpire's business, and so is its path.
    send(jsonText(
        refusalAnswer(reason.key.starts_with("store.") ? msg("host.not-saved") : reason).set("goodbye", true)));
    leave();
    socket_->close();
    QTimer::singleShot(std::chrono::seconds(5), this, &Guest::cutOff);
}

void Guest::send(const std::string& text) {
    if (dismissed_) return;
    if (socket_->unsent() > limits::unreadBytes) return cutOff();
    socket_->send(text);
}

void Guest::publish() {
    if (!seat_) return;
    const InLanguage his(language_);
    try {
        if (const auto update = feed_.update(hall_.campaign.host(), seat_, hall_.seating.tableOf(seat_))) send(*update);
        if (const std::string seal = hall_.campaign.host().seal(); std::exchange(seal_, seal) != seal)
            send(jsonText(Node::table({{"seal", seal}})));
        if (counting_ != hall_.secondsLeftFor(seat_).has_value()) tellDeadline();
    } catch (const std::exception&) {
        cutOff();  // It calls again, and is not left looking at an old view.
    }
}

void Guest::tellDeadline() {
    const auto left = hall_.secondsLeftFor(seat_);
    if (seat_ && (std::exchange(counting_, left.has_value()) || left))
        send(jsonText(Node::table({{"deadline", left ? Node(*left) : Node(false)}})));
}

void Guest::grant(const Seating::Admission& admission) {
    send(jsonText(Node::table({{"granted", admission.seat.text}, {"token", admission.token}})));
}

void Guest::receive(std::string text) {
    if (dismissed_) return;
    if (text.size() > limits::commandBytes) return dismiss(msg("limit.command"));
    if (!rate_.admits(std::chrono::steady_clock::now()) || std::cmp_greater(waiting_.size(), limits::commandsPerSecond))
        return dismiss(msg("limit.rate", limits::commandsPerSecond));
    waiting_.push_back(std::move(text));
    turn_.start();
}

void Guest::serveNext() {
    const std::string text = std::move(waiting_.front());
    waiting_.pop_front();
    if (waiting_.empty()) turn_.stop();
    try {
        const Node message = parseJson(text);
        if (message.kind != Node::Kind::table) refuse("input.malformed");
        if (!seat_) return greet(Field(message));
        Node reply = answer(message);
        if (const Node* id = message.find("id")) reply.set("id", *id);
        send(jsonText(reply));
    } catch (const Refusal& refusal) {
        dismiss(refusal.reason());
    } catch (const std::exception&) {
        dismiss(msg("input.malformed"));
    }
}

Node Guest::answer(const Node& message) {
    if (message.find("ping")) return Node::table({{"ok", true}});
    const InLanguage his(language_);
    if (seat_ == displayPost()) return refusalAnswer(msg("join-game.display-only"));
    if (message.find("fetch")) return mapPart(Field(message));
    return hall_.campaign.execute(Actor::holderOf(seat_, hall_.seating.tableOf(seat_)), message);
}

Seating::Admission Guest::admit(const Field& hello) {
    if (hello.flagOr("display")) return {displayPost()};
    // A token is too long to guess, and its holder must not be kept out by a neighbour's slips.
    if (const auto token = hello.find("token")) {
        const auto known = hall_.seating.recognise(token->text());
        if (!known) refuse("join-game.wrong-token");
        return *known;
    }
    const std::string& address = socket_->peerAddress();
    const Instant now = std::chrono::steady_clock::now();
    if (const auto wait = hall_.guesses.wait(address, now).count(); wait > 0) refuse("join-game.slow-down", wait);
    const std::string claim = hello.wordOr("claim");
    const GeneralId seat = hall_.seating.find(hello["code"].word(), claim);
    if (!seat) {
        hall_.guesses.missed(address, now);
        refuse("join-game.wrong-code");
    }
    if (isAssistant(seat) && hello.wordOr("app") == "player") refuse("join-game.browser-only");
    return hall_.seating.admit(seat, claim);
}

void Guest::greet(const Field& hello) {
    if (!hello.node().find("hello")) refuse("join-game.hello-first");
    language_ = languageCalled(hello.wordOr("language")).value_or(Language::en);
    const int version = hello["hello"].whole(1, std::numeric_limits<int>::max());
    if (version > protocol::version) refuse("join-game.other-version", version, protocol::version);
    const std::string ours(built_in::version());
    if (const std::string theirs = hello.wordOr("release", ours); theirs != ours) otherRelease_ = excerpt(theirs);
    seal_ = hall_.campaign.host().seal();
    const Seating::Admission admission = admit(hello);
    seat_ = admission.seat;
    send(jsonText(Node::table({{"ok", true},
                               {"welcome", protocol::version},
                               {"release", ours},
                               {"seat", seat_.text},
                               {"token", admission.token},
                               {"map", hall_.mapHash},
                               {"seal", seal_}})));
    publish();
    emit seatChanged();
}

Node Guest::mapPart(const Field& request) const {
    static_cast<void>(request["fetch"].oneOf({hall_.mapHash}));
    const int parts = static_cast<int>((hall_.packedMap.size() + protocol::mapPartBytes - 1) / protocol::mapPartBytes);
    const int part = request["part"].whole(0, parts - 1);
    const QByteArray bytes =
        QByteArray::fromStdString(hall_.packedMap.substr(part * protocol::mapPartBytes, protocol::mapPartBytes));
    return Node::table({{"ok", true},
                        {"fetched", hall_.mapHash},
                        {"part", part},
                        {"parts", parts},
                        {"data", bytes.toBase64().toStdString()}});
}

}  // namespace estafette
