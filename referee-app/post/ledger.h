#pragma once

#include <set>

#include "core/umpire/store/store.h"

/// What the post keeps in a campaign's file. It is outside history, since an undo unsends nothing.
namespace estafette::post {

/// How far a seat's letters and journal have been told to its player.
struct Bookmark {
    int inbox = 0;
    int journal = 0;
    int men = 0;  ///< Whom he then had.
    ESTAFETTE_FIELDS(inbox, journal, men)
};

struct Correspondent {
    GeneralId seat;
    std::string address;  ///< None if the umpire passes his turns on by hand.
    // Of the last turn that was made ready for him.
    std::string occasion;
    Time hour;
    std::string secret;  ///< In its subject.
    Bookmark before;
    std::optional<Bookmark> after;  ///< Once it has gone.
    bool replied = false;
    bool away = false;
    int handedBack = 0;                 ///< Lines of his last reply.
    std::set<std::string> known;        ///< As `ownWordsOf` takes it.
    std::vector<std::string> exchange;  ///< His replies and their answers, in turn.
    std::string written;                ///< When the last reply that was taken was, as `Received` has it.
    ESTAFETTE_FIELDS(seat, address, occasion, hour, secret, before, after, replied, away, handedBack, known, exchange,
                     written)
};

ESTAFETTE_ENUM(Sending, turn, answer, reminder)
/// One that is left `leaving` may have gone, and is never sent again unasked.
ESTAFETTE_ENUM(Posting, waiting, leaving, gone)

struct Outgoing {
    std::string id;
    Sending kind = Sending::turn;
    GeneralId seat;
    Posting state = Posting::waiting;
    std::string subject;
    std::string text;  ///< A turn's is written as it goes.
    std::string inReplyTo;
    std::string trouble;  ///< Why it did not go.
    ESTAFETTE_FIELDS(id, kind, seat, state, subject, text, inReplyTo, trouble)
};

ESTAFETTE_ENUM(Concern, stranger, late, bounce, question, overtaken)

/// A message that waits for the umpire.
struct Matter {
    std::string id;
    Concern kind = Concern::stranger;
    GeneralId seat;
    std::string from;
    std::string text;
    ESTAFETTE_FIELDS(id, kind, seat, from, text)
};

class Ledger {
public:
    explicit Ledger(Store& store) : store_(store) {}

    [[nodiscard]] std::optional<Correspondent> correspondent(const GeneralId& seat) const;
    [[nodiscard]] std::optional<Outgoing> outgoing(const std::string& id) const;
    [[nodiscard]] std::vector<Outgoing> unsent() const;
    [[nodiscard]] std::vector<Matter> matters() const;
    /// Each secret that has ever gone out and still stands, with its seat.
    [[nodiscard]] std::map<std::string, GeneralId> secrets() const;
    [[nodiscard]] std::string value(const std::string& key) const { return store_.setting("post/" + key); }

    // These are kept together, by `commit`.
    Ledger& put(const Correspondent& one);
    Ledger& put(const Outgoing& one);
    Ledger& put(const Matter& one);
    /// Nothing forgets it.
    Ledger& put(const std::string& key, const std::string& value);
    void commit() { store_.setSettings(std::exchange(changes_, {})); }

private:
    Store& store_;
    Store::Settings changes_;
};

[[nodiscard]] inline bool isByPost(const Store& store, const GeneralId& seat) {
    return !store.setting("post/seat/" + seat.text).empty();
}

}  // namespace estafette::post
