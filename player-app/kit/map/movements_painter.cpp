#include <QPainter>

#include "player-app/kit/map/forces_painter.h"
#include "player-app/kit/map/ground_painter.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"

namespace estafette {
namespace {

QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

class MovementsPainter {
public:
    MovementsPainter(QPainter& painter, Letterer& letterer, const Scene& scene, const Viewport& viewport)
        : painter_(painter), letterer_(letterer), scene_(scene), view_(scene.view), viewport_(viewport) {}

    void paint() {
        for (const PawnView& pawn : view_.pawns) {
            if (scene_.layers.squares || pawn.id == scene_.selected) square(pawn);
        }
        for (const BattleView& one : view_.battles) battle(one);
        for (const PawnView& pawn : view_.pawns) {
            if (scene_.layers.routes || pawn.id == scene_.selected) route(pawn);
        }
        for (const PawnView& pawn : view_.pawns) column(pawn);
        for (const CourierView& one : view_.couriers) {
            if (scene_.layers.couriers && one.riding) courier(one);
        }
        draft();
        for (const Line& line : scene_.errors) error(line);
        for (const auto& [at, text] : scene_.callouts) callout(at, text);
    }

private:
    [[nodiscard]] QColor colourOf(const SideId& side) const { return theme::sideColour(view_.sideIndex(side)); }

    void stroke(const Line& line, const QPen& pen) {
        painter_.setPen(pen);
        painter_.drawPolyline(viewport_.toScreen(line));
    }

    void arrow(const Line& line, const QPen& pen) {
        const Km length = line.size() < 2 ? 0 : lengthOf(line);
        if (length * viewport_.scale < 4) return;
        stroke(line, pen);
        const Point tip = line.back();
        const Point back =
            heading(tip, pointAlong(line, length - 8 / viewport_.scale)) * ((7 + 2 * pen.widthF()) / viewport_.scale);
        const Point aside = Point{-back.y, back.x} * 0.45;
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(pen.color());
        painter_.drawPolygon(viewport_.toScreen(Line{tip, tip + back + aside, tip + back - aside}));
    }

    /// The march in hand along its road, and later steps as the crow flies.
    void route(const PawnView& pawn) {
        const QColor colour = faded(colourOf(pawn.side), pawn.id == scene_.selected ? 255 : 170);
        arrow(pawn.route, roundPen(colour, 2.2, Qt::DashLine));
        Line later{pawn.route.empty() ? Point{pawn.x, pawn.y} : pawn.route.back()};
        later.insert(later.end(), pawn.stops.begin(), pawn.stops.end());
        arrow(later, roundPen(colour, 1.5, Qt::DotLine));
    }

    void square(const PawnView& pawn) {
        if (pawn.square <= 0) return;
        const bool selected = pawn.id == scene_.selected;
        const Point corner{-pawn.square, pawn.square};
        painter_.setPen(QPen(faded(colourOf(pawn.side), selected ? 200 : 75), 1, Qt::DashLine));
        painter_.setBrush(faded(colourOf(pawn.side), selected ? 16 : 0));
        painter_.drawRect(QRectF(viewport_.toScreen(Point{pawn.x, pawn.y} + corner),
                                 viewport_.toScreen(Point{pawn.x, pawn.y} - corner)));
    }

    void battle(const BattleView& one) {
        if (!one.at) return;
        const QPointF at = viewport_.toScreen(*one.at);
        const double radius = std::max(14.0, 2 * viewport_.scale);
        painter_.setPen(QPen(faded(theme::warning, 150), 1.5));
        painter_.setBrush(QColor(235, 130, 30, 45));
        painter_.drawEllipse(at, radius, radius);
        for (const SectorView& sector : one.sectors) {
            if (sector.frame) stroke(sector.frame->outline(), roundPen(theme::warning, 1.2, Qt::DashLine));
        }
    }

    void column(const PawnView& pawn) {
        if (pawn.column.size() < 2) return;
        const double width = std::clamp(viewport_.scale / 4, 3.0, 7.0);
        stroke(pawn.column, roundPen(Qt::white, width + 2));
        stroke(pawn.column, roundPen(colourOf(pawn.side), width));
    }

    /// An envelope, as far along his ride as the clock has brought him.
    void courier(const CourierView& one) {
        // Qt draws a line of one pixel many times faster than a wider one.
        stroke({one.origin, one.destination}, QPen(faded(colourOf(one.side), 200), 1, Qt::DotLine));
        const double share =
            (view_.time.minutes - one.left.minutes + 10.0) / (one.due.minutes - one.left.minutes + 10.0);
        const QPointF at = viewport_.toScreen(between(one.origin, one.destination, share));
        const QRectF envelope(at - QPointF(7, 5), at + QPointF(7, 5));
        painter_.setPen(QPen(colourOf(one.side), 1.2));
        painter_.setBrush(one.lost ? theme::gold : QColor(Qt::white));
        painter_.drawRect(envelope);
        painter_.drawPolyline(QPolygonF({envelope.topLeft(), at + QPointF(0, 1), envelope.topRight()}));
        letterer_.reserve(envelope);
    }

    void error(const Line& line) {
        constexpr QColor purple(0x7a, 0x2d, 0x8c);
        stroke(line, roundPen(purple, 2, Qt::DotLine));
        painter_.setPen(QPen(purple, 1.6));
        painter_.setBrush(Qt::white);
        painter_.drawEllipse(viewport_.toScreen(line.back()), 4, 4);
    }

    void callout(Point point, const std::string& text) {
        const QPointF at = viewport_.toScreen(point);
        painter_.setPen(QPen(theme::ink, 1));
        painter_.setBrush(theme::gold);
        painter_.drawEllipse(at, 5, 5);
        letterer_.beside(at, 8, {qs(text), theme::sans(12, true), theme::warning});
    }

    void draft() {
        const Preview& draft = scene_.draft;
        for (const Line& route : draft.others) {
            stroke(route, roundPen(faded(theme::gold, 220), 6));
            arrow(route, roundPen(theme::ink, 1.4));
        }
        stroke(draft.route, roundPen(faded(theme::gold, 220), 8));
        arrow(draft.route, roundPen(theme::ink, 2.4));
        for (const HourMark& mark : draft.marks) {
            const QPointF at = viewport_.toScreen(mark.at);
            painter_.setPen(QPen(theme::ink, 1.4));
            painter_.setBrush(Qt::white);
            painter_.drawEllipse(at, 3.5, 3.5);
            letterer_.beside(at, 8, {qs(mark.time, view_.time), theme::sans(11, true), theme::ink});
        }
    }

    QPainter& painter_;
    Letterer& letterer_;
    const Scene& scene_;
    const View& view_;
    const Viewport& viewport_;
};

}  // namespace

void paintMovements(QPainter& painter, Letterer& letterer, const Scene& scene, const Viewport& viewport) {
    MovementsPainter(painter, letterer, scene, viewport).paint();
}

}  // namespace estafette
