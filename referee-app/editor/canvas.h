#pragma once

#include "player-app/kit/map/movable_map.h"
#include "referee-app/editor/workbench.h"

namespace estafette::editor {

/// The map that is being drawn, as the players will see it.
class Canvas : public MovableMap {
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
    void frameAll() override;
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
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::future<QImage> picture() override;
    [[nodiscard]] double allowed(double scale) const override { return std::clamp(scale, 0.1, 600.0); }

    Workbench& bench_;
    Tool tool_;
    Scene scene_;
    std::optional<QPointF> pressed_;
    bool grabbed_ = false;
    bool moved_ = false;
    Point pointer_;
};

}  // namespace estafette::editor
