#pragma once

#include <optional>

#include "core/common/base/noise.h"
#include "player-app/connection/message_line.h"
#include "player-app/connection/ticket.h"

namespace estafette {

/// A line that only its two ends can read, over any other. docs/protocol.md describes it.
class SealedLine : public MessageLine {
    Q_OBJECT

public:
    /// The server's end. It takes the carrier.
    SealedLine(MessageLine* carrier, const std::string& greeting, const std::string& secretKey);
    /// Calls the ticket's address, where the campaign must have the ticket's certificate or else its key.
    explicit SealedLine(const Ticket& ticket);

    /// Only once it has opened.
    void send(std::string message) override;
    void close() override { carrier_->close(); }
    [[nodiscard]] std::size_t unsent() const override { return carrier_->unsent(); }
    /// Of the campaign that answered, once it has.
    [[nodiscard]] const QByteArray& certificate() const { return certificate_; }

signals:
    /// It is not the one that the ticket names, if that names any, and has been sent nothing. This ends the line, as
    /// `closed` does.
    void metStranger();

private:
    SealedLine(MessageLine* carrier, std::size_t longest);
    void take(const std::string& piece);
    void meet(const std::string& greeting);

    MessageLine* carrier_;
    std::size_t longest_;
    std::optional<Ticket> calling_;
    QByteArray certificate_;
    std::optional<noise::Session> session_;
    std::string partial_;
};

}  // namespace estafette
