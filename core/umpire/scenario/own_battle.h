#pragma once

#include <string>
#include <vector>

#include "core/common/rules/rules.h"

namespace estafette {

/// One side of a one-off battle, made of the charts' standard formations.
struct OwnForce {
    std::string army;
    int infantryDivisions = 0;
    int cavalryDivisions = 0;
    bool corpsTroops = false;
    bool attacks = false;
};

struct ScenarioText {
    std::string toml;
    std::string csv;
};

/// A scenario for two forces drawn up on open ground, with every BP left to its commander's roll. It names its order
/// of battle as `csvName`. Refuses a side with no troops.
[[nodiscard]] ScenarioText ownBattle(const Rules& rules, const OwnForce& south, const OwnForce& north,
                                     const std::string& csvName);

}  // namespace estafette
