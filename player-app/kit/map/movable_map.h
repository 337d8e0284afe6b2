#pragma once

#include <QPixmap>
#include <QTimer>
#include <QWidget>

#include <future>
#include "player-app/kit/map/scene.h"

namespace estafette {

/// A map on a screen, which the arrow keys move and the wheel or + and - zoom. While it moves, the old picture is
/// stretched; it is drawn afresh once it stops. The old one also stays while a slow one is being painted.
class MovableMap : public QWidget {
    Q_OBJECT

public:
    ~MovableMap() override;

    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    [[nodiscard]] bool isUpToDate() const { return !stale_ && !next_.valid(); }
    /// Moves the map only if the point is not well within it.
    void reveal(Point point);

protected:
    static constexpr double zoomStep = 1.4;

    MovableMap();

    /// For Home.
    virtual void frameAll() = 0;
    /// Only one is asked for at a time.
    [[nodiscard]] virtual std::future<QImage> picture() = 0;
    /// The nearest to that scale that may be shown.
    [[nodiscard]] virtual double allowed(double scale) const = 0;
    virtual void moveTo(Point centre, double scale);

    void redraw();
    /// As `redraw`, when the old picture must not be seen again.
    void wipe();
    void zoom(double factor, QPointF about);
    /// What was under one pixel comes under another.
    void drag(QPointF from, QPointF to);
    [[nodiscard]] QImage blankPicture() const;

    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    Viewport viewport_;
    bool steered_ = false;  ///< The user has chosen what to look at, so the map does not frame itself.

private:
    void renewPicture();

    QPixmap picture_;
    Viewport pictured_;
    std::future<QImage> next_;
    Viewport nextShows_;
    bool stale_ = true;
    QTimer settle_;
    QTimer again_;
};

}  // namespace estafette
