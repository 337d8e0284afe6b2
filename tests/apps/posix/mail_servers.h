#pragma once

#include "referee-app/post/mail_server.h"
#include "tests/apps/driving.h"

namespace estafette::test {

/// Dovecot and aiosmtpd on loopback, with a certificate of their own. Each address has a Maildir, and the umpire's is
/// Dovecot's inbox.
class MailServers {
public:
    MailServers();
    ~MailServers();
    MailServers(const MailServers&) = delete;
    MailServers& operator=(const MailServers&) = delete;

    /// Each message that the address has been sent, oldest first.
    [[nodiscard]] Words mailOf(const std::string& address) const;
    /// The files of the umpire's inbox. Their names have their flags.
    [[nodiscard]] QStringList inbox() const;
    /// Hands it to the SMTP server, for the umpire.
    void deliver(const std::string& message) const;
    /// The SMTP server will `refuse` that address's mail, take it and `hang-up`, or else behave.
    void misbehave(const std::string& address, const std::string& how) const { folder_.write("fault-" + address, how); }

    post::Account account;
    std::string withoutTls;  ///< An SMTP server that would take a password in the clear.

private:
    void startSmtp();
    void startImap();

    Scratch folder_;
    QString root_ = qs(pathText(folder_ / "."));
    QProcess smtp_;
    QProcess imap_;
};

/// As a mail program writes one: these words, above all of the message quoted.
[[nodiscard]] std::string replyTo(const std::string& message, const std::string& from, const std::string& words,
                                  const std::string& headers = {});

}  // namespace estafette::test
