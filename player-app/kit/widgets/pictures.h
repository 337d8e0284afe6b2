#pragma once

#include <QImage>

namespace estafette {

struct PictureTerms {
    int mostMegapixels = 0;
    int longestSide = 0;   ///< In pixels. A larger picture is scaled down to it.
    const char* tooLarge;  ///< The keys of the two refusals.
    const char* unreadable;
};

/// A user's picture, upright and on white. One that is cut short is refused.
[[nodiscard]] QImage readPicture(const QString& path, const PictureTerms& terms);

}  // namespace estafette
