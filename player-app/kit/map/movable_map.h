#pragma once

#include <QPixmap>
#include <QTimer>
#include <QWidget>

#include "player-app/kit/map/scene.h"

namespace estafette {

/// A map on a screen, which the arrow keys move and the wheel or + and - zoom. While it moves, the old picture is
/// stretched; it is drawn afresh once it stops.
class MovableMap : public QWidget {
    Q_OBJECT

public:
    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    /// Moves the map only if the point is not well within it.
    void reveal(Point point);

protected:
    static constexpr double zoomStep = 1.4;

    MovableMap();

    /// For Home.
    virtual void frameAll() = 0;
    [[nodiscard]] virtual QPixmap picture() = 0;
    /// The nearest to that scale that may be shown.
    [[nodiscard]] virtual double allowed(double scale) const = 0;
    virtual void moveTo(Point centre, double scale);

    void redraw();
    void zoom(double factor, QPointF about);
    /// What was under one pixel comes under another.
    void drag(QPointF from, QPointF to);
    [[nodiscard]] QPixmap blankPicture() const;

    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    Viewport viewport_;
    bool steered_ = false;  ///< The user has chosen what to look at, so the map does not frame itself.

private:
    QPixmap picture_;
    Viewport pictured_;
    QTimer settle_;
};

}  // namespace estafette
