#pragma once

#include <QWidget>

#include "core/seat/knowledge/view.h"

namespace estafette {

/// A cup game's turns, with the present one marked. A long game shows those around it.
class TurnTrack : public QWidget {
public:
    TurnTrack();

    void showView(const View& view);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<CupTurnView> turns_;
    int now_ = 0;
};

}  // namespace estafette
