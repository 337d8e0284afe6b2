#pragma once

#include <QPageSize>
#include <array>

namespace estafette {

inline constexpr std::array paperSizes{QPageSize::A4, QPageSize::Letter};

/// The one that was last chosen on this computer, or else the usual one in its country.
[[nodiscard]] QPageSize::PageSizeId paperSize();
/// From now on.
void choosePaper(QPageSize::PageSizeId paper);
/// Until the program ends.
void usePaper(QPageSize::PageSizeId paper);

}  // namespace estafette
