#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/seat/knowledge/view.h"
#include "core/umpire/host/seals.h"
#include "core/umpire/store/album.h"
#include "core/umpire/world/dice.h"
#include "core/umpire/world/world.h"

/// A whole campaign, as the replay and the report need it. Whatever changes is kept as a list of its changes, each with
/// the number of the first moment at which it holds.
namespace estafette::debrief {

/// The change that holds at that moment, if any has come yet.
template <class Change>
[[nodiscard]] const Change* inForce(const std::vector<Change>& changes, int moment) {
    const auto later = std::ranges::upper_bound(changes, moment, {}, &Change::moment);
    return later == changes.begin() ? nullptr : &*std::prev(later);
}

/// The start of a TT.
struct Moment {
    Time time;
    std::string label;  ///< "16 Aug 07:30, TO2 TT2"
    std::string sky;
    bool night = false;
    std::vector<int> strengths;  ///< Each side's BP on the map.
    std::set<PawnId> sighted;    ///< By some enemy. A side's edition has none.
    ESTAFETTE_FIELDS(time, label, sky, night)
};

struct Posture {
    int moment = 0;
    Line column;  ///< Empty once it is off the map.
    GeneralId seat;
    int bp = 0;
    bool engaged = false;
    bool hearsay = false;  ///< In a side's edition: it is only where it was last heard of.
    ESTAFETTE_FIELDS(moment, column, seat, bp, engaged)
};

/// A pawn, from first to last.
struct Counter {
    PawnId id;
    std::string name;
    std::string label;
    SideId side;
    Arm arm = Arm::infantry;
    std::vector<Posture> postures;
    ESTAFETTE_FIELDS(name, label, side, arm, postures)

    /// Nothing while it is off the map.
    [[nodiscard]] const Posture* at(int moment) const;
};

struct Guess {
    int moment = 0;
    std::optional<Point> at;   ///< None for a friend who is in sight, and so is where he seems.
    std::optional<Time> seen;  ///< None while it is in sight.
    bool gone = false;
    ESTAFETTE_FIELDS(moment, at, seen, gone)
};

/// A friend or a contact on one seat's map.
struct Mark {
    bool enemy = false;
    std::optional<int> counter;  ///< What it really was. A side is not told that of its contacts.
    std::vector<Guess> guesses;
    ESTAFETTE_FIELDS(enemy, counter, guesses)
};

struct Halt {
    int moment = 0;
    Point at;
    ESTAFETTE_FIELDS(moment, at)
};

/// Who holds a seat, from that moment on.
struct Tenure {
    int moment = 0;
    std::string name;
    ESTAFETTE_FIELDS(moment, name)
};

struct Commander {
    GeneralId id;
    std::string name;  ///< Of the first to hold the seat.
    std::string command;
    SideId side;
    Rank rank = Rank::corps;
    GeneralId superior;
    int automated = 0;  ///< For so many moments.
    std::vector<Halt> halts;
    std::vector<Mark> marks;
    std::vector<Tenure> tenures;
    // Papers, in all.
    int issued = 0;
    int received = 0;
    int captured = 0;
    ESTAFETTE_FIELDS(id, name, command, side, halts, marks, tenures)

    [[nodiscard]] const std::string& nameAt(int moment) const { return inForce(tenures, moment)->name; }
};

/// A courier on the replay's map.
struct Ride {
    SideId side;
    Point origin;
    Point destination;
    Time left;
    Time due;
    Fate fate = Fate::onTime;
    ESTAFETTE_FIELDS(side, origin, destination, left, due, fate)
};

/// A dispatch, as far as the edition may tell of it.
struct DispatchRecord {
    Dispatch dispatch;
    SideId side;
    Time left;
    std::string from;  ///< On this leg, as is the next.
    std::string to;
    Message fate;
    std::optional<Time> arrived;
    GeneralId reader;  ///< The seat that it reached, or that captured it.
    bool captured = false;
    std::optional<Ride> ride;
    std::vector<Roll> rolls;
    bool riding = false;
    bool forged = false;
    bool altered = false;  ///< By the umpire, in any way.
    bool rewritten = false;

    [[nodiscard]] bool isLost() const {
        return ride && (ride->fate == Fate::captured || ride->fate == Fate::destroyed);
    }
};

/// An order, as its pawn took it.
struct Obeyed {
    PawnId pawn;
    Time time;
    Time written;
    int serial = 0;
};

/// One pawn's marching in one day.
struct DayMarch {
    Km km = 0;
    Point from;
    Point to;
};

/// One TO of a battle, or more if they were fought as one.
struct Bout {
    Time from;
    Time to;
    std::map<SideId, int> menLost;
    std::vector<GeneralId> joined;  ///< Seats whose first troops came into action.
    std::vector<PawnId> broken;     ///< Pawns of which half the units or more were routed or destroyed.
};

struct UnitFate {
    std::string name;
    PawnId pawn;
    SideId side;
    int men = 0;  ///< That it brought.
    int menLost = 0;
    int bpLost = 0;         ///< For good: less what it rebuilt.
    std::string formation;  ///< Its pawn's name.
    int prisoners = 0;      ///< Of the men lost.
    int stragglers = 0;
    int scattered = 0;  ///< Those that were left, if it was destroyed.
};

/// A battle in which blood was shed, or the field was won.
struct Action {
    BattleId id;
    std::string name;
    Point at;
    int first = 0;  ///< Moments.
    int last = 0;
    bool over = false;
    SideId holds;
    std::map<SideId, std::pair<Rank, std::string>> chiefs;  ///< The first of the highest rank to be there.
    std::set<PawnId> attackers;                             ///< Under orders to attack, at any time.
    std::set<PawnId> surrendered;
    std::set<SideId> withdrew;      ///< Most of their men were under orders to, as it ended.
    std::vector<Message> sectors;   ///< Who held each that was decided by itself, and what its pursuit cost.
    std::vector<Message> pursuits;  ///< What the last cost either side.
    std::vector<Bout> bouts;
    std::vector<UnitFate> units;
    std::vector<EntryView> account;
    std::optional<SectorView> plan;  ///< Its fullest table.
    ESTAFETTE_FIELDS(name, at, first, last)

    /// Of one side, or else of all.
    [[nodiscard]] int menLost(const SideId& side = {}) const;
};

ESTAFETTE_ENUM(Hap, placeTaken, leftTheMap, generalTaken, destroyed)

struct Happening {
    int moment = 0;
    Hap kind = Hap::placeTaken;
    SideId side;
    std::string name;
    std::string place;
    int bp = 0;
    GeneralId general;  ///< One who is taken.
    std::string successor;
    Time time;
};

/// A moment worth going to.
struct Highlight {
    int moment = 0;
    std::string title;
    std::string text;
    Point at;
    GeneralId seat;               ///< Whose map shows it best.
    std::vector<Message> claims;  ///< What the title and the text are worded from.
    ESTAFETTE_FIELDS(moment, title, text, at, seat)
};

/// A line of a cup game, or of a card on the map.
struct CupLine {
    Time time;
    Message what;
    bool secret = false;
    bool draw = false;
};

struct Chronicle {
    SideId edition;  ///< None for the whole truth. Otherwise nothing here is unknown to that side's seats.
    Almanac almanac;
    Clock clock;
    std::vector<Moment> moments;
    std::vector<Counter> counters;
    std::vector<Commander> commanders;
    std::vector<DispatchRecord> post;
    std::vector<Obeyed> obeyed;
    std::map<Time, std::map<PawnId, DayMarch>> marches;  ///< By the dawn of each day.
    std::map<SideId, int> bpLost;                        ///< For good, whatever the cause.
    std::vector<Action> actions;
    std::vector<Happening> happenings;
    std::vector<Highlight> turningPoints;
    std::vector<Landmark> landmarks;
    std::optional<Verdict> verdict;  ///< Or what it would be, if it ended now.
    std::vector<EntryView> rulings;
    std::vector<Cast> dice;
    std::vector<CupLine> cup;
    Capabilities capabilities;
    std::vector<Annotation> album;
    std::string summary;
    Message variants;
    std::vector<Message> terms;  ///< How it is won.
    std::vector<Seal> seals;     ///< The last is in force, and has its proof once the campaign is over.
    std::string credits;

    [[nodiscard]] int lastMoment() const { return static_cast<int>(moments.size()) - 1; }
    /// The first at or after that time, or the last.
    [[nodiscard]] int momentAt(Time time) const;
    [[nodiscard]] int sideIndex(const SideId& side) const;
    [[nodiscard]] bool has(Capability capability) const { return capabilities.contains(capability); }
    /// The side, or the allies, that held its field.
    [[nodiscard]] const std::string& victorOf(const Action& action) const;
    [[nodiscard]] bool shows(const SideId& side) const { return !edition || side == edition; }
    [[nodiscard]] const Commander* findCommander(const GeneralId& id) const;
    /// Of the counter, or else the id itself.
    [[nodiscard]] const std::string& nameOf(const PawnId& pawn) const;
    [[nodiscard]] const Counter* findCounter(const PawnId& id) const;
    /// All the ground that troops were known to stand on between two moments.
    [[nodiscard]] Box theatre(int first, int last) const;
};

/// A mark as it stood at one moment.
struct Belief {
    const Mark* mark = nullptr;
    Point at;
    Time seen;
    std::optional<Point> truth;
};

[[nodiscard]] std::vector<Belief> beliefsOf(const Chronicle& chronicle, const Commander& commander, int moment);

}  // namespace estafette::debrief
