#pragma once

#include "referee-app/umpire/umpire.h"

/// What the Debrief menu opens.
namespace estafette {

void openReplay(Umpire& umpire, QWidget* parent);
/// The report in any format and edition, and the spreadsheets.
void askReport(Umpire& umpire, QWidget* parent);
void askAlbum(Umpire& umpire, QWidget* parent);

}  // namespace estafette
