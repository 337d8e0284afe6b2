#pragma once

#include <QDate>
#include <atomic>
#include <functional>

#include "referee-app/post/mail.h"

namespace estafette::post {

struct Account {
    std::string address;
    std::string user;
    std::string password;
    /// Each a name, with a port if it is not the usual one. Ports 465 and 993, and "smtps://" or "imaps://", are TLS
    /// from the start; any other must offer STARTTLS.
    std::string smtp;
    std::string imap;
    std::string certificate;  ///< A file, for a private server whose authority the system does not know.
};

/// Where the last fetch got to.
struct MailCursor {
    std::string mailbox;  ///< The account and its UIDVALIDITY. Numbers from any other mean nothing.
    qint64 last = 0;
};

struct Fetched {
    std::vector<std::string> messages;
    std::vector<std::string> left;  ///< Each other message, named.
    MailCursor cursor;
};

/// It speaks only over TLS, with the certificate checked. Each call blocks, and refuses with the cause.
class MailServer {
public:
    enum class Sent : std::uint8_t { yes, perhaps };

    MailServer(Account account, const std::atomic<bool>& cancelled)
        : account_(std::move(account)), cancelled_(cancelled) {}

    /// `perhaps` if the line broke after the whole of it had gone. If it refuses, the message has not gone.
    [[nodiscard]] Sent send(const Mail& mail) const;
    /// The new messages since that day whose headers are `wanted`. The inbox is opened read-only, so nothing in it is
    /// deleted, moved or marked as read.
    [[nodiscard]] Fetched fetch(MailCursor cursor, QDate since,
                                const std::function<bool(const Received&)>& wanted) const;
    /// Logs in to both servers.
    void check() const;

private:
    class Line;

    Account account_;
    const std::atomic<bool>& cancelled_;
};

}  // namespace estafette::post
