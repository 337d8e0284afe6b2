#pragma once

#include <QObject>
#include <optional>

#include "referee-app/server/guest.h"
#include "referee-app/server/listener.h"
#include "referee-app/server/wakefulness.h"
#include "referee-app/server/web_site.h"

namespace estafette {

/// Where to listen.
struct Door {
    std::string address;      ///< Empty: on every network.
    std::optional<int> port;  ///< 0: any that is free. None: the campaign's last, or else the usual one.
};

/// Lets players into one campaign, and keeps each up to date.
class Server : public QObject {
    Q_OBJECT

public:
    explicit Server(Campaign& campaign);
    ~Server() override;

    /// Refuses a port that is taken.
    void listen(const Door& door);
    /// As listen(), but if no port is named and the usual one is taken, tries the next few.
    void listenWherePossible(const Door& door);

    [[nodiscard]] int port() const { return listener_.serverPort(); }
    [[nodiscard]] QStringList addresses() const { return listener_.addresses(); }
    [[nodiscard]] QStringList fullAddresses() const { return listener_.fullAddresses(); }
    [[nodiscard]] std::string checkWords() const;
    [[nodiscard]] Hall& hall() { return hall_; }
    [[nodiscard]] const Seating& seating() const { return hall_.seating; }
    /// Null if no device is connected to it.
    [[nodiscard]] Guest* holderOf(const GeneralId& seat) const;
    [[nodiscard]] bool isConnected(const GeneralId& seat) const { return holderOf(seat) != nullptr; }

    /// Whether anything is served without encryption.
    [[nodiscard]] bool allowsBrowsers() const { return browsers_; }
    void allowBrowsers(bool allow);

signals:
    void seatsChanged();

private:
    void welcome(WebSocket* socket, bool encrypted);
    void keepWithinLimit();
    /// Those that have not left, the oldest first.
    [[nodiscard]] QList<Guest*> guests() const;

    Hall hall_;
    Certificate certificate_;
    WebSite site_;
    Listener listener_;
    Wakefulness awake_;
    bool browsers_;
};

}  // namespace estafette
