#pragma once

#include "core/seat/knowledge/commands.h"
#include "player-app/connection/connection.h"

class QWidget;

namespace estafette {

/// Shows what the automated general would do. The orders that are ticked can be sent, or handed to `draft` to be
/// changed first.
void showStaffPlan(Connection& connection, QWidget* parent, const std::function<void(const GiveOrder&)>& draft);

}  // namespace estafette
