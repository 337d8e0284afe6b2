#pragma once

#include <QPageSize>

#include "player-app/kit/map/scene.h"
#include "player-app/kit/sheets/pdf_file.h"

namespace estafette {

/// A part of the map, cut into pages.
struct Tiling {
    static constexpr int rog70Scale = 20'000;

    Box area;
    int scale = rog70Scale;  ///< One to this many.
    QPageSize::PageSizeId paper = QPageSize::A4;

    /// Of the ground on one page.
    [[nodiscard]] QSizeF pageKm() const;
    /// Pages across and down.
    [[nodiscard]] QSize pages() const;
};

/// A key to the pages, the pages, and a sheet of counters for each side of the umpire's view. The map itself shows only
/// the ground, which is no secret.
void printTiledMap(QIODevice& device, const Ground& ground, const View& view, const Tiling& tiling,
                   const PrintProgress& progress);

}  // namespace estafette
