#pragma once

#include <string>
#include <vector>

#include "core/common/formats/field.h"
#include "core/seat/knowledge/commands.h"
#include "core/umpire/world/play.h"

/// From a command to the rule that answers it.
namespace estafette {

/// Those that only the umpire may give.
[[nodiscard]] std::vector<std::string> umpireVerbs();

void decideForSeat(Play& play, const GeneralId& seat, const SeatCommand& command);

/// `verb` is one of umpireVerbs() or seatVerbs(). The umpire's own orders and letters need no courier.
void decideForUmpire(Play& play, const std::string& verb, const Field& command);

}  // namespace estafette
