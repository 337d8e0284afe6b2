#include "referee-app/editor/canvas.h"

#include <QPainter>
#include <QtEvents>

#include "player-app/common/theme.h"
#include "player-app/map/map_painter.h"

namespace estafette::editor {

Canvas::Canvas(Workbench& bench, Tool tool) : bench_(bench), tool_(std::move(tool)) {
    setObjectName("canvas");
    setAccessibleName(tr("Map"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    setMinimumSize(300, 200);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    settle_.setSingleShot(true);
    settle_.setInterval(90);
    connect(&settle_, &QTimer::timeout, this, &Canvas::redraw);
    connect(&bench, &Workbench::changed, this, &Canvas::redraw);
}

void Canvas::showView(View view, const PawnId& selected) {
    scene_.view = std::move(view);
    scene_.selected = selected;
    redraw();
}

void Canvas::redraw() {
    picture_ = {};
    update();
}

void Canvas::frameAll() {
    Box box = bench_.draft().map->scan.jpeg ? bench_.backdrop().covers
              : bench_.sheet()              ? bench_.sheet()->map->bounds().grown(2)
                                            : Box{};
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

void Canvas::reveal(Point point) {
    if (!viewport_.rect().adjusted(30, 30, -30, -30).contains(viewport_.toScreen(point)))
        moveTo(point, viewport_.scale);
}

void Canvas::moveTo(Point centre, double scale) {
    viewport_.centre = centre;
    viewport_.scale = scale;
    steered_ = true;
    settle_.start();
    update();
}

void Canvas::zoom(double factor, QPointF about) {
    const double scale = std::clamp(viewport_.scale * factor, 0.1, 600.0);
    const Point fixed = viewport_.toMap(about);
    moveTo(fixed + (viewport_.centre - fixed) * (viewport_.scale / scale), scale);
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    if (picture_.isNull()) {
        pictured_ = viewport_;
        picture_ = QPixmap(size() * devicePixelRatioF());
        picture_.setDevicePixelRatio(devicePixelRatioF());
        picture_.fill(theme::paper);
        QPainter painter(&picture_);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        bench_.sheet() ? paintMap(painter, *bench_.sheet(), scene_, viewport_)
                       : paintBackdrop(painter, bench_.backdrop(), viewport_);
    }
    QPainter painter(this);
    painter.fillRect(rect(), theme::paper);
    painter.drawPixmap(
        QRectF(viewport_.toScreen(pictured_.toMap({})).toPoint(), pictured_.size * (viewport_.scale / pictured_.scale)),
        picture_, picture_.rect());
    painter.setRenderHint(QPainter::Antialiasing);
    if (!bench_.sheet() && bench_.backdrop().levels.empty()) {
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
        moveTo(viewport_.centre + viewport_.toMap(*pressed_) - viewport_.toMap(event->position()), viewport_.scale);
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

void Canvas::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.4, event->angleDelta().y() / 160.0), event->position());
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, Point> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    const int key = event->key();
    if (arrows.contains(key)) {
        moveTo(viewport_.centre + arrows.at(key) * (90 / viewport_.scale), viewport_.scale);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 1 / 1.4 : 1.4, viewport_.rect().center());
    } else if (key == Qt::Key_Home) {
        frameAll();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && tool_.finish) {
        tool_.finish();
    } else {
        QWidget::keyPressEvent(event);
    }
}

}  // namespace estafette::editor
