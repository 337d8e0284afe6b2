#pragma once

#include <QLabel>
#include <QWidget>

#include "core/seat/knowledge/view.h"

namespace estafette {

/// The time, the turn and the weather, with its dice.
class ClockBar : public QWidget {
    Q_OBJECT

public:
    ClockBar();

    void showView(const View& view);

private:
    QLabel* time_;
    QLabel* turn_;
    QLabel* weather_;
};

}  // namespace estafette
