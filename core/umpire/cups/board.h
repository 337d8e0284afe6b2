#pragma once

#include "core/umpire/cups/game.h"

/// What the umpire marks of the players' board, and the condition of formations.
namespace estafette::cup {

/// One unit, wherever it is kept track of.
struct UnitState {
    Branch branch = Branch::infantry;
    Wear wear = Wear::fresh;
    std::optional<std::string> escapedBy;
};
[[nodiscard]] Board::Strength strengthOf(const Formation& formation, const std::vector<UnitState>& units);
[[nodiscard]] Condition conditionOf(const Terms& terms, const Board::Strength& strength);

[[nodiscard]] Wear wearOf(const Open& open, const Piece& unit);
/// None if nobody does.
[[nodiscard]] SideId holderOf(const Open& open, const std::string& place);
/// At a table.
[[nodiscard]] Board boardOf(const Terms& terms, const Open& open);

// Each of these may end the game. With no units named, all of the formation's that have come on are meant.
void markWear(Game& game, const std::string& formation, const std::vector<std::string>& units, Wear wear);
/// An empty route puts them back on the board.
void markEscape(Game& game, const std::string& formation, const std::vector<std::string>& units,
                const std::string& route);
void markHolder(Game& game, const std::string& place, const SideId& side);

}  // namespace estafette::cup
