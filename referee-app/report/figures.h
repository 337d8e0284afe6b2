#pragma once

#include <QImage>

#include "core/umpire/debrief/document.h"
#include "core/umpire/debrief/tableau.h"
#include "player-app/kit/map/scene.h"

namespace estafette::report {

/// All that a report is set from.
struct Copy {
    const debrief::Chronicle& chronicle;
    const Ground& ground;
    debrief::Document document;
    std::function<void(int done, int all)> progress;
};

/// A block that is shown as a picture.
struct Figure {
    QImage image;
    QString caption;
    bool lineArt = false;  ///< It would suffer as a JPEG.
    bool photograph = false;
};

/// As wide as a page's text, in screen pixels.
constexpr int figureWidth = 820;

[[nodiscard]] bool isFigure(const debrief::Block& block);
/// `fineness` is the image's pixels to each of the screen's.
[[nodiscard]] Figure figureOf(const Copy& copy, const debrief::Block& block, double fineness);
[[nodiscard]] QByteArray encoded(const QImage& image, const char* format, int quality = -1);

/// One map's share of so many bytes: the more there are the smaller each is made, so that a long campaign's report can
/// still be sent by mail.
[[nodiscard]] qsizetype shareOf(const Copy& copy, qsizetype forAllMaps);
/// A map, made smaller until its JPEG of that quality fits. Charts and photographs are left alone.
[[nodiscard]] QImage squeezed(const Figure& figure, qsizetype bytes, int quality);

[[nodiscard]] Scene sceneOf(debrief::Tableau tableau);

}  // namespace estafette::report
