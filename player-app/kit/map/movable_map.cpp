#include "player-app/kit/map/movable_map.h"

#include <QPainter>
#include <QtEvents>

#include "player-app/kit/widgets/theme.h"

namespace estafette {

MovableMap::MovableMap() {
    setAccessibleName(tr("Map"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(300, 200);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    again_.setSingleShot(true);
    connect(&again_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    settle_.setSingleShot(true);
    settle_.setInterval(90);
    connect(&settle_, &QTimer::timeout, this, &MovableMap::redraw);
}

MovableMap::~MovableMap() {
    if (next_.valid()) next_.wait();
}

void MovableMap::reveal(Point point) {
    if (isVisible() && !viewport_.rect().adjusted(30, 30, -30, -30).contains(viewport_.toScreen(point)))
        moveTo(point, viewport_.scale);
}

void MovableMap::redraw() {
    stale_ = true;
    update();
}

void MovableMap::wipe() {
    if (next_.valid()) next_.get();
    picture_ = {};
    redraw();
}

void MovableMap::moveTo(Point centre, double scale) {
    viewport_.centre = centre;
    viewport_.scale = scale;
    steered_ = true;
    settle_.start();
    update();
}

void MovableMap::zoom(double factor, QPointF about) {
    const double scale = allowed(viewport_.scale * factor);
    const Point fixed = viewport_.toMap(about);
    moveTo(fixed + (viewport_.centre - fixed) * (viewport_.scale / scale), scale);
}

void MovableMap::drag(QPointF from, QPointF to) {
    moveTo(viewport_.centre + viewport_.toMap(from) - viewport_.toMap(to), viewport_.scale);
}

QImage MovableMap::blankPicture() const {
    QImage blank(size() * devicePixelRatioF(), QImage::Format_RGB32);
    blank.setDevicePixelRatio(devicePixelRatioF());
    blank.fill(theme::paper);
    return blank;
}

void MovableMap::renewPicture() {
    constexpr std::chrono::milliseconds moment(20);
    const bool begins = !next_.valid() && std::exchange(stale_, false);
    if (begins) {
        nextShows_ = viewport_;
        next_ = picture();
    }
    if (!next_.valid()) return;
    if (next_.wait_for(moment * (begins ? 1 : 0)) != std::future_status::timeout) {
        picture_ = QPixmap::fromImage(next_.get());
        pictured_ = nextShows_;
    }
    if (next_.valid() || stale_) again_.start(moment);
}

void MovableMap::paintEvent(QPaintEvent* /*event*/) {
    renewPicture();
    QPainter painter(this);
    if (picture_.isNull()) return painter.fillRect(rect(), theme::paper);
    const QRectF where(viewport_.toScreen(pictured_.toMap({})).toPoint(),
                       pictured_.size * (viewport_.scale / pictured_.scale));
    for (const QRect& bare : QRegion(rect()) - where.toRect().adjusted(1, 1, -1, -1))
        painter.fillRect(bare, theme::paper);
    painter.drawPixmap(where, picture_, picture_.rect());
}

void MovableMap::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(zoomStep, event->angleDelta().y() / 160.0), event->position());
}

void MovableMap::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, Point> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    const int key = event->key();
    if (arrows.contains(key)) {
        moveTo(viewport_.centre + arrows.at(key) * (90 / viewport_.scale), viewport_.scale);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 1 / zoomStep : zoomStep, viewport_.rect().center());
    } else if (key == Qt::Key_Home) {
        frameAll();
    } else {
        QWidget::keyPressEvent(event);
    }
}

}  // namespace estafette
