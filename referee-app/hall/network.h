#pragma once

#include "referee-app/umpire/umpire.h"

namespace estafette {

/// Before the players come: which address they are to use, whether a phone reaches it, and what to do if not.
void openHallCheck(Umpire& umpire, QWidget* parent);

/// Takes the https:// address of a reverse proxy or tunnel.
void askPublicAddress(Umpire& umpire, QWidget* parent);

/// Shows what a second machine needs in order to follow this one, and whether one does.
void showSpareCode(Umpire& umpire, QWidget* parent);

}  // namespace estafette
