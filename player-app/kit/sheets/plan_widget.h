#pragma once

#include <QPushButton>

#include "player-app/kit/sheets/plan.h"

namespace estafette {

/// A terrain plan on a screen.
class PlanWidget : public QWidget {
    Q_OBJECT

public:
    /// What a drag takes hold of. With `troops` it is a whole pawn or, with Shift, one unit.
    enum class Grip : std::uint8_t { nothing, frame, troops };

    explicit PlanWidget(std::shared_ptr<const Ground> ground);

    void showPlan(Plan plan);
    void setGrip(Grip grip);
    /// Moves the chosen pawn there, with those of its units that had yet to come on.
    void setDown(Point at);
    /// While it is on, a click shows what can be seen from that spot, and does nothing else.
    void look(bool on);
    [[nodiscard]] const Plan& plan() const { return plan_; }
    [[nodiscard]] PlanLayout planLayout() const;
    [[nodiscard]] bool isLooking() const { return sight_->isChecked(); }

signals:
    void pawnClicked(const estafette::PawnId& pawn);
    void groundClicked(estafette::Point at, Qt::KeyboardModifiers keys);
    void frameMoved(estafette::Point centre);
    /// A pawn's id and where its middle has gone, or a unit's name and where it has.
    void troopsMoved(const QString& key, estafette::Point to);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Hit {
        PawnId pawn;
        std::string unit;
        QString about;
    };

    [[nodiscard]] Hit hitAt(QPointF pixel) const;
    /// Moves what is held in this widget's own copy of the plan, and gives its middle.
    Point carry(Point by);

    std::shared_ptr<const Ground> ground_;
    QPushButton* sight_;
    Plan plan_;
    Grip grip_ = Grip::nothing;
    std::optional<QPointF> pressed_;
    Hit held_;
    bool dragging_ = false;
};

}  // namespace estafette
