#pragma once

#include "core/umpire/battle/giver.h"

/// How a table gets from one phase to the next.
namespace estafette {

/// The giver has finished with the phase in hand. For a seat it ends once nobody else is awaited, and so do any after
/// it that have nothing in them. For the umpire it ends now, and the same happens if he would `skip`.
/// `follows` makes this a part of the deed that was last recorded.
void finishPhase(Play& play, const Giver& giver, int sector, int seconds, bool skip, bool follows);

/// After a seat's deed, which may have been the last thing that the phase had in it.
void goOnIfNobodyIsAwaited(Play& play, const Giver& giver, int sector);

}  // namespace estafette
