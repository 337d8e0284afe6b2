#pragma once

#include "referee-app/umpire/umpire.h"

namespace estafette {

/// What the umpire must not miss of the network: who has used a card, who asks to come back in, and what the spares
/// are doing. It is hidden while there is nothing to say.
[[nodiscard]] QWidget* doorStrip(Umpire& umpire);

}  // namespace estafette
