#pragma once

#include <QString>

#include "core/common/map/features.h"

namespace estafette::editor {

/// From a picture of any kind, upright and at most Backdrop::longestSide across. It is taken to be `widthKm` wide, with
/// its south-west corner at nought. Refuses one that is too large, with its size and the limit.
[[nodiscard]] Scan scanFrom(const QString& path, Km widthKm);

}  // namespace estafette::editor
