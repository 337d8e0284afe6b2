#pragma once

#include <QString>
#include <cstdint>
#include <vector>

#include "core/seat/knowledge/view.h"
#include "player-app/kit/map/viewport.h"

namespace estafette {

/// A block, disc or flag, where it is drawn and can be clicked.
struct Marker {
    enum class Kind : std::uint8_t { pawn, friendly, contact, general, corps, battle };

    Kind kind = Kind::pawn;
    std::size_t index = 0;  ///< In the view's list of that kind.
    QPointF anchor;         ///< Where it really is; the rectangle may have been moved aside.
    QRectF rect;
    std::vector<std::size_t> pawns;  ///< That a corps stands for. Its `index` is the first of them.
};

/// Pixels to the km at which every pawn has its own block.
inline constexpr double closeScale = 40;

/// Spreads out those that would cover each other. Where the umpire's pawns would be a heap, each general's that are
/// near each other are drawn as one corps.
/// On paper nothing can be pointed at, so a general's own pawns always bear their names.
[[nodiscard]] std::vector<Marker> layOutMarkers(const View& view, const Viewport& viewport, bool onPaper = false);

/// The words on a corps, or under a battle's swords.
[[nodiscard]] QString captionOf(const View& view, const Marker& marker);
/// For a tooltip.
[[nodiscard]] QString describe(const View& view, const Marker& marker);

/// "now", or "3 h ago".
[[nodiscard]] QString ageOf(const View& view, Time seen);

}  // namespace estafette
