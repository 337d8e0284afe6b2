#pragma once

#include "core/umpire/battle/tabletop.h"

/// From the table back to the map, while the battle goes on.
namespace estafette {

/// Takes the units at 0 BP out of their pawns, and the pawns that are left empty off the map.
void removeTheDead(Play& play, const BattleId& battle);

/// The same, for those whose battle has ended, or been left, in the middle of a table's turn.
void removeStrayDead(Play& play);

/// Moves the pawn to where its units have gone, if they have.
void placePawn(Play& play, Battle& draft, const PawnId& pawn);

/// Moves each pawn of these sectors to where its units have gone.
void placePawns(Play& play, const BattleId& battle, const SectorNumbers& sectors);

/// Counts the TT that each sector has fought since `before` toward its pawns' day of marching.
void tire(Play& play, const Battle& before);

/// Tells each general what his pawns have lost since `before`.
void reportLosses(Play& play, const Battle& before);

/// At the end of a table's turn: the dead are removed and, if the sectors have caught up with the map, pawns are
/// placed.
void handBack(Play& play, const BattleId& battle, const SectorNumbers& sectors);

/// Puts units, or whole pawns, where the command's `positions` says that they stand on the table. Gives the pawns.
std::map<PawnId, Point> readPositions(const Play& play, Battle& draft, const SectorNumbers& sectors,
                                      const Field& command);

}  // namespace estafette
