#pragma once

#include <string>

namespace estafette {

/// Where a name has been put in after a preposition, runs the two together as French does: "de Ars" becomes "d’Ars",
/// and "à les routes" becomes "aux routes". `joint` is where the name starts.
void contractFrench(std::string& text, std::size_t joint);

}  // namespace estafette
