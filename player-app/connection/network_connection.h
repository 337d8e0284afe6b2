#pragma once

#include <QElapsedTimer>
#include <QPointer>
#include <deque>

#include <QTimer>
#include "player-app/connection/connection.h"
#include "player-app/connection/sealed_line.h"
#include "player-app/connection/ticket.h"

namespace estafette {

/// A seat on the umpire's machine. Once it has reached him it rides out breaks in the network: it calls again until it
/// gets through, and sends again whatever was not answered, even after the app has been closed. It follows the campaign
/// to a spare.
class NetworkConnection : public Connection {
    Q_OBJECT

public:
    explicit NetworkConnection(Ticket ticket);

    /// Pins the certificate whose words were shown, and only now sends the seat code.
    void trust();
    /// Keeps calling even if the umpire has never answered.
    void persist() { reached_ = true; }
    /// The umpire has moved to another address.
    void redial(const QString& address);

    [[nodiscard]] const Ticket& ticket() const { return ticket_; }
    [[nodiscard]] const QString& seal() const { return seal_; }

signals:
    void checkWords(const QString& words);
    /// The card has been used before. He is to show the umpire this number, and wait.
    void knocked(int number);
    /// There is a view, with its forms, and a map. Emitted once.
    void seated();
    /// What the player should know of the line. Empty when all is well.
    void interrupted(const QString& why);
    /// The umpire has handed this computer another seat.
    void granted(const estafette::Ticket& ticket);
    /// Play goes on under a new seed.
    void resealed();
    void ended(const QString& why);

protected:
    void deliver(Node command, QObject* asker, Reply reply) override;
    [[nodiscard]] bool isOrderWaiting(const PawnId& pawn) const override;
    void draftsChanged() override { save(); }
    void askForForms(Node question) override;

private:
    struct Question {
        Node command;
        QPointer<QObject> asker;
        Reply reply;
    };

    void call();
    void sayHello();
    void hangUp();
    void giveUp(const QString& why);
    void lost(const QString& why);
    void sendNext();
    void save();
    void takePapers();
    void learnOf(const Node& addresses);
    void receive(const Node& message);
    void dismissed(const Node& message);
    void welcomed(const Node& message);
    void fetch(const std::string& hash, const std::string& bytes, double part);
    void takeAnswer(const Node& message);
    void present();
    void takeSeat();

    Ticket ticket_;
    QByteArray offered_;
    QString seal_;
    QString calling_;        ///< The ticket's address or, when that is silent, one of the others.
    QStringList elsewhere_;  ///< Where the campaign may have gone.
    Node reign_;
    SealedLine* line_ = nullptr;
    QTimer retry_;
    bool reached_ = false;  ///< The umpire's machine has answered at least once.
    bool welcomed_ = false;
    bool fetching_ = false;
    bool seated_ = false;
    Node shown_;
    /// Sent one at a time, and spaced out, so that a backlog never passes the limit on commands.
    std::deque<Question> questions_;
    bool awaiting_ = false;
    QTimer pause_;
};

}  // namespace estafette
