#pragma once

#include <random>

#include "tests/support/game.h"

namespace estafette::test {

/// An umpire who overrules at random, always for the reason "MARKER".
class RandomRulings {
public:
    /// `plays` says which seats and pawns, by id, are his to deal with.
    RandomRulings(
        Game& game, unsigned seed,
        std::function<bool(const std::string&)> plays = [](const std::string&) { return true; })
        : game_(game), random_(seed), plays_(std::move(plays)) {}

    void act(int commands);

    Words faults;  ///< Answers that no input should get.
    std::set<std::string> accepted;

private:
    template <class Item>
    Item anyOf(const std::vector<Item>& list) {
        return list[random_() % list.size()];
    }
    [[nodiscard]] int below(int limit) { return static_cast<int>(random_() % limit); }
    [[nodiscard]] Node commandFor(const Pawn& pawn);

    [[nodiscard]] Node amendment();

    Game& game_;
    std::mt19937 random_;
    std::function<bool(const std::string&)> plays_;
};

}  // namespace estafette::test
