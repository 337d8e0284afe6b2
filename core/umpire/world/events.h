#pragma once

#include <string>
#include <variant>
#include <vector>

#include "core/umpire/world/cup_events.h"
#include "core/umpire/world/intelligence_events.h"
#include "core/umpire/world/logistics_events.h"
#include "core/umpire/world/tactical_events.h"
#include "core/umpire/world/umpire_events.h"

/// What has happened, with its outcome and its dice. Applying an event needs no rule, die or map.
namespace estafette {

struct ClockAdvanced {
    ESTAFETTE_EVENT("clock-advanced", 1)
    Time now;
    ESTAFETTE_FIELDS(now)
};

/// The day's fatigue and marching are forgotten.
struct DayBegan {
    ESTAFETTE_EVENT("day-began", 1)
    Time dawn;
    ESTAFETTE_FIELDS(dawn)
};

struct WeatherRolled {
    ESTAFETTE_EVENT("weather-rolled", 1)
    std::string region;
    std::string lastSky;
    Roll roll;
    Weather weather;
    ESTAFETTE_FIELDS(region, lastSky, roll, weather)
};

struct ReadinessChanged {
    ESTAFETTE_EVENT("readiness-changed", 1)
    GeneralId seat;
    bool ready = false;
    ESTAFETTE_FIELDS(seat, ready)
};

struct SeatNotified {
    ESTAFETTE_EVENT("seat-notified", 1)
    GeneralId seat;
    Message what;
    bool waits = false;  ///< For his table's clock.
    ESTAFETTE_FIELDS(seat, what, waits)
};

/// His table has come to the hour of some news that was waiting.
struct NewsCaughtUp {
    ESTAFETTE_EVENT("news-caught-up", 1)
    GeneralId seat;
    Time hour;
    ESTAFETTE_FIELDS(seat, hour)
};

/// Its author keeps a copy.
struct DispatchWritten {
    ESTAFETTE_EVENT("paper-written", 1)
    Dispatch dispatch;
    ESTAFETTE_FIELDS(dispatch)
    ESTAFETTE_STORED_AS(dispatch, "paper")
};

struct CourierSent {
    ESTAFETTE_EVENT("dispatch-sent", 1)
    Courier courier;
    ESTAFETTE_FIELDS(courier)
    ESTAFETTE_STORED_AS(courier, "dispatch")
};

/// The sender is never told: silence is all he would have had.
struct CourierEnded {
    ESTAFETTE_EVENT("dispatch-ended", 1)
    int courier = 0;  ///< Its place in World::couriers.
    GeneralId captor;
    ESTAFETTE_FIELDS(courier, captor)
    ESTAFETTE_STORED_AS(courier, "dispatch")
};

struct DispatchReceived {
    ESTAFETTE_EVENT("letter-received", 1)
    GeneralId seat;
    Delivery letter;
    ESTAFETTE_FIELDS(seat, letter)
};

/// How a pawn came by an order. `own` is its commander's initiative on the spot, such as a retreat.
ESTAFETTE_ENUM(OrderSource, general, umpire, own)

struct OrderTaken {
    ESTAFETTE_EVENT("order-taken", 1)
    PawnId pawn;
    Order order;
    OrderSource source = OrderSource::general;
    ESTAFETTE_FIELDS(pawn, order, source)
};

/// It was overtaken by a later one.
struct OrderIgnored {
    ESTAFETTE_EVENT("order-ignored", 1)
    PawnId pawn;
    Time written;
    ESTAFETTE_FIELDS(pawn, written)
};

struct RoutePlanned {
    ESTAFETTE_EVENT("route-planned", 1)
    PawnId pawn;
    Route route;
    Km along = 0;  ///< Already covered.
    ESTAFETTE_FIELDS(pawn, route, along)
};

/// One TT of a pawn's marching, or of its closing up and resting. Generals who ride with it go too.
struct PawnMoved {
    ESTAFETTE_EVENT("pawn-moved", 1)
    PawnId pawn;
    Line column;
    Km along = 0;
    Ticks ticks = 0;
    Tally tally;
    ESTAFETTE_FIELDS(pawn, column, along, ticks, tally)
};

struct StepFinished {
    ESTAFETTE_EVENT("step-finished", 1)
    PawnId pawn;
    ESTAFETTE_FIELDS(pawn)
};

/// The pawn's units, afterwards.
struct UnitsChanged {
    ESTAFETTE_EVENT("units-changed", 1)
    PawnId pawn;
    std::vector<Unit> units;
    Message cause;
    ESTAFETTE_FIELDS(pawn, units, cause)
};

struct PawnArrived {
    ESTAFETTE_EVENT("pawn-arrived", 1)
    Pawn pawn;
    ESTAFETTE_FIELDS(pawn)
};

struct PawnFellBack {
    ESTAFETTE_EVENT("pawn-fell-back", 1)
    PawnId pawn;
    Point to;
    ESTAFETTE_FIELDS(pawn, to)
};

/// Generals who rode with it are left alone where it stood.
struct PawnDestroyed {
    ESTAFETTE_EVENT("pawn-destroyed", 1)
    PawnId pawn;
    ESTAFETTE_FIELDS(pawn)
};

/// What one seat sees now.
struct SeatLooked {
    ESTAFETTE_EVENT("seat-looked", 1)
    GeneralId seat;
    std::map<PawnId, ContactId> watches;
    std::vector<Contact> contacts;
    std::vector<ContactId> forgotten;
    int contactsMade = 0;
    std::vector<Friend> friends;
    std::vector<Colleague> colleagues;
    /// Those that he knows already, but for where they are now.
    std::vector<PawnId> friendsAgain;
    std::vector<GeneralId> colleaguesAgain;
    ESTAFETTE_FIELDS(seat, watches, contacts, forgotten, contactsMade, friends, colleagues, friendsAgain,
                     colleaguesAgain)
};

struct EngagementChanged {
    ESTAFETTE_EVENT("engagement-changed", 1)
    PawnId pawn;
    bool engaged = false;
    ESTAFETTE_FIELDS(pawn, engaged)
};

struct StanceTaken {
    ESTAFETTE_EVENT("stance-taken", 1)
    PawnId pawn;
    Stance stance = Stance::none;
    std::optional<Km> keepOff;
    ESTAFETTE_FIELDS(pawn, stance, keepOff)
};

struct PursuitRolled {
    ESTAFETTE_EVENT("pursuit-rolled", 1)
    PawnId pawn;
    Roll roll;
    int caughtUpTo = 0;
    ESTAFETTE_FIELDS(pawn, roll, caughtUpTo)
};

struct GeneralMoved {
    ESTAFETTE_EVENT("general-moved", 1)
    GeneralId general;
    Point at;
    PawnId with;
    std::optional<Errand> errand;
    bool fleeing = false;
    ESTAFETTE_FIELDS(general, at, with, errand, fleeing)
};

/// If he is taken, his successor carries on under his id.
struct GeneralEndangered {
    ESTAFETTE_EVENT("general-endangered", 1)
    GeneralId general;
    Roll roll;
    std::optional<std::string> successor;
    ESTAFETTE_FIELDS(general, roll, successor)
};

/// A struct rather than an alias, so that headers can name it without including this one.
struct Event {
    std::variant<ClockAdvanced, DayBegan, WeatherRolled, ReadinessChanged, SeatNotified, DispatchWritten, CourierSent,
                 CourierEnded, DispatchReceived, OrderTaken, OrderIgnored, RoutePlanned, PawnMoved, StepFinished,
                 UnitsChanged, PawnArrived, PawnFellBack, PawnDestroyed, SeatLooked, EngagementChanged, StanceTaken,
                 PursuitRolled, BattleOpened, BattleChanged, BattleClosed, GeneralMoved, GeneralEndangered,
                 PawnsRegrouped, CommandTransferred, TrainsBooked, TrainsCancelled, TrainRan, SidingChanged, WorkBegun,
                 WorkWentOn, WorkHandedOver, GroundChanged, ObjectiveTaken, PawnLeft, CampaignEnded, MissionChanged,
                 SkirmishFought, HuntWentOn, SightingSent, SightingsDelivered, SeatInformed, GunsHeard, ReportAmended,
                 ReportLeft, OrderSheetSentBack, ClubEquipped, BattleRaged, BattleDeferred, TableChanged, TakenBack,
                 PawnPlaced, PawnsTired, GeneralRated, UmpireRuled, CourierAltered, DispatchForged, SeatAutomated,
                 DiceThrown, CupChanged, CupNoted, RulesAmended, EmptiesTraced, TroopsRaised, ResultAmended,
                 SeatsHeldBack, TickBegan, TableObjected, NewsCaughtUp, GroundSketched, LongTurnChanged, ChitTextsTyped,
                 OutcomeNoted>
        what;
};

/// The only thing that changes a world.
void apply(World& world, const Event& event);

}  // namespace estafette
