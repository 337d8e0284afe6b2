#pragma once

#include <map>
#include <string>

#include "core/common/formats/field.h"
#include "core/umpire/world/play.h"

/// The umpire's last word: changes that no rule makes. Each gives what the log is to say of it.
namespace estafette {

using Ruling = Message (*)(Play&, const Field&);

/// By verb.
[[nodiscard]] const std::map<std::string, Ruling>& rulings();

Message relocate(Play& play, const Field& command);
Message editUnit(Play& play, const Field& command);
Message addUnit(Play& play, const Field& command);
Message addPawn(Play& play, const Field& command);
Message restoreTroops(Play& play, const Field& command);
Message amendResult(Play& play, const Field& command);
Message addContact(Play& play, const Field& command);
Message eraseContact(Play& play, const Field& command);

Message delayDispatch(Play& play, const Field& command);
Message loseDispatch(Play& play, const Field& command);
Message editDispatch(Play& play, const Field& command);
Message rerollDispatch(Play& play, const Field& command);
Message forgeDispatch(Play& play, const Field& command);

/// Refuses anything but a seat's id.
[[nodiscard]] GeneralId seatNamed(const World& world, const Field& name);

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
