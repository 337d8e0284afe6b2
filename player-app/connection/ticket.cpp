#include "player-app/connection/ticket.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QSettings>

#include "core/common/base/digest.h"
#include "core/common/commands/protocol.h"
#include "core/common/text/message.h"

namespace estafette {
namespace {

/// One key a seat, so that two windows on one computer do not overwrite each other's.
QString keyOf(const Ticket& ticket, const QString& group = "tickets/") {
    return group + QCryptographicHash::hash(ticket.certificate + ticket.seat.toUtf8(), QCryptographicHash::Sha256)
                       .toHex()
                       .left(32);
}

}  // namespace

Ticket Ticket::fromLink(const QString& typed) {
    const QString fragment = typed.trimmed().section('#', 1);
    return {.address = typed.trimmed().section('#', 0, 0),
            .code = fragment.section('.', 0, 0),
            .key = fragment.section('.', 1)};
}

QUrl Ticket::url() const {
    constexpr int httpsPort = 443;
    QUrl url("wss://" + address.section("://", -1).remove(' '), QUrl::StrictMode);
    if (url.host().isEmpty()) return {};
    url.setPort(url.port(address.startsWith("https://", Qt::CaseInsensitive) ? httpsPort : protocol::defaultPort));
    url = url.adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment);
    url.setPath(url.path() + (url.path().endsWith('/') ? "sealed" : "/sealed"));
    return url;
}

std::vector<Ticket> rememberedTickets() {
    QSettings settings;
    settings.beginGroup("tickets");
    std::multimap<QDateTime, Ticket, std::greater<>> byDate;
    for (const QString& key : settings.childKeys()) {
        const QVariantMap kept = settings.value(key).toMap();
        byDate.emplace(kept["used"].toDateTime(), Ticket{kept["address"].toString(),
                                                         kept["certificate"].toByteArray(),
                                                         {},
                                                         kept["token"].toString(),
                                                         kept["seat"].toString(),
                                                         kept["caption"].toString()});
    }
    std::vector<Ticket> tickets;
    tickets.reserve(byDate.size());
    for (const auto& entry : byDate) tickets.push_back(entry.second);
    return tickets;
}

void remember(const Ticket& ticket) {
    QSettings().setValue(keyOf(ticket), QVariantMap{{"address", ticket.address},
                                                    {"certificate", ticket.certificate},
                                                    {"token", ticket.token},
                                                    {"seat", ticket.seat},
                                                    {"caption", ticket.caption},
                                                    {"used", QDateTime::currentDateTimeUtc()}});
}

void forget(const Ticket& ticket) {
    QSettings settings;
    // Another window may since have joined the same seat with a new code.
    if (settings.value(keyOf(ticket)).toMap()["token"] != ticket.token) return;
    settings.remove(keyOf(ticket));
}

Node papersOf(const Ticket& ticket) {
    try {
        return parseJson(QSettings().value(keyOf(ticket, "papers/"), "{}").toString().toStdString());
    } catch (const Refusal&) {
        return {};
    }
}

void keepPapers(const Ticket& ticket, const Node& papers) {
    QSettings().setValue(keyOf(ticket, "papers/"), QString::fromStdString(jsonText(papers)));
}

std::string claimOfThisComputer(const Ticket& ticket) {
    QSettings settings;
    if (!settings.contains("claim")) settings.setValue("claim", QString::fromStdString(randomSecret()));
    // No other campaign's server learns anything that this one would accept.
    return hexText(sha256(settings.value("claim").toString().toStdString() + ticket.certificate.toStdString()));
}

}  // namespace estafette
