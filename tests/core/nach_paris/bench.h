#pragma once

#include "core/umpire/tactics/nach_paris/fire.h"
#include "core/umpire/tactics/nach_paris/melee.h"
#include "core/umpire/tactics/nach_paris/movement.h"
#include "core/umpire/tactics/nach_paris/recovery.h"
#include "core/umpire/tactics/nach_paris/sequence.h"
#include "tests/core/expectations.h"

/// The tests in this folder follow the article, section by section. Each is named for a rule of it.
namespace estafette::test {

namespace np = nach_paris;

[[nodiscard]] const Rules& bundledRules();

/// A table with two of most things, all at BP 6. French units are named in French, and Prussian ones in German.
class Bench : public testing::Test {
public:
    Bench();

    Troop& unit(const std::string& name) { return game.troop(name); }
    /// The next dice. Those left over from before are dropped.
    void dice(std::vector<int> faces) { game.dice = np::Dice("bench", "", std::move(faces)); }
    Outcome shoot(const std::string& firer, const std::string& target, std::vector<int> faces, np::Shot shot = {3});
    [[nodiscard]] std::string shotRefusal(const std::string& firer, const std::string& target, np::Shot shot = {3});
    Inches march(const std::string& name, const np::Move& order = {}, std::vector<int> faces = {});
    void charge(const std::string& charger, const std::string& target, bool flank = false);
    void round(const std::string& name, std::vector<int> faces, bool eager = false);
    /// Prussia moves first.
    void playTo(Phase phase);
    /// What has been written since the last call.
    std::string said();
    [[nodiscard]] bool inMelee(const std::string& name) const { return game.sequence.meleeOf(name) != nullptr; }

    const Charts& charts = bundledRules().charts;
    np::Game game;
};

}  // namespace estafette::test
