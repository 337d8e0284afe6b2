#pragma once

#include "core/umpire/world/event_name.h"
#include "core/umpire/world/world.h"

/// Events of regrouping, railways, works and the scenario's terms.
namespace estafette {

/// Units have changed pawns.
struct PawnsRegrouped {
    ESTAFETTE_EVENT("pawns-regrouped", 1)
    std::vector<Pawn> pawns;  ///< Afterwards, new ones included.
    PawnId gone;
    std::map<GeneralId, PawnId> riders;  ///< Generals who now ride with another pawn.
    Message cause;
    ESTAFETTE_FIELDS(pawns, gone, riders, cause)
};

/// Pawns, and perhaps their general, have passed to another seat.
struct CommandTransferred {
    ESTAFETTE_EVENT("command-transferred", 1)
    GeneralId from;
    GeneralId to;
    GeneralId general;          ///< None if a pawn goes by itself.
    std::vector<Friend> pawns;  ///< As the seat that loses them last sees them.
    Message cause;
    ESTAFETTE_FIELDS(from, to, general, pawns, cause)
};

struct TrainsBooked {
    ESTAFETTE_EVENT("trains-booked", 1)
    std::vector<Train> trains;
    Message cause;
    ESTAFETTE_FIELDS(trains, cause)
};

/// The pawn's loads that are still waiting.
struct TrainsCancelled {
    ESTAFETTE_EVENT("trains-cancelled", 1)
    PawnId pawn;
    ESTAFETTE_FIELDS(pawn)
};

/// The pawn that it carries goes with it, and is aboard until it is done.
struct TrainRan {
    ESTAFETTE_EVENT("train-ran", 1)
    std::string train;
    Run run;
    Point at;
    Message cause;
    ESTAFETTE_FIELDS(train, run, at, cause)
};

struct SidingChanged {
    ESTAFETTE_EVENT("siding-changed", 1)
    Siding siding;
    ESTAFETTE_FIELDS(siding)
};

/// What has truly become of some empty trains. Once `heard`, there is no more to keep.
struct EmptiesTraced {
    ESTAFETTE_EVENT("empties-traced", 1)
    Allotment allotment;
    bool heard = false;
    Message cause;
    ESTAFETTE_FIELDS(allotment, heard, cause)
};

struct WorkBegun {
    ESTAFETTE_EVENT("work-begun", 1)
    Work work;
    Roll roll;
    Message cause;
    ESTAFETTE_FIELDS(work, roll, cause)
};

struct WorkWentOn {
    ESTAFETTE_EVENT("work-went-on", 1)
    int work = 0;  ///< Its place in World::works.
    Ticks ticks = 0;
    WorkState state = WorkState::going;
    bool holdsUp = false;
    Message cause;
    ESTAFETTE_FIELDS(work, ticks, state, holdsUp, cause)
};

struct WorkHandedOver {
    ESTAFETTE_EVENT("work-handed-over", 1)
    int work = 0;
    PawnId pawn;
    ESTAFETTE_FIELDS(work, pawn)
};

/// A work is finished, or charges are fired. Only that seat knows.
struct GroundChanged {
    ESTAFETTE_EVENT("ground-changed", 1)
    GeneralId seat;
    Site site;
    Message cause;
    ESTAFETTE_FIELDS(seat, site, cause)
};

struct ObjectiveTaken {
    ESTAFETTE_EVENT("objective-taken", 1)
    std::string place;
    SideId side;
    Message cause;
    ESTAFETTE_FIELDS(place, side, cause)
};

/// By an exit. A seat who rode with it stays behind.
struct PawnLeft {
    ESTAFETTE_EVENT("pawn-left", 1)
    PawnId pawn;
    std::string exit;
    Message cause;
    ESTAFETTE_FIELDS(pawn, exit, cause)
};

struct CampaignEnded {
    ESTAFETTE_EVENT("campaign-ended", 1)
    Verdict verdict;
    Message cause;
    ESTAFETTE_FIELDS(verdict, cause)
};

void change(World& world, const PawnsRegrouped& event);
void change(World& world, const CommandTransferred& event);
void change(World& world, const TrainsBooked& event);
void change(World& world, const TrainsCancelled& event);
void change(World& world, const TrainRan& event);
void change(World& world, const SidingChanged& event);
void change(World& world, const EmptiesTraced& event);
void change(World& world, const WorkBegun& event);
void change(World& world, const WorkWentOn& event);
void change(World& world, const WorkHandedOver& event);
void change(World& world, const GroundChanged& event);
void change(World& world, const ObjectiveTaken& event);
void change(World& world, const PawnLeft& event);
void change(World& world, const CampaignEnded& event);

}  // namespace estafette
