#pragma once

#include "referee-app/chair/chair.h"

namespace estafette {

/// Sets or lifts the deadline for orders.
void askDeadline(Chair& chair, QWidget* parent);

/// A window for a second screen, with the clock, the weather and the countdown.
void openPublicDisplay(Chair& chair, QWidget* parent);

}  // namespace estafette
