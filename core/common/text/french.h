#pragma once

#include <string>

namespace estafette {

/// Where a name has been put in after a word, runs the two together as French does: "de Ars" becomes "d’Ars",
/// and "le camp France" becomes "le camp français". `joint` is where the name starts.
void joinInFrench(std::string& text, std::size_t joint);

}  // namespace estafette
