#pragma once

#include <QPixmap>
#include <QTimer>
#include <QWidget>
#include <optional>

#include "player-app/map/markers.h"
#include "player-app/map/scene.h"

namespace estafette {

/// The map on a screen: drag or use the arrow keys to move it, turn the wheel or press + and - to zoom.
class MapWidget : public QWidget {
    Q_OBJECT

public:
    explicit MapWidget(std::shared_ptr<const Sheet> sheet);

    void showView(const View& view);
    /// Leaves the map where it is.
    void showScene(Scene scene);
    void select(const PawnId& pawn);
    void showDraft(const Preview& draft);
    /// Moves the map only if the point is not well within it.
    void reveal(Point point);
    /// Centres the point, close enough to read the blocks.
    void lookAt(Point point);
    void frameForces();
    void frame(const Box& box);
    /// Shows what another map does, and sends no signal.
    void match(const Viewport& other);
    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    [[nodiscard]] const Scene& scene() const { return scene_; }

signals:
    void moved(const estafette::Viewport& viewport);
    void pawnClicked(const estafette::PawnId& pawn);
    /// The place under the pointer, or else the bare point. A right click gives this even on a pawn.
    void groundClicked(const estafette::Target& target, Qt::KeyboardModifiers modifiers);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addButtons();
    [[nodiscard]] Box forces() const;
    void redraw();
    void moveTo(Point centre, double scale);
    void zoom(double factor, QPointF about);
    [[nodiscard]] std::optional<Marker> markerAt(QPointF pixel) const;
    [[nodiscard]] Target targetAt(QPointF pixel) const;

    std::shared_ptr<const Sheet> sheet_;
    Scene scene_;
    Viewport viewport_;
    bool touched_ = false;  ///< Until then the map keeps framing the forces as the window settles.
    bool steered_ = false;  ///< The user has chosen what to look at, so the map does not follow the troops.
    QPixmap ground_;        ///< What `picture_` is drawn on.
    QPixmap picture_;
    Viewport pictured_;
    QTimer settle_;  ///< While the map is moving the old picture is stretched, and drawn afresh once it stops.
    std::optional<QPointF> pressed_;
    bool dragging_ = false;
};

}  // namespace estafette
