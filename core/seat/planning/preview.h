#pragma once

#include "core/seat/knowledge/commands.h"
#include "core/seat/knowledge/picture.h"
#include "core/seat/knowledge/view.h"

namespace estafette {

/// Plays the order forward on the seat's own map: in this turn's weather and then in fine, with no traffic and no
/// enemy. Refuses an order that the seat can see to be impossible, so it also serves to check one.
[[nodiscard]] Preview previewOrder(const Picture& picture, const GiveOrder& order);

}  // namespace estafette
