#pragma once

#include "referee-app/umpire/umpire.h"

namespace estafette {

/// Sets or lifts the deadline for orders.
void askDeadline(Umpire& umpire, QWidget* parent);

/// A window for a second screen, with the clock, the weather and the countdown.
void openPublicDisplay(Umpire& umpire, QWidget* parent);

}  // namespace estafette
