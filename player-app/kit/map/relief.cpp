#include "player-app/kit/map/relief.h"

#include <algorithm>

namespace estafette {
namespace {

constexpr int mostCells = 900;

struct Grid {
    int width = 0;
    int height = 0;
    std::vector<double> cells = std::vector<double>(static_cast<std::size_t>(width) * height);

    double& at(int x, int y) {
        return cells[std::clamp(y, 0, height - 1) * static_cast<std::size_t>(width) + std::clamp(x, 0, width - 1)];
    }

    /// Three box blurs each way come close to a Gaussian.
    void blur(int radius) {
        for (int pass = 0; pass < 6; ++pass) {
            Grid turned{height, width};
            for (int y = 0; y < height; ++y) {
                double sum = 0;
                for (int x = -radius; x <= radius; ++x) sum += at(x, y);
                for (int x = 0; x < width; ++x) {
                    turned.at(y, x) = sum / (2 * radius + 1);
                    sum += at(x + radius + 1, y) - at(x - radius, y);
                }
            }
            *this = std::move(turned);
        }
    }
};

/// A surface through the spot heights: a broad guess first, then finer and finer corrections where there are spots.
Grid surfaceOf(const Map& map, const Box& box, Km cell) {
    const Point span = box.high - box.low;
    Grid surface{static_cast<int>(span.x / cell) + 1, static_cast<int>(span.y / cell) + 1};
    double mean = 0;
    for (const SpotHeight& spot : map.heights) mean += spot.metres / static_cast<double>(map.heights.size());
    std::ranges::fill(surface.cells, mean);
    for (const Km reach : {8.0, 3.0, 1.4, 0.6}) {
        Grid error{surface.width, surface.height};
        Grid weight = error;
        for (const SpotHeight& spot : map.heights) {
            const int x = static_cast<int>((spot.at.x - box.low.x) / cell);
            const int y = static_cast<int>((box.high.y - spot.at.y) / cell);
            error.at(x, y) += spot.metres - surface.at(x, y);
            weight.at(x, y) += 1;
        }
        const int radius = std::clamp(static_cast<int>(reach / cell), 1, mostCells / 8);
        error.blur(radius);
        weight.blur(radius);
        // Far from any spot the correction dies away, instead of ending at an edge.
        const double doubt = 0.12 / (radius * radius);
        for (std::size_t i = 0; i < surface.cells.size(); ++i)
            surface.cells[i] += error.cells[i] / (weight.cells[i] + doubt);
    }
    return surface;
}

}  // namespace

Relief shadeRelief(const Map& map) {
    if (map.heights.empty()) return {};
    Box box = map.bounds().grown(2);
    const Km cell = std::max({box.high.x - box.low.x, box.high.y - box.low.y}) / mostCells;
    Grid surface = surfaceOf(map, box, cell);
    box = {{box.low.x, box.high.y - surface.height * cell}, {box.low.x + surface.width * cell, box.high.y}};

    QImage shade(surface.width, surface.height, QImage::Format_ARGB32);
    constexpr double steep = 70;  // Metres a km that count as a full slope.
    for (int y = 0; y < surface.height; ++y) {
        for (int x = 0; x < surface.width; ++x) {
            const double east = (surface.at(x + 1, y) - surface.at(x - 1, y)) / (2 * cell * steep);
            const double south = (surface.at(x, y + 1) - surface.at(x, y - 1)) / (2 * cell * steep);
            // Lit from the north-west; as with hachures, every slope is a little dark.
            const double dark = std::tanh(0.45 * std::hypot(east, south) - 0.55 * (east + south));
            const double fade = std::min(1.0, std::min({x, y, surface.width - 1 - x, surface.height - 1 - y}) / 12.0);
            shade.setPixel(x, y,
                           dark > 0 ? qRgba(112, 84, 48, static_cast<int>(105 * dark * fade))
                                    : qRgba(255, 253, 244, static_cast<int>(-230 * dark * fade)));
        }
    }
    return {shade.convertToFormat(QImage::Format_ARGB32_Premultiplied), box};
}

}  // namespace estafette
