#include "referee-app/server/server.h"

#include "core/common/base/limits.h"
#include "core/common/commands/protocol.h"
#include "core/seat/knowledge/posts.h"
#include "referee-app/server/certificate.h"

namespace estafette {

Server::Server(Campaign& campaign)
    : hall_(campaign), certificate_(certificateOf(campaign.store())), site_(campaign.host().map(), hall_.mapHash),
      listener_(certificate_), browsers_(campaign.store().setting("browsers") != "off") {
    connect(&listener_, &Listener::asked, this, [this](const WebRequest& request, const Respond& respond) {
        browsers_ ? site_.answer(request, respond) : respond(WebSite::refusal(msg("join-game.no-browsers")));
    });
    connect(&listener_, &Listener::arrived, this, &Server::welcome);
}

Server::~Server() {
    qDeleteAll(findChildren<Guest*>(Qt::FindDirectChildrenOnly));
}

void Server::listen(const Door& door) {
    Store& store = hall_.campaign.store();
    const QHostAddress address =
        door.address.empty() ? QHostAddress::Any : QHostAddress(QString::fromStdString(door.address));
    if (address.isNull()) refuse("join-game.bad-address", door.address);
    const int last = QString::fromStdString(store.setting("port")).toInt();
    const int wanted = door.port.value_or(last > 0 ? last : protocol::defaultPort);
    listener_.listen(address, wanted);
    if (port() != last) store.setSettings({{"port", std::to_string(port())}});
}

void Server::listenWherePossible(const Door& door) {
    constexpr int sparePorts = 10;
    for (int tried = 0;; ++tried) {
        try {
            listen(tried == 0 ? door : Door{door.address, protocol::defaultPort + tried - 1});
            return;
        } catch (const Refusal&) {
            if (door.port || tried == sparePorts) throw;
        }
    }
}

std::string Server::checkWords() const {
    return protocol::checkWords(certificate_.der());
}

void Server::welcome(WebSocket* socket, bool encrypted) {
    auto* guest = new Guest(hall_, socket, encrypted, this);
    connect(guest, &Guest::seatChanged, this, [this, guest] {
        // The newest connection has the seat, so a stale one never keeps its owner out.
        for (Guest* other : guests()) {
            if (other != guest && guest->seat() && guest->seat() != displayPost() && other->seat() == guest->seat())
                other->dismiss(msg("join-game.moved"));
        }
        emit seatsChanged();
    });
    if (!encrypted && !browsers_) guest->dismiss(msg("join-game.no-browsers"));
    keepWithinLimit();
}

/// The one to go is the oldest that holds no seat, so strangers cannot fill the hall against its players.
void Server::keepWithinLimit() {
    const QList<Guest*> present = guests();
    if (std::cmp_less_equal(present.size(), limits::connections)) return;
    const auto stranger = std::ranges::find_if(
        present, [](const Guest* guest) { return !guest->seat() || guest->seat() == displayPost(); });
    (stranger == present.end() ? present.back() : *stranger)->dismiss(msg("limit.connections", limits::connections));
}

QList<Guest*> Server::guests() const {
    QList<Guest*> all = findChildren<Guest*>(Qt::FindDirectChildrenOnly);
    all.removeIf([](const Guest* guest) { return guest->hasLeft(); });
    return all;
}

Guest* Server::holderOf(const GeneralId& seat) const {
    const QList<Guest*> present = guests();
    const auto found = std::ranges::find(present, seat, &Guest::seat);
    return found == present.end() ? nullptr : *found;
}

void Server::allowBrowsers(bool allow) {
    hall_.campaign.store().setSettings({{"browsers", allow ? "on" : "off"}});
    browsers_ = allow;
    for (Guest* guest : guests()) {
        if (!allow && !guest->isEncrypted()) guest->dismiss(msg("join-game.no-browsers"));
    }
}

}  // namespace estafette
