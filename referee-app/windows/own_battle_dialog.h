#pragma once

#include <QWidget>
#include <functional>

#include "core/umpire/scenario/library.h"

namespace estafette {

/// Asks for two forces, writes them as a scenario in that folder, and gives its file.
void askOwnBattle(QWidget* parent, const Library& library, const QString& folder,
                  const std::function<void(const QString& file)>& written);

}  // namespace estafette
