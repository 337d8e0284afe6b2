#pragma once

#include "referee-app/chair/chair.h"

namespace estafette {

/// Says where the backups are, and takes a second folder for them.
void askBackups(Chair& chair, QWidget* parent);

/// A strip that asks for a second folder until there is one, or it is declined. The one last chosen on this computer
/// is taken without asking, if it is there.
[[nodiscard]] QWidget* secondFolderPrompt(Chair& chair);
/// The seal on the dice and, once the campaign is over, what proves it.
void showSeal(Chair& chair, QWidget* parent);

}  // namespace estafette
