#pragma once

#include <QPixmap>
#include <QTimer>
#include <QWidget>

#include "referee-app/editor/workbench.h"

namespace estafette::editor {

/// The map that is being drawn, as the players will see it. Drag to move it, and turn the wheel to zoom.
class Canvas : public QWidget {
    Q_OBJECT

public:
    /// What a page does with the pointer, and draws over the map. Any may be empty.
    struct Tool {
        std::function<void(Point)> click;
        std::function<void()> finish;     ///< A double click, a right click or Enter.
        std::function<bool(Point)> grab;  ///< Whether a drag from there moves something, and not the map.
        std::function<void(Point)> drop;
        std::function<void(QPainter&)> paint;
    };

    Canvas(Workbench& bench, Tool tool);

    void showView(View view, const PawnId& selected);
    void frameAll();
    void reveal(Point point);
    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    /// How near a click must be to snap to something.
    [[nodiscard]] Km reach() const { return 12 / viewport_.scale; }
    [[nodiscard]] Point pointer() const { return pointer_; }
    [[nodiscard]] bool isDragging() const { return grabbed_ && moved_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void redraw();
    void moveTo(Point centre, double scale);
    void zoom(double factor, QPointF about);

    Workbench& bench_;
    Tool tool_;
    Scene scene_;
    Viewport viewport_{{15, 10}, 25, {}};
    bool steered_ = false;
    QPixmap picture_;
    Viewport pictured_;
    QTimer settle_;  ///< While the map is moving the old picture is stretched.
    std::optional<QPointF> pressed_;
    bool grabbed_ = false;
    bool moved_ = false;
    Point pointer_;
};

}  // namespace estafette::editor
