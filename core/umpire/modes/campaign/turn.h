#pragma once

#include "core/umpire/world/play.h"

namespace estafette {

struct Advance {
    std::optional<Ticks> ticks;  ///< None: to the end of the TO or the night.
    bool untilNews = false;      ///< Stops after a TT in which some seat had news.
    bool override = false;       ///< Goes on although battles have not been fought.
    bool untilContact = false;   ///< Stops after a TT that leaves a newly engaged pawn without orders for it.
};

/// Works out who is engaged, what they do about it, and which routes and trains are needed next.
void settleMap(Play& play);
void playTick(Play& play);
void advance(Play& play, const Advance& command);

}  // namespace estafette
