#pragma once

#include "core/seat/planning/orders.h"
#include "core/umpire/world/play.h"

namespace estafette {

/// As a turn starts to be played: each report of the TO before leaves by courier.
void sendReports(Play& play);

/// As the battle closes. Each general who is in it has its outcome put in his next report.
void noteOutcome(Play& play, const BattleClosed& how);
/// The same for a part of a battle, which these pawns leave.
void noteOutcome(Play& play, const Message& field, const std::set<PawnId>& pawns, const BattleClosed& how);

/// A general passes up the outcomes that those under him report.
void passOnOutcomes(Play& play, const GeneralId& seat, const Dispatch& report);

/// Puts on the seat's map whatever is fresher than what he has. A report, if they came in one, lists all of its
/// author's pawns.
void takeTidings(Play& play, const GeneralId& seat, const Tidings& tidings, const Dispatch* report = nullptr);

}  // namespace estafette
