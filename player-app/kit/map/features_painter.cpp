#include "player-app/kit/map/features_painter.h"

#include <QObject>
#include <QPainter>
#include <QPainterPath>
#include <numbers>

#include "player-app/kit/map/ground_painter.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"

namespace estafette {
namespace {

QColor colourOf(const View& view, const SideId& side) {
    return side ? theme::sideColour(view.sideIndex(side)) : theme::ink;
}

QPolygonF star(QPointF centre, int points, double outer, double inner) {
    QPolygonF corners;
    for (int i = 0; i < 2 * points; ++i) {
        const double angle = i * std::numbers::pi / points;
        corners.append(centre + QPointF(std::sin(angle), -std::cos(angle)) * (i % 2 == 0 ? outer : inner));
    }
    return corners;
}

/// Each kind has its own corner of the place, and each side its own step along it.
QPointF signAt(const View& view, const Viewport& viewport, const LandmarkView& landmark) {
    const double step = view.seat ? 0 : 9 * view.sideIndex(landmark.side);
    const QPointF at = viewport.toScreen(Point{landmark.x, landmark.y});
    if (landmark.kind == LandmarkKind::objective) return at + QPointF(-9 - step, -9);
    return landmark.kind == LandmarkKind::fortress ? at : at + QPointF(-10 - step, 10);
}

void paintLandmark(QPainter& painter, Letterer& letterer, const View& view, const Viewport& viewport,
                   const LandmarkView& landmark) {
    const QPointF at = signAt(view, viewport, landmark);
    QColor colour = colourOf(view, landmark.side);
    painter.setPen(QPen(colour, 1.3));
    painter.setBrush(QColor(255, 252, 244));
    if (landmark.kind == LandmarkKind::fortress) {
        const double radius = std::max(8.0, landmark.radius * viewport.scale);
        colour.setAlpha(22);
        painter.setBrush(colour);
        painter.drawPolygon(star(at, std::clamp(static_cast<int>(radius / 3), 6, 24), radius,
                                 radius - std::clamp(radius / 8, 3.0, 7.0)));
        return;
    }
    if (landmark.kind == LandmarkKind::objective) {
        painter.setBrush(theme::gold);
        painter.drawPolygon(star(at, 5, 7.5, 3.2));
    } else {
        painter.drawEllipse(at, 5.5, 5.5);
        painter.setBrush(colour);
        if (landmark.kind == LandmarkKind::depot)
            painter.drawChord(QRectF(at - QPointF(5.5, 5.5), QSizeF(11, 11)), 180 * 16, 180 * 16);
        if (landmark.kind == LandmarkKind::exit)
            painter.drawPolygon(QPolygonF({at + QPointF(-3.5, 0), at + QPointF(2, -3), at + QPointF(2, 3)}));
    }
    letterer.reserve({at - QPointF(6, 6), at + QPointF(6, 6)});
}

void paintSite(QPainter& painter, Letterer& letterer, const View& view, const Viewport& viewport,
               const SiteView& site) {
    const QPointF at = viewport.toScreen(Point{site.x, site.y});
    const auto cased = [&](const QPolygonF& line, const QColor& colour) {
        painter.setPen(roundPen(Qt::white, 5));
        painter.drawPolyline(line);
        painter.setPen(roundPen(colour, 2.2));
        painter.drawPolyline(line);
    };
    if (site.effect == Effect::bridge && site.span.size() == 2) {
        const Point way = heading(site.span.front(), site.span.back());
        const QPointF along(way.x, -way.y);
        for (const double side : {-1.0, 1.0}) {
            const QPointF out = QPointF(-along.y(), along.x()) * side;
            cased(QPolygonF({at - along * 12 + out * 7, at - along * 8 + out * 3, at + along * 8 + out * 3,
                             at + along * 12 + out * 7}),
                  colourOf(view, site.side));
        }
    } else if (site.effect == Effect::breach) {
        for (const double way : {-7.0, 7.0})
            cased(QPolygonF({at + QPointF(way, -7), at + QPointF(-way, 7)}), theme::warning);
    } else if (site.effect == Effect::charges) {
        painter.setPen(QPen(theme::ink, 1));
        painter.setBrush(QColor(255, 140, 30));
        painter.drawPolygon(star(at, 8, 8, 4));
    } else {
        cased(QPolygonF({QPointF(-15, 22), {-9, 22}, {-6, 17}, {-3, 22}, {3, 22}, {6, 17}, {9, 22}, {15, 22}})
                  .translated(at),
              colourOf(view, site.side));
    }
    letterer.reserve({at - QPointF(9, 9), at + QPointF(9, 9)});
}

/// Ripples in the eighth of the compass that it came from.
void paintSound(QPainter& painter, Letterer& letterer, const Viewport& viewport, const Sound& sound) {
    const QPointF at = viewport.toScreen(sound.from);
    const double degrees = std::atan2(sound.direction.y, sound.direction.x) * 180 / std::numbers::pi;
    painter.setPen(roundPen(QColor(200, 95, 10), 2.2));
    for (const double radius : {44.0, 54.0, 64.0}) {
        painter.drawArc(QRectF(at - QPointF(radius, radius), at + QPointF(radius, radius)),
                        qRound((degrees - 22.5) * 16), 45 * 16);
    }
    letterer.beside(
        at + QPointF(sound.direction.x, -sound.direction.y) * 72, 2,
        {QObject::tr("Guns, %1").arg(qs(clockText(sound.heard))), theme::sans(11, true), QColor(160, 70, 0)});
}

std::vector<const TrainView*> trainsOut(const View& view) {
    std::vector<const TrainView*> out;
    for (const auto* trains : {&view.trains, &view.empties}) {
        for (const TrainView& train : *trains) {
            if (train.state != TrainState::waiting && train.state != TrainState::done) out.push_back(&train);
        }
    }
    return out;
}

}  // namespace

void paintFeatures(QPainter& painter, Letterer& letterer, const Map& map, const Scene& scene,
                   const Viewport& viewport) {
    const View& view = scene.view;
    for (const LandmarkView& landmark : view.landmarks) paintLandmark(painter, letterer, view, viewport, landmark);
    for (const SiteView& site : view.sites) paintSite(painter, letterer, view, viewport, site);
    for (const Sound& sound : view.sounds) paintSound(painter, letterer, viewport, sound);
    for (const StationView& station : view.stations) {
        const Place* place = map.findPlace(station.name);
        if (station.trains == 0 || !place) continue;
        const Label label{QObject::tr("Trains: %1").arg(station.trains), theme::sans(10, true),
                          colourOf(view, station.side)};
        if (!letterer.beside(viewport.toScreen(place->at), 16, label))
            letterer.beside(viewport.toScreen(place->at), 50, label);
    }
}

void paintTrains(QPainter& painter, const Scene& scene, const Viewport& viewport) {
    for (const TrainView* train : trainsOut(scene.view)) {
        QPainterPath engine;
        engine.addPolygon(QPolygonF(
            {QPointF(-10, 3), {-10, -4}, {-8, -4}, {-8, -9}, {-4, -9}, {-4, -4}, {3, -4}, {3, -9}, {10, -9}, {10, 3}}));
        engine.closeSubpath();
        for (const double x : {-6.0, 0.0, 6.0}) engine.addEllipse(QPointF(x, 5.5), 2.5, 2.5);
        // Just above the line, clear of the block that it may be carrying.
        const bool laden = std::ranges::any_of(
            scene.view.pawns, [&](const PawnView& pawn) { return pawn.x == train->x && pawn.y == train->y; });
        engine.translate(viewport.toScreen(Point{train->x, train->y}) - QPointF(0, laden ? 22 : 5));
        painter.strokePath(engine, roundPen(Qt::white, 3));
        painter.fillPath(engine, colourOf(scene.view, train->side).darker(125));
    }
}

QStringList featuresAt(const View& view, const Viewport& viewport, QPointF pixel) {
    QStringList lines;
    const auto isNear = [&](QPointF at) { return QLineF(at, pixel).length() <= 24; };
    for (const LandmarkView& landmark : view.landmarks) {
        if (isNear(signAt(view, viewport, landmark))) lines.append(qs(landmark.text));
    }
    for (const SiteView& site : view.sites) {
        if (isNear(viewport.toScreen(Point{site.x, site.y}))) lines.append(capitalised(qs(site.text)));
    }
    for (const TrainView* train : trainsOut(view)) {
        if (isNear(viewport.toScreen(Point{train->x, train->y})))
            lines.append(QObject::tr("%1: %2, for %3").arg(qs(train->name), qs(train->cargo), qs(train->to)));
    }
    return lines;
}

}  // namespace estafette
