#pragma once

#include <QWidget>
#include <functional>

#include "core/common/formats/node.h"

namespace estafette {

/// If the answer wants a real die, asks for it by name and gives the command again with it. Says whether it does.
bool askForDie(QWidget* parent, const Node& answer, const std::function<void(Node command)>& give);

}  // namespace estafette
