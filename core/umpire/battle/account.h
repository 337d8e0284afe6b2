#pragma once

#include "core/seat/knowledge/battle_view.h"
#include "core/umpire/battle/tabletop.h"

/// A battle's story, and its cost.
namespace estafette {

/// Writes in each general's journal what the story has said of his pawns since `before`.
void tellStories(Play& play, const Battle& before);

/// "12,345"
[[nodiscard]] Message inThousands(int number);

/// The men that it has lost in that battle, as a sentence for its general. Empty if it has lost none.
[[nodiscard]] Message costTo(const Battle& battle, const Pawn& pawn);

[[nodiscard]] std::vector<LossView> lossesOf(const World& world, const Battle& battle);
/// "France loses 1,200 of 29,000 men"
[[nodiscard]] Message describe(const LossView& loss);

[[nodiscard]] BattleReport reportOn(const World& world, const Map& map, const Battle& battle, bool withAccount);

}  // namespace estafette
