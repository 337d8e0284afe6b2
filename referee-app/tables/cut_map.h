#pragma once

#include <QPixmap>
#include <QWidget>

#include "player-app/kit/map/scene.h"
#include "player-app/kit/map/viewport.h"

namespace estafette {

/// A battle's troops on the map, under the frames of a new cut.
class CutMap : public QWidget {
    Q_OBJECT

public:
    /// `places` has where each unit truly stands, on its table or off it.
    CutMap(std::shared_ptr<const Ground> ground, std::vector<Side> sides, SectorView sheet,
           std::map<std::string, Point> places);

    void showCut(std::vector<CutView> tables);
    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    [[nodiscard]] static QColor colourOf(std::size_t table);

signals:
    void frameMoved(std::size_t table, estafette::Point centre);
    void pawnClicked(const estafette::PawnId& pawn);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void frameAll();
    void paintPawn(QPainter& painter, const ContingentView& one) const;

    std::shared_ptr<const Ground> ground_;
    std::vector<Side> sides_;
    SectorView sheet_;
    std::map<std::string, Point> places_;
    std::vector<CutView> tables_;
    Viewport viewport_;
    QPixmap land_;
    std::optional<std::size_t> held_;
    QPointF pressed_;
    bool dragged_ = false;
};

}  // namespace estafette
