#pragma once

#include <optional>

#include "core/umpire/tactics/nach_paris/combat.h"

/// Artillery, counter-battery, small arms and mitrailleuses.
namespace estafette::nach_paris {

struct Shot {
    Inches inches = 0;
    std::optional<Activity> activity;  ///< None: what the target is known to be doing.
    bool cover = false;
    bool flank = false;
    bool column = false;
    std::optional<bool> moved;     ///< None: what the firer is known to have done.
    std::optional<int> keep;       ///< The face that the player chooses; none for the highest.
    bool works = false;            ///< The cover is a fieldwork.
    std::optional<Inches> onPlan;  ///< The range by the plan, if it is to be called out too.
};

/// What is known of a shot before any die is thrown.
struct Aim {
    Modifiers modifiers;
    int dice = 1;
    Activity row = Activity::halted;
    bool counterBattery = false;
    std::optional<int> rollUnder;  ///< First, because the target has already been hit.
};

struct Volley {
    Outcome outcome = Outcome::none;
    std::optional<Cell> cell;  ///< None if the chart was not reached.
    std::vector<int> dice;
};

/// Its weapon's range, as far as it can see; 0 if it has none.
[[nodiscard]] Inches reachOf(const Game& game, const Troop& firer);
/// The key of the reason that the sequence of play keeps this unit from firing, or null.
[[nodiscard]] const char* barToFire(const Game& game, const Troop& firer);

/// Refuses a shot that cannot be taken.
[[nodiscard]] Aim aim(const Game& game, const Troop& firer, const Troop& target, const Shot& shot);
/// Dice are taken in this order: the roll to fire at a unit already hit, the firer's, and the target's to stay in
/// cover.
Volley fire(Game& game, Troop& firer, Troop& target, const Shot& shot);

}  // namespace estafette::nach_paris
