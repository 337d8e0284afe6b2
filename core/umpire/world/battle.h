#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/common/base/history.h"
#include "core/common/rules/weather_table.h"
#include "core/common/text/message.h"
#include "core/umpire/world/troop.h"

namespace estafette {

using SectorNumbers = std::set<int>;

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
    ESTAFETTE_FIELDS(number, frame, method, table, time, handedOut, sequence, byCup)
    bool operator==(const Sector&) const = default;

    [[nodiscard]] bool isMidTurn() const { return sequence.phase != Phase::initiative; }
};

/// A unit's part in a battle. It is kept after the unit has left or been destroyed, for the count of losses.
struct Combatant {
    Troop troop;
    int sector = 0;        ///< 0 once it is out of the battle.
    Time since;            ///< When it came into the battle, or marched on to its table.
    bool shifted = false;  ///< It has moved since the map last heard of it.
    int number = 0;        ///< On every sheet and plan. Each side counts its own.
    ESTAFETTE_FIELDS(troop, sector, since, shifted, number)
    bool operator==(const Combatant&) const = default;
};

/// A pawn's part in a battle.
struct Contingent {
    Line approach;  ///< From the tail of its column, when it was engaged, toward the fighting.
    Line retreat;
    Line arrow;  ///< Its general's continuing order.
    GeneralId lentTo;
    ESTAFETTE_FIELDS(approach, retreat, arrow, lentTo)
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
    ESTAFETTE_FIELDS(sector, what, remedy, firstNote, notes)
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
    ESTAFETTE_FIELDS(id, at, opened, pawns, attackedTo, deferredAt, weather, sectors, troops, contingents, account,
                     takeBacks, holds, title, summoned, prizes)
    ESTAFETTE_STORED_AS(takeBacks, "slips")

    /// That of the sector which is furthest behind.
    [[nodiscard]] Time clock() const;
    [[nodiscard]] const Sector* findSector(int number) const;
    [[nodiscard]] Sector& sector(int number);
    /// The sector that has most of the pawn's units, or 0.
    [[nodiscard]] int sectorOf(const PawnId& pawn) const;
    [[nodiscard]] int lastNumberOf(const SideId& side) const;
    [[nodiscard]] const TakeBack* lastTakeBack(int sector) const;
};

}  // namespace estafette
