#pragma once

#include "core/seat/knowledge/commands.h"
#include "core/umpire/world/play.h"

namespace estafette {

/// An army general writes to the seat that he believes has the division or, if it is in his own reserve, to the one
/// that is to have it.
void sendTransfer(Play& play, const GeneralId& seat, const TransferDivision& command);

/// The dispatch has reached its addressee.
void carryOutTransfer(Play& play, const Dispatch& dispatch);

}  // namespace estafette
