#pragma once

#include "core/seat/knowledge/commands.h"
#include "core/umpire/world/play.h"

namespace estafette {

void amendReport(Play& play, const GeneralId& seat, const AmendReport& command);

/// As a turn starts to be played: each report of the TO before leaves by courier.
void sendReports(Play& play);

/// Puts on the seat's map whatever is fresher than what he has. A report, if they came in one, lists all of its
/// author's pawns.
void takeTidings(Play& play, const GeneralId& seat, const Tidings& tidings, const Dispatch* report = nullptr);

/// The umpire says what one of a seat's contacts looks like.
void describeContact(Play& play, const GeneralId& seat, const ContactId& id, const std::string& text);

/// The umpire has a sheet rewritten. The orders in it that conflict with the directive are void.
void sendSheetBack(Play& play, const GeneralId& seat, const std::string& text);

}  // namespace estafette
