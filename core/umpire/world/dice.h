#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <map>
#include "core/common/base/time.h"
#include "core/common/text/message.h"

namespace estafette {

struct Roll {
    int face = 0;
    bool typed = false;  ///< A real die, thrown by the umpire.
    ESTAFETTE_FIELDS(face, typed)
};

/// Dice that were thrown for one purpose, as the report lists them.
struct Cast {
    Time time;
    Message what;
    std::vector<Roll> rolls;
    ESTAFETTE_FIELDS(time, what, rolls)
};

/// The umpire's real dice, to be used in order. A face of 0 is the die's highest.
using RealDice = std::vector<int>;

/// Real dice that were thrown before an undo or a correction, by their keys.
using KeptDice = std::map<std::string, int>;

/// Thrown by the rules at a table that rolls no dice, when those that were typed run out.
struct DieWanted : std::exception {
    struct Typed {
        std::string key;
        int face = 0;
        Message name;
    };
    DieWanted(Message wanted, std::vector<Typed> soFar) : name(std::move(wanted)), typed(std::move(soFar)) {}

    Message name;
    std::vector<Typed> typed;
};

/// A function of the seed and of what the roll is for, and of nothing else: undoing gives no second throw, and what
/// one side does never shifts the other's dice.
[[nodiscard]] int keyedRoll(std::string_view seed, std::string_view purpose, int sides);

/// Takes the first real die if there is one, and refuses one that this die has no face for.
[[nodiscard]] Roll rollDie(std::string_view seed, std::string_view purpose, int sides, RealDice& real);

}  // namespace estafette
