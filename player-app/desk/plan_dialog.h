#pragma once

#include "core/seat/knowledge/targets.h"
#include "player-app/connection/connection.h"

class QWidget;

namespace estafette {

/// Shows what the automated general would do. The orders that are ticked can be sent, or made into drafts to be
/// changed first. `draft` is told of each of those.
void showStaffPlan(Connection& connection, QWidget* parent, const std::function<void(const PawnId&)>& draft);

}  // namespace estafette
