#include "player-app/connection/sealed_line.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/common/base/limits.h"
#include "player-app/connection/greeting.h"
#include "player-app/connection/web_socket.h"

namespace estafette {
namespace {

/// The first byte of each piece says whether more of its message follows.
constexpr std::size_t pieceBytes = noise::messageBytes - noise::tagBytes - 1;
constexpr std::size_t shortestPiece = 256;

}  // namespace

SealedLine::SealedLine(MessageLine* carrier, std::size_t longest) : carrier_(carrier), longest_(longest) {
    carrier->setParent(this);
    connect(carrier, &MessageLine::closed, this, &MessageLine::closed);
    connect(carrier, &MessageLine::received, this, &SealedLine::take);
}

// With room to spare, so that a command a little too long is told the limit rather than cut off.
SealedLine::SealedLine(MessageLine* carrier, const std::string& greeting, const std::string& secretKey)
    : SealedLine(carrier, 2 * limits::commandBytes) {
    session_.emplace(noise::Session::Role::answerer, greeting, secretKey);
    carrier->send(greeting);
}

SealedLine::SealedLine(const Ticket& ticket) : SealedLine(new WebSocket(ticket.url()), 256 * limits::megabyte) {
    calling_ = ticket;
}

void SealedLine::meet(const std::string& greeting) {
    const Greeting theirs = Greeting::from(greeting);
    const Ticket& ticket = calling_.value();  // NOLINT(bugprone-unchecked-optional-access)
    certificate_ = QByteArray::fromStdString(theirs.certificate);
    if (ticket.certificate.isEmpty() ? ticket.key.toStdString() != wireText(theirs.key)
                                     : ticket.certificate != certificate_) {
        carrier_->disconnect(this);
        emit metStranger();
        return;
    }
    carrier_->send(session_.emplace(noise::Session::Role::caller, greeting, theirs.key).write(""));
}

void SealedLine::take(const std::string& piece) {
    bool shaking = false;
    try {
        if (!session_) return meet(piece);
        shaking = !session_->isEstablished();
        const std::string plain = session_->read(piece);
        if (!session_->isEstablished()) carrier_->send(session_->write(""));
        if (!shaking) {
            partial_.append(plain, 1);
            if (partial_.size() > longest_) throw std::length_error("a message is too long");
            if (plain.front() != 0) return;
        }
    } catch (const std::exception& fault) {
        carrier_->disconnect(this);
        emit closed(fault.what());
        return;
    }
    partial_.erase(partial_.find_last_not_of(' ') + 1);
    shaking ? emit opened() : emit received(std::exchange(partial_, {}));
}

void SealedLine::send(std::string message) {
    if (!session_ || !session_->isEstablished()) return;
    for (std::size_t start = 0; start < message.size(); start += pieceBytes) {
        std::string piece = static_cast<char>(start + pieceBytes < message.size()) + message.substr(start, pieceBytes);
        // Its length then says little of what it holds.
        piece.resize(std::clamp(std::bit_ceil(piece.size()), shortestPiece, pieceBytes + 1), ' ');
        carrier_->send(session_->write(piece));
    }
}

}  // namespace estafette
