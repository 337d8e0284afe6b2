#pragma once

#include <map>

#include "core/seat/knowledge/picture.h"

/// Which force goes where, in pursuit of the scenario's objectives and exits.
namespace estafette {

/// A directive for each seat directly under this one, and under his own id, one for his own pawns. A general who has
/// a directive himself keeps to the objectives round its goal.
[[nodiscard]] std::map<GeneralId, Directive> shareOutTasks(const Picture& picture);

/// The latest that he has sent to that seat, if any.
[[nodiscard]] const Dispatch* lastDirectiveTo(const Picture& picture, const GeneralId& seat);

}  // namespace estafette
