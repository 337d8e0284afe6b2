#pragma once

#include "core/umpire/host/view_feed.h"
#include "tests/support/game.h"

namespace estafette::test {

/// A generated campaign on disk, with 24 seats and as many places as pawns. Each side has a grid of roads to itself, so
/// that the armies can march to and fro for a month and never meet.
class Manoeuvres {
public:
    explicit Manoeuvres(int pawns);

    [[nodiscard]] Game& game() { return game_; }
    /// At dawn: sends every pawn to the far side of its grid, or back.
    void giveOrders();
    void playUntilDawn(const std::function<void()>& afterEachTurn);

private:
    int pawns_;
    bool outward_ = true;
    Game game_;
};

/// So many turns of random play, and then fresh orders for every pawn.
void setGoing(Game& game, int turns);

struct TurnCost {
    double ms = 0;
    double bytes = 0;
    double marching = 0;  ///< Pawns that moved.
};

/// From dawn: plays the first TO unmeasured, and gives the mean of the next few, each with its commit and every seat's
/// update.
[[nodiscard]] TurnCost costOfTurn(Game& game, int turns = 2);

[[nodiscard]] double millisecondsOf(const std::function<void()>& work);

}  // namespace estafette::test
