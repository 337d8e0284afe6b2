#pragma once

#include "core/umpire/battle/giver.h"
#include "core/umpire/tactics/nach_paris/game.h"

namespace estafette {

/// How far out a finger on a plan may be.
inline constexpr Inches roughOnAPlan = 6;

/// One thing done at a table, which can be taken back. Nothing is booked until it is finished.
class Action {
public:
    /// Does the deed at that table, and books it. False if it waits for a real die.
    static bool take(Play& play, const Giver& giver, const Field& command, int sector,
                     const std::function<void(Action&)>& deed);

    [[nodiscard]] nach_paris::Game& game() { return game_; }
    [[nodiscard]] Battle& draft() { return draft_; }
    [[nodiscard]] const Sector& sector() const { return sector_; }
    /// One of the giver's units at this table.
    [[nodiscard]] Troop& own(const std::string& name);
    /// Outside a turn the umpire is only looking a shot up, and may mean a unit `anywhere` in the battle.
    [[nodiscard]] Troop& target(const std::string& name, bool anywhere = false);

    /// Only the units that have come on take part.
    void requireOnTable(const Troop& troop, bool evenOutsideATurn = false) const;
    /// The umpire may do things out of their phase. A player may not, nor once he has said that he is done.
    void requireItsPhase(const Troop& troop, bool itIs) const;
    /// The enemy is not to hear of it. Otherwise he hears all if it has a target, and else of the units that he sees.
    void keepQuiet() { quiet_ = true; }

private:
    Action(Play& play, const Giver& giver, const Field& command, int sector);
    [[nodiscard]] bool hasShownAnEnemy() const;
    [[nodiscard]] std::vector<Call> calls(bool meets);
    void finish();

    Play& play_;
    const Giver& giver_;
    Battle draft_;
    Sector& sector_;
    nach_paris::Game game_;
    std::vector<std::string> actors_;
    bool aimed_ = false;
    bool quiet_ = false;
};

/// Each shot of a volley starts a line, as does each round and blow of a melee.
[[nodiscard]] Message inLines(const std::vector<Message>& sentences);

}  // namespace estafette
