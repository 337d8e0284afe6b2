#include "referee-app/editor/canvas.h"

#include <QPainter>
#include <QtEvents>

#include "player-app/kit/map/map_painter.h"
#include "player-app/kit/widgets/theme.h"

namespace estafette::editor {

Canvas::Canvas(Workbench& bench, Tool tool) : bench_(bench), tool_(std::move(tool)) {
    setObjectName("canvas");
    setCursor(Qt::CrossCursor);
    viewport_ = {{15, 10}, 25, {}};
    connect(&bench, &Workbench::changed, this, &Canvas::redraw);
}

void Canvas::showView(View view, const PawnId& selected) {
    scene_.view = std::move(view);
    scene_.selected = selected;
    redraw();
}

void Canvas::frameAll() {
    Box box = bench_.draft().map->scan.jpeg ? bench_.backdrop().covers
              : bench_.ground()             ? bench_.ground()->map->bounds().grown(2)
                                            : Box{};
    for (const workshop::Shape& shape : bench_.draft().map->shapes) {
        if (shape.kind == FeatureKind::place && scene_.view.pawns.empty()) box.include(shape.at());
    }
    if (!bench_.draft().map->scan.jpeg && !scene_.view.pawns.empty()) {
        box = {};
        for (const PawnView& pawn : scene_.view.pawns) box.include({pawn.x, pawn.y});
        box = box.grown(8);
    }
    if (box.empty()) return;
    viewport_.centre = between(box.low, box.high, 0.5);
    viewport_.scale = std::min((width() - 10) / (box.high.x - box.low.x), (height() - 10) / (box.high.y - box.low.y));
    steered_ = false;
    redraw();
}

std::future<QImage> Canvas::picture() {
    QImage drawn = blankPicture();
    QPainter painter(&drawn);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    bench_.ground() ? paintMap(painter, *bench_.ground(), scene_, viewport_)
                    : paintBackdrop(painter, bench_.backdrop(), viewport_);
    painter.end();
    return std::async(std::launch::deferred, [drawn] { return drawn; });
}

void Canvas::paintEvent(QPaintEvent* event) {
    MovableMap::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!bench_.ground() && bench_.backdrop().levels.empty()) {
        painter.setPen(theme::faintInk);
        painter.drawText(rect().adjusted(60, 0, -60, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("On the Map page, load a scan or import GeoJSON; or choose Place, and click here."));
    }
    if (tool_.paint) tool_.paint(painter);
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    viewport_.size = size();
    if (!steered_) frameAll();
    redraw();
}

void Canvas::enterEvent(QEnterEvent* event) {
    pointer_ = viewport_.toMap(event->position());
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    pressed_ = event->position();
    pointer_ = viewport_.toMap(*pressed_);
    moved_ = false;
    steered_ = true;
    grabbed_ = event->button() == Qt::LeftButton && tool_.grab && tool_.grab(pointer_);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    moved_ = pressed_ && (moved_ || (event->position() - *pressed_).manhattanLength() > 6);
    if (pressed_ && moved_ && !grabbed_) {
        drag(*pressed_, event->position());
        pressed_ = event->position();
    }
    pointer_ = viewport_.toMap(event->position());
    update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(pressed_, std::nullopt)) return;
    const Point at = rounded(viewport_.toMap(event->position()));
    const bool dragged = std::exchange(moved_, false);
    if (std::exchange(grabbed_, false) && dragged) tool_.drop(at);
    if (!dragged && event->button() == Qt::LeftButton && tool_.click) tool_.click(at);
    if (!dragged && event->button() == Qt::RightButton && tool_.finish) tool_.finish();
    update();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    if (tool_.finish) tool_.finish();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    enter&& tool_.finish ? tool_.finish() : MovableMap::keyPressEvent(event);
}

}  // namespace estafette::editor
