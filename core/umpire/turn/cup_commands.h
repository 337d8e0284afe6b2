#pragma once

#include "core/umpire/world/play.h"

namespace estafette {

class Field;

/// The umpire's, in a cup game.
[[nodiscard]] const std::map<std::string, void (*)(Play&, const Field&)>& cupCommands();
/// One of those, or `advance`, which draws to the end of the turn.
void commandCup(Play& play, const std::string& verb, const Field& command);

/// For each side that the program plays: the choices that are awaited and, with `whims`, some others.
void chooseForStaffs(Play& play, bool whims);

}  // namespace estafette
