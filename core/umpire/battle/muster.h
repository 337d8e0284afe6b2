#pragma once

#include "core/umpire/world/play.h"

namespace estafette {

/// Brings each battle's rosters into line with its pawns: newcomers are given a place and a sector, those that have
/// gone are struck off, and the rest take their BP, ammunition and orders from the map.
void musterBattles(Play& play);

}  // namespace estafette
