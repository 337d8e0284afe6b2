#pragma once

#include "core/seat/knowledge/view.h"

/// Puts the names that a view has from bundled data into the reader's language. A unit's name, by which commands know
/// it, and whatever a player wrote, are left alone.
namespace estafette {

[[nodiscard]] View translated(View view);
[[nodiscard]] SectorView translated(SectorView sheet);
[[nodiscard]] BattleReport translated(BattleReport report);

}  // namespace estafette
