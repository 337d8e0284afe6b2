#pragma once

#include <optional>

#include "player-app/kit/map/markers.h"
#include "player-app/kit/map/movable_map.h"

namespace estafette {

/// A view of the campaign on its map, to be dragged, pointed at and clicked.
class MapWidget : public MovableMap {
    Q_OBJECT

public:
    explicit MapWidget(std::shared_ptr<const Ground> ground);

    void showView(const View& view);
    /// Leaves the map where it is.
    void showScene(Scene scene);
    void select(const PawnId& pawn);
    void showDraft(const Preview& draft);
    /// Centres the point, close enough to read the blocks.
    void lookAt(Point point);
    /// All the troops.
    void frameAll() override;
    void frame(const Box& box);
    /// Shows what another map does, and sends no signal.
    void match(const Viewport& other);
    [[nodiscard]] const Scene& scene() const { return scene_; }

signals:
    void moved(const estafette::Viewport& viewport);
    void pawnClicked(const estafette::PawnId& pawn, Qt::KeyboardModifiers modifiers);
    /// The place under the pointer, or else the bare point. A right click gives this even on a pawn.
    void groundClicked(const estafette::Target& target, Qt::KeyboardModifiers modifiers);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void addButtons();
    [[nodiscard]] Box forces() const;
    [[nodiscard]] std::future<QImage> picture() override;
    [[nodiscard]] double allowed(double scale) const override;
    void moveTo(Point centre, double scale) override;
    [[nodiscard]] std::optional<Marker> markerAt(QPointF pixel) const;
    [[nodiscard]] Target targetAt(QPointF pixel) const;

    std::shared_ptr<const Ground> ground_;
    Scene scene_;
    bool touched_ = false;          ///< Until then the map keeps framing the forces as the window settles.
    std::shared_ptr<QImage> bare_;  ///< What the picture is drawn on. It is null until it has been painted.
    Viewport groundShown_;
    std::optional<QPointF> pressed_;
    bool dragging_ = false;
};

}  // namespace estafette
