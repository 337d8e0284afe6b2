#pragma once

#include <QObject>
#include <optional>

#include "referee-app/server/guest.h"
#include "referee-app/server/listener.h"
#include "referee-app/server/polls.h"
#include "referee-app/server/wakefulness.h"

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
    [[nodiscard]] std::vector<Network> networks() const { return listener_.networks(); }
    /// What players in the hall should type, the likeliest first.
    [[nodiscard]] QStringList addresses() const;
    /// The same, after the public one if there is one.
    [[nodiscard]] QStringList allAddresses() const;
    [[nodiscard]] std::string checkWords() const;
    /// For a QR code. The code and the key are in the fragment, which a browser does not send with its request.
    [[nodiscard]] QString linkFor(const std::string& code, const QString& address) const;
    [[nodiscard]] Hall& hall() { return hall_; }
    [[nodiscard]] const Seating& seating() const { return hall_.seating; }
    /// Null if no device is connected to it.
    [[nodiscard]] Guest* holderOf(const GeneralId& seat) const;
    [[nodiscard]] bool isConnected(const GeneralId& seat) const { return holderOf(seat) != nullptr; }

    /// Those that wait for the umpire to let them in, the oldest first.
    [[nodiscard]] QList<Guest*> knocking() const;
    /// What he is to be told of one.
    /// Empty while the campaign is played here.
    [[nodiscard]] std::string whereItHasGone() const;
    [[nodiscard]] std::string wordsFor(const Guest& knocker) const;

    [[nodiscard]] bool allowsBrowsers() const { return hall_.allowsBrowsers; }
    void allowBrowsers(bool allow);
    /// That of a reverse proxy or tunnel on this machine. Empty for none.
    [[nodiscard]] const QString& publicAddress() const { return public_; }
    void setPublicAddress(const QString& typed);
    /// Those that have followed and have fallen silent.
    [[nodiscard]] QStringList sparesOutOfTouch() const;

signals:
    void seatsChanged();
    /// For the first time, by a device at that address.
    void cardUsed(const estafette::GeneralId& seat, const QString& address);
    /// Some device has fetched the page, or opened a line.
    void visited(const estafette::Visitor& visitor, bool hasLine);

private:
    [[nodiscard]] Visitor visitorOf(const WebRequest& request) const;
    void answer(const WebRequest& request, const Respond& respond);
    void welcome(MessageLine* line, const WebRequest& request);
    void reseat(Guest* guest);
    void keepWithinLimit();
    void publish();
    /// Those that have not left, the oldest first.
    [[nodiscard]] QList<Guest*> guests() const;

    Hall hall_;
    std::string greeting_;
    QString public_;
    Polls polls_;
    Listener listener_;
    Wakefulness awake_;
    QTimer publishing_;
    QTimer listing_;  ///< The umpire's list changes with the time of day, too.
};

}  // namespace estafette
