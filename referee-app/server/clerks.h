#pragma once

#include <QPointer>
#include <QTimer>
#include <list>
#include <set>

#include "core/umpire/host/host.h"
#include "referee-app/server/errands.h"

namespace estafette {

/// Has commands decided on other threads, so that a long one keeps nobody else waiting. Questions go side by side.
/// Changes go one at a time, but one that is slow loses the floor, and is begun again if another gets in before it.
class Clerks : public QObject {
public:
    using Reply = std::function<void(const Node& answer)>;

    /// `concluded` is called after every command, and before its answer is given.
    Clerks(Host& host, std::function<void()> concluded);

    /// One of a seat's is in hand at a time. One whose `asker` has gone may be dropped.
    void submit(const Actor& actor, Node command, QObject* asker, Reply reply);
    /// Goes before any that are waiting, and waits for its answer as `runAside` does.
    [[nodiscard]] Node execute(const Actor& actor, const Node& command);

private:
    struct Job {
        Actor actor;
        Node command;
        QPointer<QObject> asker;
        Reply reply;
        Language language = readersLanguage();
        int overtaken = 0;
        Pending pending;
    };

    void startWhatCanBe();
    void begin(Job& job);
    /// Nothing if it is to be begun again.
    [[nodiscard]] std::optional<Node> finish(Job& job);

    Host& host_;
    std::function<void()> concluded_;
    std::list<std::shared_ptr<Job>> waiting_;
    std::set<std::string> busy_;  ///< Seats with a command in hand.
    const Job* floor_ = nullptr;
    QTimer patience_;  ///< With whoever has the floor.
    Errands errands_;
};

}  // namespace estafette
