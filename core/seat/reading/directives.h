#pragma once

#include "core/common/formats/node.h"
#include "core/seat/reading/names.h"
#include "core/seat/reading/places.h"

namespace estafette::reading {

/// All the rest of the words, as a `direct` command that lacks only its `to`. They may name that general again.
[[nodiscard]] Node readDirective(Words& words, const Gazetteer& places, const Roll& seats, const GeneralId& to);

}  // namespace estafette::reading
