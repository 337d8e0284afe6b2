#pragma once

#include "core/umpire/world/battle.h"

namespace estafette {

/// Pawns that are in a battle on the map, but had no part in what was fought on its table.
struct Absentees {
    std::set<PawnId> late;     ///< They had not come on.
    std::set<PawnId> victors;  ///< They won at another table, and have lost nothing since.

    [[nodiscard]] std::set<PawnId> all() const;
};

[[nodiscard]] Absentees absenteesOf(const Battle& battle, const SectorNumbers& sectors);

[[nodiscard]] int menLostBy(const Battle& battle, const PawnId& pawn);

}  // namespace estafette
