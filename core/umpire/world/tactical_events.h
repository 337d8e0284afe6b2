#pragma once

#include "core/umpire/world/event_name.h"
#include "core/umpire/world/world.h"

/// Events of battles and their tables.
namespace estafette {

struct ClubEquipped {
    ESTAFETTE_EVENT("club-equipped", 1)
    Club club;
    Message cause;
    ESTAFETTE_FIELDS(club, cause)
};

struct BattleOpened {
    ESTAFETTE_EVENT("battle-opened", 1)
    Battle battle;
    ESTAFETTE_FIELDS(battle)
};

/// The pawns that are in it now.
struct BattleChanged {
    ESTAFETTE_EVENT("battle-changed", 1)
    BattleId battle;
    std::set<PawnId> pawns;
    std::set<PawnId> summoned;  ///< Those of them that the umpire has just put in.
    ESTAFETTE_FIELDS(battle, pawns, summoned)
};

/// The map is playing a TT that the tables will have to fight.
struct BattleRaged {
    ESTAFETTE_EVENT("battle-raged", 1)
    BattleId battle;
    Weather weather;
    std::optional<Time> attackedTo;
    ESTAFETTE_FIELDS(battle, weather, attackedTo)
};

struct GroundSketched {
    ESTAFETTE_EVENT("ground-sketched", 1)
    BattleId battle;
    std::set<int> strokesGone;
    std::vector<Sketch> added;
    Message cause;
    ESTAFETTE_FIELDS(battle, strokesGone, added, cause)
};

struct BattleDeferred {
    ESTAFETTE_EVENT("battle-deferred", 1)
    BattleId battle;
    Message cause;
    ESTAFETTE_FIELDS(battle, cause)
};

/// Whatever a table, its umpire or a quick settlement has changed. A change with a `slip` can be put right until some
/// other change, without one, touches the same sector.
struct TableChanged {
    ESTAFETTE_EVENT("table-changed", 1)
    BattleId battle;
    TableChange change;
    std::vector<Note> notes;
    std::optional<TakeBack> takeBack;
    Message cause;
    std::vector<Call> calls;
    std::optional<std::vector<LyingDie>> dice;  ///< All that now lie on the battle's tables, if those have changed.
    ESTAFETTE_FIELDS(battle, change, notes, takeBack, cause, calls, dice)
    ESTAFETTE_STORED_AS(takeBack, "slip")
};

/// The sector's last slip is put right, and its notes are struck out.
struct TakenBack {
    ESTAFETTE_EVENT("slip-corrected", 1)
    BattleId battle;
    int sector = 0;
    Message cause;
    ESTAFETTE_FIELDS(battle, sector, cause)
};

/// One with no seat lifts the objection at that table.
struct TableObjected {
    ESTAFETTE_EVENT("table-objected", 1)
    BattleId battle;
    Objection objection;
    Message cause;
    ESTAFETTE_FIELDS(battle, objection, cause)
};

ESTAFETTE_ENUM(BattleEnd, decided, brokenOff, merged, drawn, divided)

struct BattleClosed {
    ESTAFETTE_EVENT("battle-closed", 1)
    BattleId battle;
    BattleEnd how = BattleEnd::brokenOff;
    SideId holds;
    BattleId into;  ///< Takes over its pawns, sectors and story.
    std::map<std::string, SideId> prizes;
    ESTAFETTE_FIELDS(battle, how, holds, into, prizes)
};

/// The record of a battle, open or past, is put right. Other events change the units on the map.
struct ResultAmended {
    ESTAFETTE_EVENT("result-amended", 1)
    BattleId battle;
    std::vector<Combatant> troops;
    std::map<std::string, int> bpBack;  ///< What each of them gains for good, or loses if below 0.
    SideId holds;
    std::vector<Note> notes;
    ESTAFETTE_FIELDS(battle, troops, bpBack, holds, notes)
};

/// Where the table left it.
struct PawnPlaced {
    ESTAFETTE_EVENT("pawn-placed", 1)
    PawnId pawn;
    Point at;
    Message cause;
    ESTAFETTE_FIELDS(pawn, at, cause)
};

/// TT of fighting, which count toward the day's marching.
struct PawnsTired {
    ESTAFETTE_EVENT("pawns-tired", 1)
    std::map<PawnId, Ticks> ticks;
    ESTAFETTE_FIELDS(ticks)
};

struct GeneralRated {
    ESTAFETTE_EVENT("general-rated", 1)
    GeneralId general;
    Quality quality = Quality::average;
    Message cause;
    ESTAFETTE_FIELDS(general, quality, cause)
};

void change(World& world, const ClubEquipped& event);
void change(World& world, const BattleOpened& event);
void change(World& world, const BattleChanged& event);
void change(World& world, const BattleRaged& event);
void change(World& world, const BattleDeferred& event);
void change(World& world, const GroundSketched& event);
void change(World& world, const TableChanged& event);
void change(World& world, const TakenBack& event);
void change(World& world, const TableObjected& event);
void change(World& world, const BattleClosed& event);
void change(World& world, const ResultAmended& event);
void change(World& world, const PawnPlaced& event);
void change(World& world, const PawnsTired& event);
void change(World& world, const GeneralRated& event);

}  // namespace estafette
