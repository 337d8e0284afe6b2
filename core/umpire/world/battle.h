#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/common/base/history.h"
#include "core/common/base/shared_list.h"
#include "core/common/map/sketch.h"
#include "core/common/rules/weather_table.h"
#include "core/common/text/message.h"
#include "core/umpire/world/troop.h"

namespace estafette {

using SectorNumbers = std::set<int>;

/// A pawn as it stands on the sheets that were printed for a whole day at one table.
struct Promised {
    struct Row {
        std::string unit;
        int number = 0;
        Time since;
        Point at;
        Formation formation = Formation::march;
        ESTAFETTE_FIELDS(unit, number, since, at, formation)
        bool operator==(const Row&) const = default;
    };
    PawnId pawn;
    SideId side;
    Time joins;  ///< When it comes into the battle on the map,
    Point at;    ///< and where.
    Line approach;
    std::vector<Row> rows;
    ESTAFETTE_FIELDS(pawn, side, joins, at, approach, rows)
    bool operator==(const Promised&) const = default;
};

/// As much of a battle as one table holds. Each has its own clock, which follows the map's.
struct Sector {
    int number = 0;  ///< From 1.
    Frame frame;
    Method method = usualMethod;
    std::string table;
    Time time;               ///< The start of its next turn, or of the one in hand.
    bool handedOut = false;  ///< The players have their sheets.
    Sequence sequence;
    bool byCup = false;  ///< In place of initiative.
    bool byPlayers = false;
    bool realDice = false;  ///< Every die is asked for, and none is rolled.
    int keptWith = 0;       ///< Its units, when the umpire last declined to recut it.
    SharedList<Promised> promised;
    ESTAFETTE_FIELDS(number, frame, method, table, time, handedOut, sequence, byCup, byPlayers, realDice, keptWith,
                     promised)
    bool operator==(const Sector&) const = default;

    [[nodiscard]] const Promised* promiseOf(const PawnId& pawn) const;
    [[nodiscard]] bool isMidTurn() const { return sequence.phase != Phase::initiative; }
};

/// A shot as it was taken, to be offered again.
struct LastShot {
    Time time;
    Phase phase = Phase::fire;
    std::string target;
    Inches inches = 0;
    Point from;  ///< Where the two then stood on the plan.
    Point to;
    bool cover = false;
    bool works = false;
    bool flank = false;
    ESTAFETTE_FIELDS(time, phase, target, inches, from, to, cover, works, flank)
    bool operator==(const LastShot&) const = default;
};

/// A unit's part in a battle. It is kept after the unit has left or been destroyed, for the count of losses.
struct Combatant {
    Troop troop;
    int sector = 0;        ///< 0 once it is out of the battle.
    Time since;            ///< When it came into the battle, or marched on to its table.
    bool shifted = false;  ///< It has moved since the map last heard of it.
    int number = 0;        ///< On every sheet and plan. Each side counts its own.
    /// From 1, once the enemy has seen it. He knows it by this alone, since its number would tell of others.
    int mark = 0;
    std::optional<LastShot> lastShot;
    ESTAFETTE_FIELDS(troop, sector, since, shifted, number, mark, lastShot)
    bool operator==(const Combatant&) const = default;
};

/// A pawn's part in a battle.
struct Contingent {
    Line approach;  ///< From the tail of its column, when it was engaged, toward the fighting.
    Line retreat;
    Line arrow;  ///< Its general's continuing order.
    GeneralId lentTo;
    std::optional<int> wonAtCost;     ///< Once it has won a sector: the men that it had lost by then.
    bool setOut = false;              ///< It was in place at a club's table when the map was played ahead of that.
    std::optional<int> beatenAtCost;  ///< As `wonAtCost`, once it has had to give up a sector.
    ESTAFETTE_FIELDS(approach, retreat, arrow, lentTo, wonAtCost, setOut, beatenAtCost)
    bool operator==(const Contingent&) const = default;
};

/// A line of a battle's story. One that names a pawn tells of that pawn alone, and its general may read it; the rest
/// are the umpire's.
struct Note {
    Time time;
    int sector = 0;
    PawnId pawn;
    Message what;
    ESTAFETTE_FIELDS(time, sector, pawn, what)
};

/// What is said aloud at a table that its players run. It tells nothing of a roster.
struct Call {
    int sector = 0;
    Time time;
    SideId side;  ///< If it is for that side alone.
    Message words;
    int depth = 0;  ///< The place of its deed among those that its table can take back, from 1.
    bool struck = false;
    ESTAFETTE_FIELDS(sector, time, side, words, depth, struck)
};

/// A real die that has been typed, for a deed that needs more of them.
struct LyingDie {
    int sector = 0;
    std::string key;
    int face = 0;
    Message name;
    /// A seat that chose to throw it must finish that command before he gives another.
    GeneralId by;
    std::string command;  ///< As JSON.
    Message next;         ///< The die that was wanted after it.
    ESTAFETTE_FIELDS(sector, key, face, name, by, command, next)
};

/// A player's call for the umpire, which stops his table.
struct Objection {
    int sector = 0;
    GeneralId seat;
    std::string why;
    bool concedes = false;  ///< He would give up the field.
    ESTAFETTE_FIELDS(sector, seat, why, concedes)
};

/// Parts of a battle, to replace those of the same number or name.
struct TableChange {
    std::vector<Sector> sectors;
    std::vector<int> sectorsGone;
    std::vector<Combatant> troops;
    std::map<PawnId, Contingent> contingents;
    ESTAFETTE_FIELDS(sectors, sectorsGone, troops, contingents)

    [[nodiscard]] bool empty() const {
        return sectors.empty() && sectorsGone.empty() && troops.empty() && contingents.empty();
    }
};

/// Something done in a table's turn in hand, and what would put it right.
struct TakeBack {
    int sector = 0;
    Message what;
    TableChange remedy;
    int firstNote = 0;
    int notes = 0;
    bool follows = false;  ///< It came of the one before, and goes with it.
    GeneralId by;          ///< The seat that may take it back himself, since it threw no die.
    ESTAFETTE_FIELDS(sector, what, remedy, firstNote, notes, follows, by)
};

struct Battle {
    BattleId id;
    Point at;  ///< Midway between the first two pawns to meet.
    Time opened;
    std::set<PawnId> pawns;
    std::optional<Time> attackedTo;  ///< The end of the last TT of the map in which an attack was pressed.
    std::optional<Time> deferredAt;
    Weather weather;
    std::vector<Sector> sectors;
    std::map<std::string, Combatant> troops;
    std::map<PawnId, Contingent> contingents;
    History<Note> account;
    std::vector<TakeBack> takeBacks;
    SideId holds;                          ///< Once it is over.
    std::string title;                     ///< A one-off battle's. Others are named after the nearest place.
    std::set<PawnId> summoned;             ///< Pawns that the umpire has put in it, which stay until they march.
    std::map<std::string, SideId> prizes;  ///< Once it is over: the objectives on its field, and who held each before.
    std::vector<Call> calls;               ///< Of each table's last two turns.
    std::vector<LyingDie> dice;
    std::vector<Objection> objections;
    SharedList<Sketch> sketches;  ///< What the umpire has drawn on its ground.
    ESTAFETTE_FIELDS(id, at, opened, pawns, attackedTo, deferredAt, weather, sectors, troops, contingents, account,
                     takeBacks, holds, title, summoned, prizes, calls, dice, objections, sketches)
    ESTAFETTE_STORED_AS(takeBacks, "slips")

    /// That of the sector which is furthest behind.
    [[nodiscard]] Time clock() const;
    [[nodiscard]] const Sector* findSector(int number) const;
    [[nodiscard]] Sector& sector(int number);
    /// The sector that has most of the pawn's units, or 0.
    [[nodiscard]] int sectorOf(const PawnId& pawn) const;
    /// All that have had troops in it.
    [[nodiscard]] std::set<SideId> sides() const;
    /// Of those in it, and those that its printed sheets promise.
    [[nodiscard]] int lastNumberOf(const SideId& side) const;
    /// It has several sectors, or has had one decided.
    [[nodiscard]] bool wasCut() const;
    [[nodiscard]] const TakeBack* lastTakeBack(int sector) const;
    /// The last, after any that it followed from.
    [[nodiscard]] std::vector<const TakeBack*> lastDeed(int sector) const;
    [[nodiscard]] const Objection* objectionAt(int sector) const;
};

}  // namespace estafette
