#pragma once

#include "core/common/formats/field.h"
#include "core/umpire/world/play.h"

namespace estafette {

/// What came of a battle that was fought on a table, by any rules.
void enterResult(Play& play, const Field& command);

}  // namespace estafette
