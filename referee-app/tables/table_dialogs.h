#pragma once

#include "referee-app/tables/table.h"

/// The forms of the tactical room.
namespace estafette {

/// What came of a battle, or a sector, on its table. `ended` is the hour to offer first.
void askResult(const Table& table, QWidget* parent, std::optional<Time> ended = {});
/// Shows the odds, and then settles if the umpire wishes. With `restOfTo`, a one-off battle goes no further than that.
void askSettlement(const Table& table, QWidget* parent, bool restOfTo = false);
void showAccount(Umpire& umpire, QWidget* parent, const BattleId& battle);

/// A new cut on the map, to be accepted or dragged.
void askRecut(const Table& table, QWidget* parent);
void askSplit(const Table& table, QWidget* parent);
void askMerge(const Table& table, QWidget* parent);
void askShift(const Table& table, QWidget* parent);
/// For a pawn that is in no battle.
void askSummons(const Table& table, QWidget* parent);
void askLoan(const Table& table, QWidget* parent);
void askQuality(const Table& table, QWidget* parent);

/// The club's tables and figures, which are also remembered for the next campaign.
void askClub(Umpire& umpire, QWidget* parent);
void rememberClub(const Club& club);
[[nodiscard]] Club rememberedClub(const Rules& rules);

}  // namespace estafette
