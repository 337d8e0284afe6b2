#pragma once

#include "referee-app/chair/chair.h"

/// What the Debrief menu opens.
namespace estafette {

void openReplay(Chair& chair, QWidget* parent);
/// The report in any format and edition, and the spreadsheets.
void askReport(Chair& chair, QWidget* parent);
void askAlbum(Chair& chair, QWidget* parent);

}  // namespace estafette
