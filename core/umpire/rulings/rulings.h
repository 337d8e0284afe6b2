#pragma once

#include <map>
#include <string>

#include "core/common/formats/field.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/world/play.h"

/// What the umpire's rulings have in common. They are changes that no rule makes.

namespace estafette {

/// After a ruling on a pawn, only those whom it concerns look again: a seat far away must not notice anything.
void lookAgain(Play& play, const Pawn& moved);

/// Puts a destroyed unit, as given, back in a pawn. With no `into` that is its own, which is brought back too if need
/// be.
void raiseFromTheDead(Play& play, const Unit& unit, const PawnId& into = {});

/// After a ruling on a game that is over.
void giveTheVerdictAgain(Play& play);
/// Refuses a point that is off the map.
[[nodiscard]] Point placeRuled(const Play& play, const Field& place);

}  // namespace estafette
