#pragma once

#include "core/umpire/world/event_name.h"
#include "core/umpire/world/world.h"

/// Events of the umpire's stepping in.
namespace estafette {

/// Follows the events that carried the ruling out.
struct UmpireRuled {
    ESTAFETTE_EVENT("umpire-ruled", 1)
    std::string verb;
    std::string reason;
    Message cause;
    ESTAFETTE_FIELDS(verb, reason, cause)
};

/// A ride that has not ended, as it is to be now.
struct CourierAltered {
    ESTAFETTE_EVENT("dispatch-altered", 1)
    int index = 0;  ///< Its place in World::couriers.
    Courier courier;
    ESTAFETTE_FIELDS(index, courier)
    ESTAFETTE_STORED_AS(courier, "dispatch")
};

/// Its supposed author keeps no copy.
struct DispatchForged {
    ESTAFETTE_EVENT("dispatch-forged", 1)
    Courier courier;
    ESTAFETTE_FIELDS(courier)
    ESTAFETTE_STORED_AS(courier, "dispatch")
};

/// Whoever has the seat now has yet to say that he is ready.
struct SeatAutomated {
    ESTAFETTE_EVENT("seat-automated", 1)
    GeneralId seat;
    bool automated = false;
    Message cause;
    ESTAFETTE_FIELDS(seat, automated, cause)
};

/// All that one command threw. It follows the events that the dice decided.
struct DiceThrown {
    ESTAFETTE_EVENT("dice-thrown", 1)
    std::vector<Cast> dice;
    ESTAFETTE_FIELDS(dice)
};

struct RulesAmended {
    ESTAFETTE_EVENT("rules-amended", 1)
    HouseRules rules;
    ESTAFETTE_FIELDS(rules)
};

/// The umpire adds troops, or brings back some that were destroyed.
struct TroopsRaised {
    ESTAFETTE_EVENT("troops-raised", 1)
    Pawn pawn;                    ///< Afterwards.
    std::vector<Unit> added;      ///< Those that were never in the campaign.
    std::vector<General> riders;  ///< Who are with it again, and were never taken.
    ESTAFETTE_FIELDS(pawn, added, riders)
};

struct SeatsHeldBack {
    ESTAFETTE_EVENT("seats-held-back", 1)
    std::map<GeneralId, Time> seats;  ///< All of them.
    ESTAFETTE_FIELDS(seats)
};

struct LongTurnChanged {
    ESTAFETTE_EVENT("long-turn-changed", 1)
    std::optional<LongTurn> turn;  ///< None once it is over.
    ESTAFETTE_FIELDS(turn)
};

/// Changes nothing. It marks the record: all that was to be done at this hour is done, and the marches begin.
struct TickBegan {
    ESTAFETTE_EVENT("tick-began", 1)
    Time time;
    ESTAFETTE_FIELDS(time)
};

inline void change(World& /*world*/, const TickBegan& /*event*/) {}
void change(World& world, const TroopsRaised& event);
inline void change(World& world, const SeatsHeldBack& event) {
    world.heldBack = event.seats;
}
inline void change(World& world, const LongTurnChanged& event) {
    world.longTurn = event.turn;
}
inline void change(World& world, const RulesAmended& event) {
    world.houseRules.push_back(event.rules);
}
inline void change(World& /*world*/, const DiceThrown& /*event*/) {}
inline void change(World& world, const SeatAutomated& event) {
    world.knowledge.at(event.seat).automated = event.automated;
    world.knowledge.at(event.seat).ready = false;
}
inline void change(World& /*world*/, const UmpireRuled& /*event*/) {}
inline void change(World& world, const CourierAltered& event) {
    world.setCourier(event.index, event.courier);
}
inline void change(World& world, const DispatchForged& event) {
    world.setCourier(world.couriers.size(), event.courier);
}

}  // namespace estafette
