#pragma once

#include "core/common/formats/field.h"
#include "core/umpire/world/play.h"

/// The umpire's commands at a table. docs/commands.md gives their keys.
namespace estafette {

void nextPhase(Play& play, const Field& command);
void rateGeneral(Play& play, const Field& command);
void moveUnits(Play& play, const Field& command);
void placeUnits(Play& play, const Field& command);
void chargeUnit(Play& play, const Field& command);
void fireUnit(Play& play, const Field& command);
void fightMelee(Play& play, const Field& command);
void rallyUnit(Play& play, const Field& command);
void rebuildUnit(Play& play, const Field& command);
void resupplyUnit(Play& play, const Field& command);
void takeBackLast(Play& play, const Field& command);

/// What a `fire` command would throw, and with what modifiers. Refuses as that would.
[[nodiscard]] Node aimShot(const World& world, const Rules& rules, const Field& command);

}  // namespace estafette
