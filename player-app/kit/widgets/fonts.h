#pragma once

namespace estafette {

/// Takes up the fonts that came with the program, if any did. The Debian packages use the system's.
void loadOwnFonts();

}  // namespace estafette
