#include "player-app/kit/map/map_painter.h"

#include <QObject>
#include <QPainter>

#include "player-app/kit/map/features_painter.h"
#include "player-app/kit/map/forces_painter.h"
#include "player-app/kit/map/ground_painter.h"
#include "player-app/kit/map/lettering.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"

namespace estafette {
namespace {

/// A round number of km that is between 50 and 125 pixels long.
Km barLength(double scale) {
    const double most = 125 / scale;
    const double decade = std::pow(10, std::floor(std::log10(most)));
    for (const double step : {5.0, 2.0}) {
        if (step * decade <= most) return step * decade;
    }
    return decade;
}

/// The scale and the credits, along the foot.
void paintMargin(QPainter& painter, const Map& map, const Viewport& viewport, const QRectF& strip) {
    QColor veil = theme::paper;
    veil.setAlpha(225);
    painter.fillRect(strip, veil);
    const double km = barLength(kmOfShown(viewport.scale));
    const QRectF bar(8, strip.center().y() - 2, kmOfShown(km) * viewport.scale, 4);
    painter.setPen(QPen(theme::ink, 0.8));
    painter.setBrush(Qt::white);
    painter.drawRect(bar);
    painter.fillRect(bar.adjusted(0, 0, -bar.width() / 2, 0), theme::ink);
    painter.setFont(theme::sans(10));
    painter.drawText(strip.adjusted(bar.right() + 6, 0, 0, 0), Qt::AlignVCenter, qs(msg("page.km", kmOfShown(km))));
    const QRectF rest = strip.adjusted(bar.right() + 60, 0, -6, 0);
    painter.setPen(theme::faintInk);
    painter.drawText(rest, Qt::AlignVCenter | Qt::AlignRight,
                     painter.fontMetrics().elidedText(qs(map.credits), Qt::ElideRight, static_cast<int>(rest.width())));
}

/// Beside each marker, where there is room, what it is too small to say: a block's name, and the age of old news.
void captionMarkers(Letterer& letterer, const View& view, const Viewport& viewport,
                    const std::vector<Marker>& markers) {
    for (const Marker& marker : markers) {
        const bool small = marker.rect.height() < 24;
        Label label{{}, theme::sans(9, true), theme::faintInk};
        if (marker.kind == Marker::Kind::pawn && small && (view.seat || viewport.scale >= 7 || markers.size() < 60)) {
            label.text = qs(view.pawns[marker.index].label);
            label.colour = theme::sideColour(view.sideIndex(view.pawns[marker.index].side));
        } else if (marker.kind == Marker::Kind::friendly && view.friends[marker.index].seen < view.time) {
            const GeneralView* seat = view.findGeneral(view.friends[marker.index].seat);
            if (seat && seat->subordinate) label.text = ageOf(view, view.friends[marker.index].seen);
        } else if (marker.kind == Marker::Kind::contact && small) {
            label.text = qs(clockText(view.contacts[marker.index].seen));
        }
        if (!label.text.isEmpty()) letterer.beside(marker.rect.center(), marker.rect.width() / 2 + 2, label);
    }
}

/// To be followed by `restore`.
void prepare(QPainter& painter, const Viewport& viewport) {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    painter.setClipRect(viewport.rect(), Qt::IntersectClip);
}

}  // namespace

void paintMap(QPainter& painter, const Ground& ground, const Scene& scene, const Viewport& viewport) {
    prepare(painter, viewport);
    paintGround(painter, ground, viewport);
    painter.restore();
    paintOverGround(painter, ground, scene, viewport);
}

void paintOverGround(QPainter& painter, const Ground& ground, const Scene& scene, const Viewport& viewport) {
    prepare(painter, viewport);
    const QRectF foot(0, viewport.size.height() - 18, viewport.size.width(), 18);
    const auto markers = layOutMarkers(scene.view, viewport, scene.onPaper);
    Letterer letterer(painter, viewport.rect().adjusted(0, 0, 0, -foot.height()));
    for (const Marker& marker : markers) letterer.reserve(marker.rect);

    paintMovements(painter, letterer, scene, viewport);
    paintFeatures(painter, letterer, *ground.map, scene, viewport);
    captionMarkers(letterer, scene.view, viewport, markers);
    std::set<std::string> foremost;
    for (const LandmarkView& landmark : scene.view.landmarks) foremost.insert(landmark.place);
    paintNames(painter, letterer, *ground.map, viewport, foremost);
    paintMarkers(painter, scene, markers);
    paintTrains(painter, scene, viewport);
    paintMargin(painter, *ground.map, viewport, foot);
    painter.restore();
}

}  // namespace estafette
