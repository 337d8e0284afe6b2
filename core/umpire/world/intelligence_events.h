#pragma once

#include "core/umpire/world/event_name.h"
#include "core/umpire/world/world.h"

/// Events of reconnaissance and reports.
namespace estafette {

struct MissionChanged {
    ESTAFETTE_EVENT("mission-changed", 1)
    PawnId pawn;
    Mission mission = Mission::none;
    ESTAFETTE_FIELDS(pawn, mission)
};

struct SkirmishFought {
    ESTAFETTE_EVENT("skirmish-fought", 1)
    PawnId scouts;
    std::vector<PawnId> enemies;
    Roll roll;
    Message cause;
    ESTAFETTE_FIELDS(scouts, enemies, roll, cause)
};

struct HuntWentOn {
    ESTAFETTE_EVENT("hunt-went-on", 1)
    PawnId hunter;
    Hunt hunt;
    Message cause;
    ESTAFETTE_FIELDS(hunter, hunt, cause)
};

struct SightingSent {
    ESTAFETTE_EVENT("sighting-sent", 1)
    Sighting sighting;
    ESTAFETTE_FIELDS(sighting)
};

/// Those due by then are no longer on their way.
struct SightingsDelivered {
    ESTAFETTE_EVENT("sightings-delivered", 1)
    Time due;
    ESTAFETTE_FIELDS(due)
};

/// Marks go on a seat's map, or come off it, other than by his own sight.
struct SeatInformed {
    ESTAFETTE_EVENT("seat-informed", 1)
    GeneralId seat;
    Tidings tidings;
    std::vector<PawnId> friendsGone;
    std::vector<ContactId> contactsGone;
    Message cause;
    ESTAFETTE_FIELDS(seat, tidings, friendsGone, contactsGone, cause)
};

struct GunsHeard {
    ESTAFETTE_EVENT("guns-heard", 1)
    GeneralId seat;
    Sound sound;
    Message cause;
    ESTAFETTE_FIELDS(seat, sound, cause)
};

struct ReportAmended {
    ESTAFETTE_EVENT("report-amended", 1)
    GeneralId seat;
    Amendments amendments;
    ESTAFETTE_FIELDS(seat, amendments)
};

/// For his next report.
struct OutcomeNoted {
    ESTAFETTE_EVENT("outcome-noted", 1)
    GeneralId seat;
    Message what;
    ESTAFETTE_FIELDS(seat, what)
};

/// The next is drafted afresh.
struct ReportLeft {
    ESTAFETTE_EVENT("report-left", 1)
    GeneralId seat;
    ESTAFETTE_FIELDS(seat)
};

struct OrderSheetSentBack {
    ESTAFETTE_EVENT("sheet-sent-back", 1)
    GeneralId seat;
    Message cause;
    ESTAFETTE_FIELDS(seat, cause)
};

void change(World& world, const MissionChanged& event);
inline void change(World& /*world*/, const SkirmishFought& /*event*/) {}
void change(World& world, const HuntWentOn& event);
void change(World& world, const SightingSent& event);
void change(World& world, const SightingsDelivered& event);
void change(World& world, const SeatInformed& event);
void change(World& world, const GunsHeard& event);
void change(World& world, const ReportAmended& event);
void change(World& world, const OutcomeNoted& event);
void change(World& world, const ReportLeft& event);
void change(World& world, const OrderSheetSentBack& event);

}  // namespace estafette
