#include "player-app/kit/sheets/plan_widget.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <QMouseEvent>
#include "player-app/kit/widgets/qt_text.h"

namespace estafette {

PlanWidget::PlanWidget(std::shared_ptr<const Ground> ground)
    : ground_(std::move(ground)), sight_(new QPushButton(tr("Sight"), this)) {
    sight_->setObjectName("sight");
    sight_->setCheckable(true);
    sight_->setAutoDefault(false);
    sight_->setToolTip(tr("Click a spot, and the ground that cannot be seen from it is shaded"));
    connect(sight_, &QPushButton::toggled, this, &PlanWidget::look);
    setMinimumSize(360, 260);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Terrain plan"));
}

void PlanWidget::showPlan(Plan plan) {
    if (dragging_) return;  // It is shown afresh when the drag ends in a command.
    if (plan.sheet.frame == plan_.sheet.frame) plan.eye = plan_.eye;
    plan_ = std::move(plan);
    sight_->setVisible(plan_.sheet.frame.has_value());
    update();
}

void PlanWidget::look(bool on) {
    sight_->setChecked(on);
    sight_->setText(on ? tr("Sight: click a spot. Click here to stop") : tr("Sight"));
    sight_->adjustSize();
    plan_.eye.reset();
    setGrip(grip_);
}

void PlanWidget::resizeEvent(QResizeEvent* /*event*/) {
    sight_->adjustSize();
    sight_->move(static_cast<int>(PlanLayout::gutter), 0);
}

void PlanWidget::setGrip(Grip grip) {
    grip_ = grip;
    setCursor(isLooking() ? Qt::CrossCursor : grip == Grip::frame ? Qt::OpenHandCursor : Qt::ArrowCursor);
    update();
}

PlanLayout PlanWidget::planLayout() const {
    return {plan_.sheet.frame.value_or(Frame{{}, 0, 1, 1}), rect().adjusted(0, sight_->sizeHint().height(), 0, 0),
            grip_ == Grip::frame ? 0.14 : 0};
}

PlanWidget::Hit PlanWidget::hitAt(QPointF pixel) const {
    const PlanLayout layout = planLayout();
    Hit hit;
    // Troops that are still to come share the spot where they enter with those that stand there.
    int best = 0;
    for (const SectorView drawn = fannedOut(plan_.sheet); const ContingentView& one : drawn.contingents) {
        for (const TroopView& troop : one.troops) {
            if (!troop.at) continue;
            const QRectF block = layout.block(*troop.at, troop.stands, troop.formation == Formation::march);
            const int claim = (one.pawn == plan_.selected ? 2 : 0) + (troop.arrives ? 0 : 1);
            if (claim < best || !block.adjusted(-3, -3, 3, 3).contains(pixel)) continue;
            best = claim;
            hit = {one.pawn, troop.name, tr("%1, %2\nBP %3").arg(qs(troop.name), qs(one.name), qs(troop.bp))};
        }
    }
    return hit;
}

Point PlanWidget::carry(Point by) {
    Point sum;
    int count = 0;
    for (ContingentView& one : plan_.sheet.contingents) {
        for (TroopView& troop : one.troops) {
            if (one.pawn != held_.pawn || !troop.at || (!held_.unit.empty() && troop.name != held_.unit)) continue;
            troop.at = *troop.at + by;
            sum = sum + *troop.at;
            ++count;
        }
    }
    return rounded(sum * (1.0 / std::max(1, count)));
}

void PlanWidget::setDown(Point at) {
    const auto pawn = std::ranges::find(plan_.sheet.contingents, plan_.selected, &ContingentView::pawn);
    if (pawn == plan_.sheet.contingents.end()) return;
    held_ = {plan_.selected};
    const Point middle = carry({});
    for (TroopView& troop : pawn->troops) {
        troop.at = troop.at && !troop.arrives ? *troop.at + (at - middle) : at;
        troop.arrives.reset();
    }
    emit troopsMoved(qs(held_.pawn.text), rounded(at));
    update();
}

bool PlanWidget::event(QEvent* event) {
    if (const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr) {
        const QString about = hitAt(help->pos()).about;
        QToolTip::showText(help->globalPos(), about.isEmpty() ? about : asHtml(about), this);
        return true;
    }
    return QWidget::event(event);
}

void PlanWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (plan_.sheet.frame) paintPlan(painter, *ground_, plan_, planLayout());
}

void PlanWidget::mousePressEvent(QMouseEvent* event) {
    if (isLooking()) return mouseMoveEvent(event);
    pressed_ = event->position();
    held_ = hitAt(event->position());
    if (!event->modifiers().testFlag(Qt::ShiftModifier)) held_.unit.clear();
}

void PlanWidget::mouseMoveEvent(QMouseEvent* event) {
    if (isLooking() && planLayout().table().contains(event->position())) {
        plan_.eye = planLayout().toMap(event->position());
        update();
    }
    constexpr double slack = 4;
    const bool holds = grip_ == Grip::frame || (grip_ == Grip::troops && held_.pawn);
    if (!pressed_ || !holds || !plan_.sheet.frame) return;
    dragging_ = dragging_ || (event->position() - *pressed_).manhattanLength() > slack;
    if (!dragging_) return;
    const Point by = planLayout().toMap(event->position()) - planLayout().toMap(*pressed_);
    if (grip_ == Grip::frame) {
        plan_.sheet.frame->centre = plan_.sheet.frame->centre - by;
    } else {
        carry(by);
    }
    pressed_ = event->position();
    update();
}

void PlanWidget::mouseReleaseEvent(QMouseEvent* event) {
    pressed_.reset();
    if (!plan_.sheet.frame || isLooking()) return;
    if (!std::exchange(dragging_, false)) {
        if (held_.pawn && event->button() == Qt::LeftButton) {
            emit pawnClicked(held_.pawn);
        } else if (planLayout().table().contains(event->position())) {
            emit groundClicked(planLayout().toMap(event->position()), event->modifiers());
        }
    } else if (grip_ == Grip::frame) {
        emit frameMoved(rounded(plan_.sheet.frame->centre));
    } else {
        emit troopsMoved(qs(held_.unit.empty() ? held_.pawn.text : held_.unit), carry({}));
    }
}

void PlanWidget::keyPressEvent(QKeyEvent* event) {
    constexpr Km step = 0.25;
    const std::map<int, Point> ways{
        {Qt::Key_Left, {-step, 0}}, {Qt::Key_Right, {step, 0}}, {Qt::Key_Up, {0, step}}, {Qt::Key_Down, {0, -step}}};
    const auto way = ways.find(event->key());
    if (way == ways.end() || !plan_.sheet.frame || (grip_ == Grip::nothing && !isLooking()))
        return QWidget::keyPressEvent(event);
    const Frame frame = *plan_.sheet.frame;
    if (isLooking()) {
        plan_.eye = keptOn(frame, plan_.eye.value_or(frame.centre) + (frame.toMap(way->second) - frame.centre) * 0.4);
        update();
    } else if (grip_ == Grip::frame) {
        emit frameMoved(rounded(frame.toMap(way->second)));
    } else if (plan_.selected) {
        held_ = {plan_.selected};
        emit troopsMoved(qs(held_.pawn.text), carry(frame.toMap(way->second) - frame.centre));
    }
}

}  // namespace estafette
