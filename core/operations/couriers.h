#pragma once

#include "core/knowledge/commands.h"
#include "core/world/play.h"

namespace estafette {

/// A paper signed and dated by this seat, with nothing on it yet.
[[nodiscard]] Paper blankPaper(const Picture& picture, PaperKind kind);

/// Sends a paper to another seat, by courier or, if they are together, by word of mouth.
void sendPaper(Play& play, const Paper& paper, bool duplicate);

/// The seat reads it and, unless it was captured, acts on what it carries.
void receivePaper(Play& play, const GeneralId& seat, const Paper& paper, bool captured, Time received);

void sendDispatch(Play& play, const GeneralId& seat, const SendDispatch& command);

/// The umpire's own word, which needs no courier.
void sendUmpiresNote(Play& play, const SendDispatch& command, std::vector<Message> lines = {});

/// Writes the order into the seat's outbox, and gives the paper.
[[nodiscard]] Paper writeOrder(Play& play, const GeneralId& seat, const GiveOrder& command, const Line& route = {});

/// Checks an order against what the seat knows, and starts it down the chain of command.
void giveOrder(Play& play, const GeneralId& seat, const GiveOrder& command);

/// The umpire's own order, which the pawn takes at once.
void imposeOrder(Play& play, const GeneralId& seat, const GiveOrder& command);

/// Rolls for a courier, and works out when he is due.
void settleFate(Play& play, Dispatch& dispatch, RealDice& real);

/// Ends every ride that is due. A letter for a general at a table waits for that table's clock.
void deliverDispatches(Play& play);

}  // namespace estafette
