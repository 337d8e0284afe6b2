#pragma once

#include <QDateTime>

#include "core/umpire/host/host.h"
#include "referee-app/post/reply_text.h"
#include "referee-app/post/turn_letter.h"

namespace estafette::post {

/// What became of a message.
struct Collected {
    enum class Fate : std::uint8_t { taken, seenBefore, ignored, waits, refused, notOurs };

    Fate fate = Fate::notOurs;
    GeneralId seat;
    std::string text;  ///< The answer, or the reason.
};

/// A campaign's post: who is to be sent what, and what their replies come to. It moves no mail itself.
class PostOffice {
public:
    using Execute = std::function<Node(const Actor&, const Node&)>;

    PostOffice(const Host& host, Execute execute) : host_(host), execute_(std::move(execute)), ledger_(*host.store()) {}

    /// Those who play by post, in the scenario's order.
    [[nodiscard]] std::vector<Correspondent> correspondents() const;
    /// These seats play by post from now on, with an address or by hand; those with nothing no longer do. A new address
    /// voids the secrets that the old one was sent. Refuses one address for two sides.
    void enrol(const std::map<GeneralId, std::optional<std::string>>& addresses);
    [[nodiscard]] int daysToReply() const;
    void setDaysToReply(int days) { ledger_.put("days", std::to_string(days)).commit(); }
    /// Once this turn has begun to go out.
    [[nodiscard]] std::optional<QDateTime> deadline() const;

    /// Makes this turn ready for each who is due one, and gives them all, with those that have gone.
    std::vector<Outgoing> turns();
    /// The answers and reminders that have not gone.
    [[nodiscard]] std::vector<Outgoing> answers() const;
    [[nodiscard]] TurnLetter letterFor(const GeneralId& seat) const;
    /// Any thread may then make the message.
    [[nodiscard]] std::function<Mail(const Ground&)> compose(const Outgoing& one) const;
    void mark(Outgoing one, Posting state, const std::string& trouble = {});
    /// Once for each silent player, when a day or less is left.
    void remind(const QDateTime& now);

    [[nodiscard]] OwnWords ownWords(const Correspondent& one, const std::string& reply) const;
    Collected collect(std::string_view message);
    /// On the umpire's word that it is his, and is for this turn.
    Collected take(const GeneralId& seat, const std::string& text);
    [[nodiscard]] std::vector<Matter> matters() const { return ledger_.matters(); }
    void dismiss(const Matter& matter) {
        ledger_.put("matter/" + matter.id, "").put("seen/" + matter.id, "yes").commit();
    }
    [[nodiscard]] Ledger& ledger() { return ledger_; }

    /// Those who have given no orders for this turn.
    [[nodiscard]] std::vector<GeneralId> silent() const;
    /// It has the staff cover for them.
    [[nodiscard]] Node dayCommand() const;

private:
    /// What he is due to be sent now: a turn, a summons to a battle, or nothing.
    [[nodiscard]] std::string occasionFor(const GeneralId& seat) const;
    void prepare(Correspondent& one, const std::string& occasion);
    [[nodiscard]] std::string subjectFor(const Correspondent& one) const;
    [[nodiscard]] Collected hold(Concern kind, const Correspondent& one, const Received& mail, const std::string& key);
    [[nodiscard]] Collected give(Correspondent one, const Received& mail, const std::string& key);
    void queueAnswer(const Correspondent& one, const Received& mail, const std::string& key, const std::string& text);

    const Host& host_;
    Execute execute_;
    Ledger ledger_;
};

/// Of those secrets, the one that the text has, if any.
[[nodiscard]] std::string secretIn(std::string_view text, const std::map<std::string, GeneralId>& secrets);

}  // namespace estafette::post
