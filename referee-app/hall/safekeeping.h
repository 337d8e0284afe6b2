#pragma once

#include "referee-app/umpire/umpire.h"

namespace estafette {

/// Says where the backups are, and takes a second folder for them.
void askBackups(Umpire& umpire, QWidget* parent);

/// A strip that asks for a second folder until there is one, or it is declined. The one last chosen on this computer
/// is taken without asking, if it is there.
[[nodiscard]] QWidget* secondFolderPrompt(Umpire& umpire);
/// The seal on the dice and, once the campaign is over, what proves it.
void showSeal(Umpire& umpire, QWidget* parent);

}  // namespace estafette
