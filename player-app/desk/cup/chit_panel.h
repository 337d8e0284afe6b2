#pragma once

#include <QLabel>

#include "core/seat/knowledge/view.h"
#include "player-app/kit/widgets/page.h"

namespace estafette {

/// The chit in hand and what it allows, over the news of the turn. It shows nothing secret.
class ChitPanel : public QWidget {
    Q_OBJECT

public:
    ChitPanel();

    void showView(const View& view);

private:
    QLabel* chit_;
    QLabel* allows_;
    ui::Page* news_;
};

}  // namespace estafette
