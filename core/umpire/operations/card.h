#pragma once

#include "core/seat/knowledge/view.h"
#include "core/umpire/cups/game.h"
#include "core/umpire/world/play.h"

/// Between a campaign and the cup engine: for a game at a table, and for a scenario's card on the map.
namespace estafette {

/// He is the one seat of his side who does.
[[nodiscard]] bool makesChoices(const World& world, const Rules& rules, const GeneralId& seat);

// The rest are for a campaign that has a card.

[[nodiscard]] cup::Board boardOf(const World& world, const Rules& rules);
[[nodiscard]] CupView cupViewFor(const World& world, const Rules& rules, const GeneralId& seat);
/// For the view's reader.
void addCard(View& view, const World& world, const Rules& rules);
[[nodiscard]] Verdict verdictByCard(const World& world, const Rules& rules);

/// Lends the game to the engine, and records what comes of it. Says whether that has decided it.
bool playCup(Play& play, const std::function<void(cup::Game&)>& act);

/// At the end of a TT on the map: the hour's rolls, arrivals and the day's goal. Says whether a side has won outright.
bool followCard(Play& play);
/// Its formation's hour has not come this morning.
[[nodiscard]] bool isSlowToStir(const Play& play, const Pawn& pawn);

}  // namespace estafette
