#pragma once

#include "player-app/kit/widgets/widgets.h"

namespace estafette {

/// A list whose rows can be dragged. It moves nothing itself: it says what was dropped where.
class RosterList : public ui::List {
    Q_OBJECT

public:
    using List::List;

signals:
    /// The selected rows, on this one; or, if it is null, on the empty space or off the list.
    void dropped(QTreeWidgetItem* target);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<QPoint> pressed_;
    std::optional<QPoint> dragged_;
};

}  // namespace estafette
