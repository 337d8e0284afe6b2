#pragma once

#include "core/common/formats/field.h"
#include "core/seat/knowledge/commands.h"
#include "core/umpire/world/play.h"

/// The umpire's commands that bring a battle to its tables. docs/commands.md gives their keys.
namespace estafette {

void layTable(Play& play, const Field& command);
void splitBattle(Play& play, const Field& command);
void mergeBattles(Play& play, const Field& command);
void shiftUnits(Play& play, const Field& command);
void lendPawn(Play& play, const Field& command);

/// For a pawn of his own, or one that is lent to him.
void drawArrow(Play& play, const GeneralId& seat, const DrawArrow& command);

}  // namespace estafette
