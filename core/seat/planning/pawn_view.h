#pragma once

#include "core/seat/knowledge/picture.h"
#include "core/seat/knowledge/view.h"

namespace estafette {

/// One of the seat's own pawns.
[[nodiscard]] PawnView pawnView(const Picture& picture, const Pawn& pawn, ViewParts& parts);

}  // namespace estafette
