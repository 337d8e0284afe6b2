#pragma once

#include "core/umpire/cups/game.h"

/// The order of things in a turn.
namespace estafette::cup {

void setUp(Game& game);

/// The umpire's one button: on to the next chit, or the next stage or turn that wants a choice. Refuses while a choice
/// is awaited. `chit`, unless empty, is the one that came out of a real cup.
void goOn(Game& game, const std::string& chit = {});
/// What that would do.
[[nodiscard]] Message nextStep(const Terms& terms, const State& state, Time now);

/// On the operational map, at the end of each TT.
void passTime(Game& game);

[[nodiscard]] Questions questionsOf(const Sight& sight);
/// What stands for it, if it is kept and has been answered.
[[nodiscard]] std::optional<Picks> answerTo(const Sight& sight, const Question& question);
[[nodiscard]] bool isAwaited(const Sight& sight, const Question& question);
/// Refuses an answer that is not allowed.
void choose(Game& game, const SideId& side, const std::string& id, const Picks& picks);

/// Makes every choice that is awaited of that side and, if `whims`, now and then one that is not.
void chooseAtRandom(Game& game, const SideId& side, bool whims);

}  // namespace estafette::cup
