#pragma once

#include "core/seat/planning/orders.h"
#include "core/umpire/world/play.h"

namespace estafette {

/// A paper signed and dated by this seat, with nothing on it yet.
[[nodiscard]] Dispatch blankDispatch(const Picture& picture, DispatchKind kind);

/// Sends a paper to another seat, by courier or, if they are together, by word of mouth.
void sendDispatch(Play& play, const Dispatch& dispatch, bool duplicate);

/// The seat reads it and, unless it was captured, acts on what it carries.
void receiveDispatch(Play& play, const GeneralId& seat, const Dispatch& dispatch, bool captured, Time received);

/// The umpire's own word, which needs no courier.
void sendUmpiresNote(Play& play, const GeneralId& to, const std::string& text, std::vector<Message> lines = {});

/// Writes the order into the seat's outbox, and gives the paper.
[[nodiscard]] Dispatch writeOrder(Play& play, const GeneralId& seat, const GiveOrder& command, const Line& route = {});

/// The umpire's own order is taken at once. A seat's starts down the chain of command.
void issueOrder(Play& play, const GeneralId& seat, const GiveOrder& order, bool byUmpire);

/// Gives it to the couriers of an order that he has written to that pawn at this same hour, in place of that. False if
/// there are none.
bool recallOrder(Play& play, const GeneralId& seat, const GiveOrder& order);

/// Rolls for a courier, and works out when he is due.
void settleFate(Play& play, Courier& courier, RealDice& real);

/// Ends every ride that is due. A letter for a general at a table waits for that table's clock, and an order for
/// a pawn on a club's table waits for the result.
void deliverDispatches(Play& play);

/// The couriers who have come with such an order.
[[nodiscard]] std::vector<int> couriersWaitingFor(const World& world, const PawnId& pawn);

/// A pawn that has had to give up the field takes none of those orders, unless it leads away from the enemy.
void dropOrdersOvertaken(Play& play, const Pawn& pawn);

}  // namespace estafette
