#include "player-app/desk/roster_list.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include "player-app/kit/widgets/theme.h"

namespace estafette {

void RosterList::mousePressEvent(QMouseEvent* event) {
    const QTreeWidgetItem* item = itemAt(event->pos());
    const bool plain = item && event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier;
    pressed_ = plain ? std::optional(event->pos()) : std::nullopt;
    // A press on a selected row must leave the others selected, to be dragged with it.
    if (!plain || !item->isSelected()) List::mousePressEvent(event);
}

void RosterList::mouseMoveEvent(QMouseEvent* event) {
    if (!pressed_ || (!dragged_ && (event->pos() - *pressed_).manhattanLength() < QApplication::startDragDistance()))
        return;
    dragged_ = event->pos();
    setCursor(Qt::ClosedHandCursor);
    const int edge = 20;
    const int beyond = std::min(0, dragged_->y() - edge) + std::max(0, dragged_->y() - viewport()->height() + edge);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + beyond / 2);
    viewport()->update();
}

void RosterList::mouseReleaseEvent(QMouseEvent* event) {
    const bool pressed = std::exchange(pressed_, std::nullopt).has_value();
    if (!std::exchange(dragged_, std::nullopt)) {
        if (pressed)
            setCurrentItem(itemAt(event->pos()), 0, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        List::mouseReleaseEvent(event);
        return;
    }
    unsetCursor();
    viewport()->update();
    emit dropped(viewport()->rect().contains(event->pos()) ? itemAt(event->pos()) : nullptr);
}

void RosterList::paintEvent(QPaintEvent* event) {
    List::paintEvent(event);
    const QTreeWidgetItem* target = dragged_ && viewport()->rect().contains(*dragged_) ? itemAt(*dragged_) : nullptr;
    if (!target) return;
    const QTreeWidgetItem* pawn = target->parent() ? target->parent() : target;
    QRect whole = visualItemRect(pawn);
    if (pawn->childCount() > 0 && pawn->isExpanded()) whole |= visualItemRect(pawn->child(pawn->childCount() - 1));
    QPainter painter(viewport());
    painter.setPen(QPen(theme::good, 2));
    painter.drawRect(QRect(1, whole.top(), viewport()->width() - 2, whole.height()));
}

}  // namespace estafette
