#include "referee-app/tables/cut_map.h"

#include <QMouseEvent>
#include <QPainter>

#include "player-app/kit/map/map_painter.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"

namespace estafette {

CutMap::CutMap(std::shared_ptr<const Ground> ground, std::vector<Side> sides, SectorView sheet,
               std::map<std::string, Point> places)
    : ground_(std::move(ground)), sides_(std::move(sides)), sheet_(std::move(sheet)), places_(std::move(places)) {
    setMinimumSize(640, 460);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setCursor(Qt::OpenHandCursor);
}

QColor CutMap::colourOf(std::size_t table) {
    constexpr std::array<QRgb, 4> colours{0x1b7f5c, 0xc77700, 0x7a3e9d, 0x2b241b};
    return colours.at(table % colours.size());
}

void CutMap::showCut(std::vector<CutView> tables) {
    const bool first = tables_.empty();
    tables_ = std::move(tables);
    if (first) frameAll();
    update();
}

void CutMap::frameAll() {
    Box box;
    for (const auto& entry : places_) box.include(entry.second);
    for (const CutView& table : tables_) {
        for (const Point corner : table.frame.outline()) box.include(corner);
    }
    box = box.grown(1);
    viewport_ = {between(box.low, box.high, 0.5),
                 std::min(width() / (box.high.x - box.low.x), height() / (box.high.y - box.low.y)), size()};
    land_ = {};
}

void CutMap::resizeEvent(QResizeEvent* /*event*/) {
    frameAll();
}

void CutMap::paintPawn(QPainter& painter, const ContingentView& one) const {
    const auto its = std::ranges::find_if(
        tables_, [&](const CutView& table) { return std::ranges::count(table.pawns, one.pawn) > 0; });
    const QColor side =
        theme::sideColour(static_cast<int>(std::ranges::find(sides_, one.side, &Side::id) - sides_.begin()));
    const std::size_t table = its - tables_.begin();
    Point sum;
    painter.setPen(Qt::NoPen);
    painter.setBrush(side);
    for (const TroopView& troop : one.troops) {
        painter.drawRect(QRectF(viewport_.toScreen(places_.at(troop.name)) - QPointF(3, 3), QSizeF(6, 6)));
        sum = sum + places_.at(troop.name);
    }
    const QPointF at = viewport_.toScreen(sum * (1.0 / static_cast<double>(one.troops.size())));
    painter.setPen(QPen(side, 2));
    painter.setBrush(colourOf(table));
    painter.drawEllipse(at, 9, 9);
    painter.setPen(Qt::white);
    painter.setFont(theme::sans(11, true));
    painter.drawText(QRectF(at - QPointF(9, 9), QSizeF(18, 18)), Qt::AlignCenter, qs(static_cast<int>(table) + 1));
    painter.setPen(side);
    painter.drawText(at + QPointF(12, 4), qs(one.label));
}

void CutMap::paintEvent(QPaintEvent* /*event*/) {
    if (land_.isNull()) {
        land_ = QPixmap(size() * devicePixelRatioF());
        land_.setDevicePixelRatio(devicePixelRatioF());
        QPainter land(&land_);
        paintMap(land, *ground_, {}, viewport_);
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawPixmap(0, 0, land_);
    for (std::size_t i = 0; i < tables_.size(); ++i) {
        QColor wash = colourOf(i);
        wash.setAlpha(30);
        painter.setPen(QPen(colourOf(i), 2.5, tables_[i].method == quickMethod ? Qt::DashLine : Qt::SolidLine));
        painter.setBrush(wash);
        const QPolygonF outline = viewport_.toScreen(tables_[i].frame.outline());
        painter.drawPolygon(outline);
        painter.setFont(theme::sans(20, true));
        painter.drawText(outline[3] + (viewport_.toScreen(tables_[i].frame.centre) - outline[3]) * 0.15,
                         qs(static_cast<int>(i) + 1));
    }
    for (const ContingentView& one : sheet_.contingents) paintPawn(painter, one);
}

void CutMap::mousePressEvent(QMouseEvent* event) {
    const Point at = viewport_.toMap(pressed_ = event->position());
    const auto nearest = std::ranges::min_element(tables_, {}, [&](const CutView& one) {
        return std::pair(!one.frame.holds(at), distance(one.frame.centre, at));
    });
    dragged_ = false;
    held_ =
        nearest != tables_.end() && nearest->frame.holds(at) ? std::optional(nearest - tables_.begin()) : std::nullopt;
}

void CutMap::mouseMoveEvent(QMouseEvent* event) {
    constexpr double slack = 4;
    dragged_ = dragged_ || (event->position() - pressed_).manhattanLength() > slack;
    if (!held_ || !dragged_) return;
    Point& centre = tables_.at(*held_).frame.centre;
    centre = centre + viewport_.toMap(event->position()) - viewport_.toMap(std::exchange(pressed_, event->position()));
    update();
}

void CutMap::mouseReleaseEvent(QMouseEvent* event) {
    constexpr double reach = 24;
    if (dragged_ && held_) emit frameMoved(*held_, rounded(tables_.at(*held_).frame.centre));
    if (dragged_) return;
    std::pair<double, PawnId> nearest{reach, {}};
    for (const ContingentView& one : sheet_.contingents) {
        for (const TroopView& troop : one.troops)
            nearest = std::min(
                nearest, {QLineF(viewport_.toScreen(places_.at(troop.name)), event->position()).length(), one.pawn});
    }
    if (nearest.second) emit pawnClicked(nearest.second);
}

}  // namespace estafette
