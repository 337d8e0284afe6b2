#pragma once

#include <optional>

#include "core/umpire/world/play.h"

namespace estafette {

struct Advance {
    std::optional<Ticks> ticks;  ///< None: to the end of the TO or the night.
    bool untilNews = false;      ///< Stops after a TT in which some seat had news.
    bool override = false;       ///< Goes on although battles have not been fought.
    bool untilContact = false;   ///< Stops after a TT that leaves a newly engaged pawn without orders for it.
};

/// Rolls the first weather, and shows each seat what is already in range.
void openCampaign(Play& play);

/// Draws the consequences of whatever has just changed: who is engaged, what they do about it, and which routes and
/// trains are needed next. With nothing changed it does nothing, so no seat can tell that another has acted.
void settle(Play& play);

/// Seats that have had news, but for the one that caused it, are no longer ready.
void unreadyAlerted(Play& play, const GeneralId& except);

void advance(Play& play, const Advance& command);

}  // namespace estafette
