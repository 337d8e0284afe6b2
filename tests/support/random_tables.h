#pragma once

#include <random>

#include "tests/support/game.h"

namespace estafette::test {

/// An umpire who gives the tactical room's commands at random, sense or no sense.
class RandomTables {
public:
    /// `plays` says which seats and pawns, by id, are his to deal with.
    RandomTables(
        Game& game, unsigned seed,
        std::function<bool(const std::string&)> plays = [](const std::string&) { return true; })
        : game_(game), random_(seed), plays_(std::move(plays)) {}

    void act(int commands);

    Words faults;  ///< Answers that no input should get.
    std::set<std::string> accepted;

private:
    template <class List>
    auto anyOf(const List& list) {
        return *std::next(list.begin(), static_cast<long>(random_() % list.size()));
    }
    [[nodiscard]] Node commandFor(const Battle& battle);
    [[nodiscard]] Node playersCommand(const Battle& battle);

    [[nodiscard]] std::vector<const Battle*> battles() const;

    Game& game_;
    std::mt19937 random_;
    std::function<bool(const std::string&)> plays_;
};

}  // namespace estafette::test
