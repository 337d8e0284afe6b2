#pragma once

#include "core/umpire/scenario/reading.h"
#include "core/umpire/world/sources.h"
#include "core/umpire/world/world.h"

/// A cup game's figures, and how a scenario's card is tied to its pawns and its map.
namespace estafette {

/// In a ruleset, and among a campaign's scenario files.
constexpr const char* cupFile = "cup.toml";

/// For naming them in problems.
struct CardFiles {
    std::string game = cupFile;
    std::string scenario = "scenario.toml";
};

/// The rules with the scenario's card, if it has one that is in force. Gives nothing if there is an error.
[[nodiscard]] std::shared_ptr<const Rules> withScenario(std::shared_ptr<const Rules> rules, const Sources& sources,
                                                        Problems& problems, const CardFiles& files = {});

/// A cup game's clock, and a seat for each side.
void seatCupPlayers(const cup::Terms& terms, World& world);

/// On the map: gives units their formations, pawns their groups, and exits their goals.
void joinCard(const Field& root, const Reading& reading, World& world);

}  // namespace estafette
