#pragma once

#include <QWidget>

#include "core/umpire/rehearsal/findings.h"
#include "player-app/kit/map/scene.h"
#include "player-app/kit/map/viewport.h"

namespace estafette {

/// Wins with their intervals, losses, and when battles begin.
class FindingsCharts : public QWidget {
public:
    FindingsCharts();
    void showFindings(const Findings& findings, const Clock& clock);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Findings findings_;
    Clock clock_;
};

/// The map, with a disc on each battlefield: the larger, the likelier.
class BattlefieldMap : public QWidget {
public:
    /// `start` is where the armies are, to be framed until there are battles.
    BattlefieldMap(std::shared_ptr<const Ground> ground, const Box& start);
    void showFindings(const Findings& findings);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::shared_ptr<const Ground> ground_;
    Box area_;
    std::vector<FieldFindings> fields_;
    Viewport pictured_;
    QPixmap picture_;
};

}  // namespace estafette
