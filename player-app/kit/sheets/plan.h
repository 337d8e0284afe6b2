#pragma once

#include <QRectF>

#include "player-app/kit/map/scene.h"

class QPainter;

namespace estafette {

/// Where a table's plan lies on a screen or a page.
class PlanLayout {
public:
    /// As large as fits, with room for the squares' letters and, round the table, that share of the map beyond it.
    PlanLayout(const Frame& frame, const QRectF& area, double beyond = 0);

    [[nodiscard]] const Frame& frame() const { return frame_; }
    [[nodiscard]] const QRectF& area() const { return area_; }
    [[nodiscard]] const QRectF& table() const { return table_; }
    [[nodiscard]] bool showsBeyond() const { return beyond_; }
    /// Pixels to the km.
    [[nodiscard]] double scale() const { return table_.width() / frame_.width; }
    [[nodiscard]] QPointF toScreen(Point point) const;
    [[nodiscard]] QPolygonF toScreen(const Line& line) const;
    [[nodiscard]] Point toMap(QPointF pixel) const;
    /// The block that stands for a unit.
    [[nodiscard]] QRectF block(Point at, int stands, bool inColumn) const;

private:
    Frame frame_;
    QRectF area_;
    QRectF table_;
    bool beyond_;
};

struct Plan {
    SectorView sheet;  ///< With a frame.
    std::vector<Side> sides;
    PawnId selected;
    bool numbered = true;             ///< For a reader who has the roster.
    std::vector<std::string> picked;  ///< Units that are marked as the selected pawn is.
};

/// With any blocks that would lie on one another moved apart, as they are drawn.
[[nodiscard]] SectorView fannedOut(SectorView view);

/// The one way that a terrain plan is drawn.
void paintPlan(QPainter& painter, const Ground& ground, const Plan& plan, const PlanLayout& layout);

/// "183 by 122 cm; 1 inch is 100 yards"
[[nodiscard]] QString scaleCaption(const SectorView& sheet);
/// What the marks on a plan mean.
[[nodiscard]] QString planLegend();

}  // namespace estafette
