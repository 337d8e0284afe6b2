#pragma once

#include <QImage>

#include "core/common/map/map.h"

namespace estafette {

/// Hills as light and shade, to be laid over the paper. A map without heights has a null image.
struct Relief {
    QImage shade;
    Box covers;
};

[[nodiscard]] Relief shadeRelief(const Map& map);

}  // namespace estafette
