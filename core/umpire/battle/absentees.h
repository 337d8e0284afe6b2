#pragma once

#include "core/umpire/world/battle.h"

namespace estafette {

/// Pawns that are in a battle on the map, but had no part in what was fought on its table.
struct Absentees {
    std::set<PawnId> late;     ///< They had not come on, or had only strayed in from a table that they lost.
    std::set<PawnId> victors;  ///< They won at another table, and have lost nothing since.

    [[nodiscard]] std::set<PawnId> all() const;
};

[[nodiscard]] Absentees absenteesOf(const Battle& battle, const SectorNumbers& sectors);

/// Its own sector has been decided, and it has lost nobody since.
[[nodiscard]] bool hasOnlyFoughtElsewhere(const Battle& battle, const PawnId& pawn);

[[nodiscard]] int menLostBy(const Battle& battle, const PawnId& pawn);

}  // namespace estafette
