#pragma once

#include <QString>
#include <QUrl>
#include <vector>

#include "core/common/formats/node.h"

namespace estafette {

/// What gets a player into his seat: at first a code, and afterwards the token that it was exchanged for.
struct Ticket {
    QString address;         ///< As typed: a host and perhaps a port, or a public https:// address.
    QByteArray certificate;  ///< DER. Empty until the player has confirmed its check words.
    QString code;
    QString token;
    QString seat;
    QString caption;

    QString key;  ///< From a link, where it stands in for the check words.

    /// From an address, or from a whole link with its code and key.
    [[nodiscard]] static Ticket fromLink(const QString& typed);
    /// Of its sealed line. Invalid if the address cannot be one.
    [[nodiscard]] QUrl url() const;
};

/// Those that this computer has used, the latest first.
[[nodiscard]] std::vector<Ticket> rememberedTickets();
void remember(const Ticket& ticket);
void forget(const Ticket& ticket);

/// What this computer keeps for a seat between runs: its drafts, the commands that are still unanswered, and where the
/// campaign may move to. They outlast the ticket, so that nothing is lost by being locked out.
[[nodiscard]] Node papersOf(const Ticket& ticket);
void keepPapers(const Ticket& ticket, const Node& papers);

/// This computer's proof that it was the one that used a code, in case the answer is lost.
[[nodiscard]] std::string claimOfThisComputer(const Ticket& ticket);

}  // namespace estafette
