#pragma once

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QObject>
#include <functional>
#include <memory>

#include "core/common/commands/form.h"
#include "core/common/formats/node.h"
#include "core/seat/knowledge/view.h"
#include "player-app/kit/map/scene.h"

namespace estafette {

/// One seat's line to the host, over the network or within the umpire's app.
class Connection : public QObject {
    Q_OBJECT

public:
    using Reply = std::function<void(const Node& answer)>;

    /// Signs the command and sends it. The reply comes later, after any view that it changed, unless `asker` has gone.
    /// It carries the hour that is on his screen, and is refused at any other.
    void ask(Node command, QObject* asker, Reply reply);
    /// The same, and a refusal is shown over `asker`. `then` is done either way.
    void give(Node command, QWidget* asker, const std::function<void()>& then = {});

    [[nodiscard]] const View& view() const { return view_; }
    [[nodiscard]] const std::shared_ptr<const Ground>& ground() const { return ground_; }
    /// Of the commands that the seat may give. They follow each view.
    [[nodiscard]] const std::vector<Form>& forms() const { return forms_; }
    /// Until the umpire's deadline, if he has set one.
    [[nodiscard]] std::optional<int> secondsLeft() const;

    /// By the host's stopwatch, if it has sent one for that table's phase.
    [[nodiscard]] std::optional<int> secondsInPhase(const BattleId& battle, const SectorView& sheet) const;

    /// What is being written, by the keys below. A link over the network keeps it when the app is closed.
    [[nodiscard]] const Node& drafts() const { return drafts_; }
    /// A Node of nothing forgets it.
    void keepDraft(const std::string& key, const Node& draft);
    [[nodiscard]] static std::string orderKey(const PawnId& pawn) { return "order/" + pawn.text; }
    static constexpr const char* letterKey = "letter";
    static constexpr const char* refusalKey = "refusal";

    enum class OrderState : std::uint8_t { none, unsent, waiting, refused, sent };
    /// Of the order in hand for that pawn, or else of the last that he gave it at this hour.
    [[nodiscard]] OrderState stateOfOrder(const PawnId& pawn) const;
    /// Why it was, if it was.
    [[nodiscard]] std::string refusalOfOrder(const PawnId& pawn) const;
    /// False when the umpire is at the desk, looking over the player's shoulder.
    [[nodiscard]] virtual bool isPlayers() const { return true; }

signals:
    void viewChanged();
    void formsChanged();
    void orderAccepted(const estafette::PawnId& pawn);
    void orderStatesChanged();
    /// A command has been refused, and the form that gave it is no longer there to say so. Why is under `refusalKey`.
    void refusedUnseen();

protected:
    /// It changes nothing, and so need not be kept until it is answered.
    [[nodiscard]] static bool isQuestion(const Node& command);
    void setGround(std::shared_ptr<const Ground> ground) { ground_ = std::move(ground); }
    void setView(View view);
    /// Gives the question, and its answer to `setForms`.
    virtual void askForForms(Node question) = 0;
    void setForms(const Node& answer);
    void setDeadline(std::optional<int> seconds);
    void setStopwatches(Node readings);
    virtual void deliver(Node command, QObject* asker, Reply reply) = 0;
    [[nodiscard]] virtual bool isOrderWaiting(const PawnId& /*pawn*/) const { return false; }
    /// If the command has been accepted, what it was written from must not be offered again.
    void noteAnswer(const Node& command, const Node& answer);
    virtual void draftsChanged() {}

    Node drafts_ = Node::table();

private:
    std::shared_ptr<const Ground> ground_;
    View view_;
    std::vector<Form> forms_;
    Node stopwatches_;
    QElapsedTimer sinceStopwatches_;
    QDeadlineTimer deadline_{QDeadlineTimer::Forever};
};

}  // namespace estafette
