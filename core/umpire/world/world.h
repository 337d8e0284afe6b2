#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/seat/knowledge/chit_text.h"
#include "core/seat/knowledge/picture.h"
#include "core/umpire/cups/state.h"
#include "core/umpire/world/battle.h"
#include "core/umpire/world/dice.h"

namespace estafette {

/// From `handed`, which is passed from hand to hand, there is no ride and no die.
ESTAFETTE_ENUM(Fate, onTime, late, detour, captured, destroyed, handed, wired)

/// One ride of one courier. Its fate is settled when he leaves.
struct Courier {
    Dispatch dispatch;
    GeneralId from;
    GeneralId to;  ///< None on an order's last leg, to the pawn itself.
    std::string toName;
    Point origin;
    Point destination;
    Time left;
    Time due;
    Fate fate = Fate::onTime;
    std::vector<Roll> rolls;
    RealDice spareDice;  ///< For an order's later legs.
    bool ended = false;
    GeneralId captor;
    bool hunted = false;   ///< Uhlans were following its sender or its addressee.
    bool altered = false;  ///< By the umpire.
    bool forged = false;
    ESTAFETTE_FIELDS(dispatch, from, to, toName, origin, destination, left, due, fate, rolls, spareDice, ended, captor,
                     hunted, altered, forged)
    ESTAFETTE_STORED_AS(dispatch, "paper")

    [[nodiscard]] bool isRidden() const { return fate < Fate::handed; }
    [[nodiscard]] bool isLost() const { return fate == Fate::captured || fate == Fate::destroyed; }
};

/// A pawn that is not yet on the map, and the generals who come with it.
struct Arrival {
    Time time;
    Pawn pawn;
    std::string group;  ///< Of the scenario's card, which then says when and where it comes.
    ESTAFETTE_FIELDS(time, pawn, group)
};

struct Departure {
    std::string exit;
    Pawn pawn;
    ESTAFETTE_FIELDS(exit, pawn)
};

struct Hunt {
    PawnId quarry;  ///< None until the hunters see it.
    Point lastSeen;
    std::map<PawnId, ContactId> watches;
    std::string moves;  ///< What they last wrote that it was doing.
    ESTAFETTE_FIELDS(quarry, lastSeen, watches, moves)
};

/// What hunters saw in one TT, on its way to their seat.
struct Sighting {
    GeneralId seat;
    Time due;
    std::vector<Contact> contacts;
    std::optional<Dispatch> letter;
    PawnId hunter;
    Point from;   ///< Where the hunters were as that TT began,
    Tally tally;  ///< and how far they had ridden: all that their general knows of them until this comes.
    ESTAFETTE_FIELDS(seat, due, contacts, letter, hunter, from, tally)
};

/// Empty trains, from when they are sent until word of them could have reached their general. Until then their Train
/// keeps to its timetable, which is all that he knows.
struct Allotment {
    std::string train;
    GeneralId seat;
    SideId side;
    std::string from;
    std::string to;
    int count = 0;
    Time word;
    bool due = false;  ///< At their station, by the timetable.
    std::optional<Point> stoppedAt;
    bool byEnemy = false;  ///< Or else by a cut.
    ESTAFETTE_FIELDS(train, seat, side, from, to, count, word, due, stoppedAt, byEnemy)
};

/// What was destroyed, as it last was, in case the umpire brings it back.
struct FallenUnit {
    Unit unit;
    SideId side;
    PawnId pawn;
    std::string pawnName;
    ESTAFETTE_FIELDS(unit, side, pawn, pawnName)
};

struct FallenPawn {
    Pawn pawn;
    std::vector<General> riders;
    ESTAFETTE_FIELDS(pawn, riders)
};

/// The files of the rules and of the charts that the umpire has changed, whole.
struct HouseRules {
    Time from;
    std::map<std::string, std::string> files;
    ESTAFETTE_FIELDS(from, files)
};

/// A turn that is played with no stop for orders.
struct LongTurn {
    Time until;
    std::set<GeneralId> covered;  ///< Seats that the staff play until then.
    std::set<BattleId> quick;     ///< Battles that the club will not fight.
    ESTAFETTE_FIELDS(until, covered, quick)
};

/// Who is under each commander, worked out when it is first wanted. It points into one world, so a copy starts blank.
struct Commands {
    struct Command {
        std::vector<const General*> generals;
        std::map<GeneralId, GeneralId> chain;  ///< The superior of each.
        std::vector<const Pawn*> pawns;        ///< f9 before f10, and a detachment after its parent.
    };

    Commands() = default;
    Commands(const Commands& /*other*/) noexcept {}
    Commands& operator=(const Commands& /*other*/) noexcept {
        known.clear();
        riders.clear();
        return *this;
    }
    Commands(Commands&&) = default;
    Commands& operator=(Commands&&) = default;
    ~Commands() = default;

    mutable std::map<GeneralId, Command> known;
    std::vector<std::pair<PawnId, General*>> riders;  ///< Good only from one PawnMoved to the next.
};

/// The truth, and what each general knows of it. Only apply() changes it once play has begun.
struct World {
    Almanac almanac;
    std::string seed;
    std::map<std::string, std::string> lastSky;  ///< By region, in the turn before this one.
    std::map<GeneralId, General> generals;
    std::map<PawnId, Pawn> pawns;
    std::vector<Arrival> arrivals;
    /// The seats in the scenario's order, with any general who has neither a seat nor a superior: the umpire's own.
    std::vector<GeneralId> commanders;
    std::map<GeneralId, Knowledge> knowledge;
    /// Which pawn each of a commander's contacts is, for as long as it stays in his sight.
    std::map<GeneralId, std::map<PawnId, ContactId>> watches;
    History<Courier> couriers;
    std::set<int> riding;  ///< The places of those that have not ended.
    std::map<BattleId, Battle> battles;
    std::vector<Siding> sidings;
    std::vector<Train> trains;  ///< Waiting loads are served in this order.
    std::vector<Work> works;
    std::vector<int> workRolls;  ///< One for each work.
    std::vector<Site> sites;
    std::map<PawnId, Hunt> hunts;
    std::vector<Sighting> sightings;
    std::vector<Landmark> landmarks;
    std::map<std::string, SideId> holders;  ///< Of objectives, by place.
    std::map<SideId, int> mustered;         ///< BP at the start, later arrivals included.
    std::vector<Departure> departures;
    Club club;
    History<Battle> pastBattles;
    std::map<PawnId, Time> comesOn;  ///< In a single battle, when the late pawns do.
    History<HouseRules> houseRules;  ///< Each stands on those before it.
    cup::State cup;
    std::map<std::string, int> corpsUnits;  ///< How many each formation of the card began with.
    std::vector<Allotment> allotments;
    std::map<std::string, FallenUnit> fallenUnits;
    std::map<PawnId, FallenPawn> fallenPawns;
    /// While play is paused for others: the hour that each seat with no news, and the public display, is still shown.
    std::map<GeneralId, Time> heldBack;
    std::optional<LongTurn> longTurn;
    std::vector<ChitText> chitTexts;
    ESTAFETTE_FIELDS(almanac, seed, lastSky, generals, pawns, arrivals, commanders, knowledge, watches, couriers,
                     battles, sidings, trains, works, workRolls, sites, hunts, sightings, landmarks, holders, mustered,
                     departures, club, pastBattles, comesOn, riding, cup, corpsUnits, houseRules, allotments,
                     fallenUnits, fallenPawns, heldBack, longTurn, chitTexts)
    ESTAFETTE_STORED_AS(couriers, "dispatches")

    /// To be reset by whatever adds or removes a pawn, or changes a chain of command.
    Commands commands;
    [[nodiscard]] const Commands::Command& commandOf(const GeneralId& commander) const;

    /// The nearest seat at or above him.
    [[nodiscard]] const GeneralId& commanderOf(const GeneralId& general) const;
    [[nodiscard]] const GeneralId& commanderOf(const Pawn& pawn) const { return commanderOf(pawn.general); }
    /// A player for whom the staff only cover, until dawn, may still come to the table.
    [[nodiscard]] bool hasPlayer(const GeneralId& seat) const;
    /// False for one who rides with a pawn that has not arrived, or has left the map.
    [[nodiscard]] bool isPresent(const General& general) const { return !general.with || pawns.contains(general.with); }
    [[nodiscard]] const Battle* battleOf(const PawnId& pawn) const;
    /// Open, or else past.
    [[nodiscard]] const Battle* findBattle(const BattleId& id) const;
    /// The map's clock or, for a general who is at a table that is behind it, that table's.
    [[nodiscard]] Time timeFor(const GeneralId& general) const;
    /// Copies, so that events may be applied while they are gone through.
    [[nodiscard]] std::vector<PawnId> pawnIds() const;
    /// Or is he.
    [[nodiscard]] bool isUnder(const GeneralId& general, const GeneralId& superior) const;
    [[nodiscard]] bool isOnATrail(const Pawn& pawn) const {
        return hunts.contains(pawn.id) && hunts.at(pawn.id).quarry;
    }
    /// The generals who ride with one pawn, each paired with the other.
    [[nodiscard]] std::map<GeneralId, PawnId> ridersMoved(const PawnId& from, const PawnId& to) const;
    /// The side's senior general who is with its troops there or on the table; failing that, their commander.
    [[nodiscard]] const General* chiefAt(const Battle& battle, const SideId& side, const Rules& rules) const;
    [[nodiscard]] std::vector<const Landmark*> landmarksKnownTo(const SideId& side) const;
    /// An empty one if the side has never had trains there.
    [[nodiscard]] Siding sidingAt(const SideId& side, const std::string& station) const;

    // For apply(), and for setting up a scenario.
    void setSiding(Siding siding);
    /// At a place that is taken, or at the next.
    void setCourier(std::size_t index, Courier courier);
    /// Generals who ride with it go too.
    void place(Pawn& pawn, const Line& column);
    void removePawn(PawnId id);
};

/// The one door between the truth and a seat: its knowledge, and the troops and generals that it commands.
/// `forUmpire` has them where they truly are, even those of which the seat has only news. `then` takes the place of his
/// knowledge.
[[nodiscard]] Picture pictureOf(const World& world, const Map& map, const Rules& rules, const GeneralId& seat,
                                bool forUmpire = false, const Knowledge* then = nullptr);

/// Only its pawns, its generals and its knowledge, for rules that are run for every seat in every TT.
[[nodiscard]] Picture forcesOf(const World& world, const Map& map, const Rules& rules, const GeneralId& seat,
                               bool forUmpire = false, const Knowledge* then = nullptr);

/// What another seat learns by seeing them now.
[[nodiscard]] Friend asFriend(const World& world, const Rules& rules, const Pawn& pawn);
[[nodiscard]] Colleague asColleague(const World& world, const General& general);

}  // namespace estafette
