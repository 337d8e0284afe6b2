#pragma once

#include <optional>

#include "core/umpire/tactics/nach_paris/game.h"

namespace estafette::nach_paris {

ESTAFETTE_ENUM(Heading, forward, back, nowhere)

struct Move {
    Heading heading = Heading::forward;
    std::optional<Formation> formation;  ///< To change to.
    bool changeAtEnd = false;
    bool road = false;
    bool rough = false;
    std::optional<bool> cover;  ///< Where it ends.
};

/// A full move in that formation, in the day's weather.
[[nodiscard]] Inches fullMove(const Game& game, const Troop& troop, Formation formation, bool road = false);

/// How far this turn's fire and fighting send it back, if they do.
[[nodiscard]] Inches setbackOf(const Game& game, const Troop& troop);

/// The key of the reason that the unit may not move that way now, or null.
[[nodiscard]] const char* barToMove(const Game& game, const Troop& troop, Heading heading);

/// Gives how far it may go.
Inches move(Game& game, Troop& troop, const Move& order);

}  // namespace estafette::nach_paris
