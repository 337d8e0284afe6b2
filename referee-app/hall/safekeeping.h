#pragma once

#include "referee-app/chair/chair.h"

namespace estafette {

/// Says where the backups are, and takes a second folder for them.
void askBackups(Chair& chair, QWidget* parent);

/// The seal on the dice and, once the campaign is over, what proves it.
void showSeal(Chair& chair, QWidget* parent);

}  // namespace estafette
