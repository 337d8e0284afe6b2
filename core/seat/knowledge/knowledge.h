#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/common/base/history.h"
#include "core/common/text/message.h"
#include "core/seat/knowledge/forces.h"
#include "core/seat/knowledge/staff_view.h"
#include "core/seat/knowledge/works.h"

namespace estafette {

/// A pawn of the same side under another seat, as last heard of.
struct Friend {
    PawnId id;
    std::string name;
    std::string label;
    Arm arm = Arm::infantry;
    GeneralId seat;
    Point at;
    Time seen;
    Message state;         ///< If the news came in a report.
    bool inSight = false;  ///< Seen by this seat's own troops, rather than heard of.
    SideId side;           ///< If it is in an alliance.
    ESTAFETTE_FIELDS(id, name, label, arm, seat, at, seen, state, inSight, side)
};

[[nodiscard]] Friend asFriend(const Rules& rules, const Pawn& pawn, const GeneralId& seat, Time now);

/// Another seat of the same side, as last heard of.
struct Colleague {
    GeneralId id;
    std::string name;
    std::string command;
    Rank rank = Rank::corps;
    GeneralId superior;  ///< The nearest seat above him.
    Point at;
    Time seen;
    SideId side;  ///< If he is in an alliance.
    ESTAFETTE_FIELDS(id, name, command, rank, superior, at, seen, side)
};

/// Something of the enemy's. Nothing here says which pawn it was.
struct Contact {
    ContactId id;
    Point at;
    Time seen;
    std::optional<Message> note;  ///< What scouts, or the umpire, have said of it.
    ESTAFETTE_FIELDS(id, at, seen, note)
};

/// Marks for another general's map.
struct Tidings {
    SharedList<Friend> friends;
    SharedList<Contact> contacts;
    SharedList<Site> sites;
    ESTAFETTE_FIELDS(friends, contacts, sites)
};

/// A `note` is for its author's own order sheet.
ESTAFETTE_ENUM(DispatchKind, letter, directive, order, report, transfer, note)

/// Words that were worked out once. A copy, which may yet be changed, starts without them.
struct Remembered {
    Remembered() = default;
    Remembered(const Remembered& /*other*/) noexcept {}
    Remembered& operator=(const Remembered& /*other*/) noexcept {
        text.reset();
        return *this;
    }
    ~Remembered() = default;

    mutable std::optional<std::string> text;
    mutable Language language = Language::en;
};

/// What a courier carries. It is made when it is written, from what its author knows.
struct Dispatch {
    DispatchKind kind = DispatchKind::letter;
    GeneralId from;  ///< None for the umpire.
    GeneralId to;
    std::string fromName;
    std::string toName;
    Time written;
    Point writtenAt;
    std::vector<Message> lines;  ///< What the staff drew up.
    std::string words;           ///< What the player typed.
    std::optional<Directive> directive;
    PawnId pawn;
    std::optional<Order> order;
    std::vector<std::string> passes;  ///< The places on an order's route.
    std::optional<Tidings> tidings;   ///< Only while a report is on its way.
    GeneralId transferTo;
    Remembered lastRead;
    ESTAFETTE_FIELDS(kind, from, to, fromName, toName, written, writtenAt, lines, words, directive, pawn, order, passes,
                     tidings, transferTo)
};

/// What a general has changed in the report that is drafted for him.
struct Amendments {
    std::optional<std::string> text;  ///< In place of the staff's.
    std::string requests;
    std::vector<GeneralId> copies;  ///< Kept from one report to the next.
    bool sketch = true;             ///< Whether marks for the reader's map go with it.
    std::vector<int> rolls;         ///< The umpire's real dice. Never shown.
    std::vector<Message> lines;     ///< The text, as it is to be sent.
    ESTAFETTE_FIELDS(text, requests, copies, sketch, rolls, lines)
};

struct Delivery {
    Dispatch dispatch;
    Time received;
    bool captured = false;
    ESTAFETTE_FIELDS(dispatch, received, captured)
    ESTAFETTE_STORED_AS(dispatch, "paper")
};

/// A line of a general's journal, or of the umpire's log.
struct Entry {
    Time time;
    Message what;
    ESTAFETTE_FIELDS(time, what)
};

/// What has reached one seat.
struct Knowledge {
    std::string briefing;
    std::map<GeneralId, Colleague> colleagues;
    std::map<PawnId, Friend> friends;
    std::map<ContactId, Contact> contacts;
    int contactsMade = 0;
    History<Delivery> inbox;
    History<Dispatch> outbox;
    History<Entry> journal;
    bool ready = false;
    std::vector<Site> sites;
    std::vector<Sound> sounds;
    Amendments amendments;
    std::vector<std::string> unreportedLosses;
    std::vector<std::string> unreportedExits;
    std::vector<Message> unreportedOutcomes;  ///< Of his battles, and of those that were reported to him.
    bool sentBack = false;                    ///< His order sheet, by the umpire.
    bool automated = false;
    // Places in the inbox and the outbox, so that neither need be searched.
    std::optional<int> directiveAt;
    std::map<PawnId, int> lastOrders;
    // While the map is ahead of his table.
    std::vector<Entry> ahead;      ///< Lines of his journal that he is still to be told.
    std::vector<Contact> earlier;  ///< His contacts before each look round, the oldest first.
    ESTAFETTE_FIELDS(briefing, colleagues, friends, contacts, contactsMade, inbox, outbox, journal, ready, sites,
                     sounds, amendments, unreportedLosses, unreportedExits, sentBack, automated, directiveAt,
                     lastOrders, ahead, earlier, unreportedOutcomes)

    void receive(const Delivery& letter);
    /// Into the outbox.
    void file(const Dispatch& dispatch);

    /// The latest written of those that have come, whatever order they came in.
    [[nodiscard]] const Delivery* directive() const;
    [[nodiscard]] const Dispatch* lastOrderFor(const PawnId& pawn) const;
};

}  // namespace estafette
