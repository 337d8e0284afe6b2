#pragma once

#include "core/seat/planning/orders.h"
#include "core/umpire/world/play.h"

namespace estafette {

/// As a turn starts to be played: each report of the TO before leaves by courier.
void sendReports(Play& play);

/// Puts on the seat's map whatever is fresher than what he has. A report, if they came in one, lists all of its
/// author's pawns.
void takeTidings(Play& play, const GeneralId& seat, const Tidings& tidings, const Dispatch* report = nullptr);

}  // namespace estafette
