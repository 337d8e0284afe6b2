#pragma once

#include "player-app/connection/connection.h"
#include "referee-app/umpire/umpire.h"

namespace estafette {

/// A seat played at the umpire's own machine.
class LocalConnection : public Connection {
    Q_OBJECT

public:
    /// `amend` lets the umpire add his real dice to a command, or take it into his own name. Without it a player is
    /// at the desk, and has a seat's rights and no more.
    LocalConnection(Campaign& campaign, std::shared_ptr<const Ground> ground, GeneralId seat,
                    std::function<void(Node&)> amend);
    /// The same, with the hall's deadline.
    LocalConnection(Umpire& umpire, GeneralId seat, std::function<void(Node&)> amend);

    [[nodiscard]] bool isPlayers() const override { return !amend_; }
    /// While its desk is out of sight it is not kept up to date.
    void setWatched(bool watched);

private:
    void deliver(Node command, QObject* asker, Reply reply) override;
    void askForForms(Node question) override;

    Campaign& campaign_;
    GeneralId seat_;
    bool watched_ = true;
    std::function<void(Node&)> amend_;
};

}  // namespace estafette
