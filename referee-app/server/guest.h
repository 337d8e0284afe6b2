#pragma once

#include <QObject>
#include <QTimer>
#include <deque>
#include "player-app/connection/web_socket.h"

#include "core/umpire/host/view_feed.h"
#include "referee-app/server/hall.h"

namespace estafette {

/// One connection, from its hello to its end, when it deletes itself. docs/protocol.md gives the messages.
class Guest : public QObject {
    Q_OBJECT

public:
    Guest(Hall& hall, WebSocket* socket, bool encrypted, QObject* parent);

    /// None before its hello, and after it has gone.
    [[nodiscard]] const GeneralId& seat() const { return seat_; }
    [[nodiscard]] bool hasLeft() const { return dismissed_; }
    [[nodiscard]] bool isEncrypted() const { return encrypted_; }
    /// The version of Estafette that it says it is, if that is not ours.
    [[nodiscard]] const std::string& otherRelease() const { return otherRelease_; }

    /// Sends whatever has changed in its view.
    void publish();
    /// Hands its device another seat.
    void grant(const Seating::Admission& admission);
    /// Says why, and hangs up.
    void dismiss(const Message& reason);

signals:
    void seatChanged();

private:
    void receive(std::string text);
    void serveNext();
    [[nodiscard]] Node answer(const Node& message);
    void greet(const Field& hello);
    [[nodiscard]] Seating::Admission admit(const Field& hello);
    [[nodiscard]] Node mapPart(const Field& request) const;
    void tellDeadline();
    void send(const std::string& text);

    void leave();
    void cutOff();

    Hall& hall_;
    WebSocket* socket_;
    bool encrypted_;
    GeneralId seat_;
    Language language_ = Language::en;
    std::string otherRelease_;
    ViewFeed feed_;
    std::string seal_;       ///< As it was last told.
    bool counting_ = false;  ///< It has been told of a deadline, and not of its end.
    RateLimit rate_;
    std::deque<std::string> waiting_;  ///< Served one at a time, so that every connection gets its turn.
    QTimer turn_;

    bool dismissed_ = false;
};

}  // namespace estafette
